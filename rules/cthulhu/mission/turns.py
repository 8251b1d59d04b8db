"""The turns over the Target: how each begins and ends, and when the flight may go home."""

from rules.core.decisions import Orders, of_kind
from rules.cthulhu.mission import phobias
from rules.cthulhu.mission.movement import another_turn_follows
from rules.cthulhu.mission.scenes import scene_of
from rules.cthulhu.mission.stress import stress_flier
from rules.cthulhu.model import events
from rules.cthulhu.model.areas import STAND_OFFS
from rules.cthulhu.model.mission import Mission
from rules.cthulhu.model.orders import Withdraw
from rules.cthulhu.model.state import CampaignPlay, Phase
from rules.cthulhu.model.vocabulary import Timing


def arrive(play: CampaignPlay) -> Phase:
    if play.watched:
        play.events.append(events.Arrived(scene_of(play.state.current)))
    return _next_turn(play, leaving=False)


def begin_turn(play: CampaignPlay, orders: Orders) -> Phase:
    """A pilot at the altitude that he fears takes Stress, and then each pilot's speed is fixed for the turn."""
    mission = play.state.current
    for flier in mission.flying:
        pilot = flier.pilot
        if pilot.phobia and phobias.feared_altitude(pilot) is flier.altitude:
            stress_flier(play, flier, phobias.rule_number(play.content, pilot, pilot.phobia), pilot.phobia)
        flier.fast = phobias.is_fast(mission, flier)
    return Phase.FAST


def may_withdraw(mission: Mission) -> bool:
    """The flight may leave early once the Target is destroyed, or if everyone is in a Stand-Off Area."""
    return mission.destroyed or all(flier.area in STAND_OFFS for flier in mission.flying)


def end_turn(play: CampaignPlay, orders: Orders) -> Phase:
    leaving = any(order.leaving for order in of_kind(orders, Withdraw))
    if leaving:
        play.events.append(events.Withdrew())
    if play.watched:
        play.events.append(events.TurnEnded(scene_of(play.state.current)))
    return _next_turn(play, leaving)


def _next_turn(play: CampaignPlay, leaving: bool) -> Phase:
    mission = play.state.current
    play.breaks += 1
    mission.fallen, mission.tracers, mission.target_has_attacked = [], [], False
    for enemy in mission.enemies:
        enemy.has_attacked, enemy.came_from = False, None
    for flier in mission.flight:
        flier.came_from, flier.just_spent = None, {}
    if leaving or not another_turn_follows(mission):
        mission.leg, mission.on_display = Timing.HOME_BOUND, False
        return Phase.EVENT
    mission.turn += 1
    return Phase.JETTISON
