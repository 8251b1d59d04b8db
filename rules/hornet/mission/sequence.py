"""§5.0: the Sequence of Play. Each phase is run with its orders, and names the next."""

from collections.abc import Callable

from rules.core.decisions import Orders
from rules.hornet.mission import (
    air_fire,
    briefing,
    defences,
    engagement,
    evasion,
    ground_attack,
    inflight,
    mission_events,
    movement,
    postflight,
    preflight,
)
from rules.hornet.mission.damage import withdraw_damaged
from rules.hornet.mission.scenes import record_scene
from rules.hornet.model.events import StepEnded
from rules.hornet.model.mission import Sortie
from rules.hornet.model.phase import Phase
from rules.hornet.model.tracers import Tracers
from rules.hornet.model.vocabulary import Style


def end_step(sortie: Sortie, orders: Orders) -> Phase:
    """Clear all that lasts for one Step, and begin the next Step or the flight home."""
    mission = sortie.mission
    withdraw_damaged(sortie)
    record_scene(sortie, StepEnded)
    mission.tracers = Tracers()
    battle = mission.battle
    battle.wingmen, battle.engagements, battle.picking = {}, [], Style.AGGRESSIVE
    for hornet in mission.hornets:
        hornet.came_from = None
        hornet.did_not_move = hornet.high_visibility = hornet.evasive = hornet.fired_harm = hornet.attack_lost = False
    if mission.step < mission.setup.steps:
        mission.step += 1
        return Phase.JETTISON if mission.air_only else Phase.JOIN
    for hornet in mission.hornets:
        hornet.near_miss = False
    return Phase.HOMEBOUND


PHASES: dict[Phase, Callable[[Sortie, Orders], Phase]] = {
    Phase.BRIEFING: briefing.brief,
    Phase.PLAN: preflight.launch,
    Phase.OUTBOUND: mission_events.fly_out,
    Phase.ARRIVAL: inflight.arrive,
    Phase.JOIN: movement.join,
    Phase.MOVE: movement.move,
    Phase.VISIBILITY: movement.set_visibility,
    Phase.JETTISON: movement.jettison,
    Phase.POSITIONING: engagement.roll_positioning,
    Phase.WINGMEN: engagement.post_wingmen,
    Phase.ENGAGE: engagement.engage,
    Phase.EVADE_MIGS: evasion.evade_migs,
    Phase.FIRE: air_fire.fire,
    Phase.HARMS: ground_attack.fire_harms,
    Phase.LOCK_ON: defences.lock_on,
    Phase.EVADE_SAMS: defences.fire_sams,
    Phase.EVADE_AAA: defences.fire_aaa,
    Phase.ATTACK: ground_attack.attack,
    Phase.STEP_END: end_step,
    Phase.HOMEBOUND: mission_events.fly_home,
    Phase.RECOVERY: postflight.recover,
    Phase.CARD: mission_events.resolve_card,
}
