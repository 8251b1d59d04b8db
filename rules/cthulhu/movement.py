"""Arrival, the start and end of each turn, and everything that moves."""

from rules.core.decisions import Orders, Refusal, of_kind
from rules.cthulhu import enemies, events, phobias
from rules.cthulhu.areas import NEIGHBOURS, STAND_OFFS, Area, steps_toward
from rules.cthulhu.damage import scatter
from rules.cthulhu.enemy_attacks import nearest, prey, reaches
from rules.cthulhu.minds import stress_flier
from rules.cthulhu.mission import Enemy, Flier, Load, Mission
from rules.cthulhu.orders import Enter, Move, Spend, Withdraw
from rules.cthulhu.scene import scene_of
from rules.cthulhu.state import CampaignPlay, Phase
from rules.cthulhu.terms import Altitude, Occasion, Side, Status, Timing


def place(play: CampaignPlay, orders: Orders) -> Phase:
    mission = play.state.current
    for flier in mission.flying:
        scatter(play, flier, displaced=False)
        flier.altitude = Altitude.LOW if phobias.altitude_refusal(flier.pilot, Altitude.HIGH) else Altitude.HIGH
    mission.on_display = True
    return Phase.ENTRY


def enter(play: CampaignPlay, orders: Orders) -> Phase:
    mission = play.state.current
    for order in of_kind(orders, Enter):
        mission.flier(order.pilot).altitude = order.altitude
    enemies.deploy(play, Side.BANDIT)
    mission.leg = Timing.OVER_TARGET
    return Phase.EVENT


def arrive(play: CampaignPlay) -> Phase:
    if play.watched:
        play.events.append(events.Arrived(scene_of(play.state.current)))
    return _next_turn(play, leaving=False)


def give_up(play: CampaignPlay, flier: Flier, load: Load, occasion: Occasion | None) -> None:
    """Spend counters that make no roll."""
    for weapon, count in load.items():
        flier.spend(weapon, count)
    names = [play.content.weapons[weapon].name for weapon, count in load.items() for _ in range(count)]
    play.events.append(events.WeaponsSpent(flier.who, names, occasion))


def spendings(orders: Orders) -> dict[str, Load]:
    """By pilot."""
    found: dict[str, Load] = {}
    for order in of_kind(orders, Spend):
        if order.count:
            found.setdefault(order.pilot, {})[order.weapon] = order.count
    return found


def jettison(play: CampaignPlay, orders: Orders) -> Phase:
    for pilot, load in spendings(orders).items():
        give_up(play, play.state.current.flier(pilot), load, Occasion.JETTISON)
    return Phase.TURN


def begin_turn(play: CampaignPlay, orders: Orders) -> Phase:
    mission = play.state.current
    for flier in mission.flying:
        pilot = flier.pilot
        if pilot.phobia and phobias.dreaded_altitude(pilot) is flier.altitude:
            stress_flier(play, flier, phobias.figure(play.content, pilot, pilot.phobia), pilot.phobia)
        flier.fast = is_fast(mission, flier)
    return Phase.FAST


def is_fast(mission: Mission, flier: Flier) -> bool:
    rating = flier.pilot.rating
    return rating.fast if phobias.status(mission, flier) is Status.OKAY else rating.shaken_fast


def places(flier: Flier) -> list[tuple[Area, Altitude]]:
    """Where he is, and then everywhere else within a move."""
    altitudes = (Altitude.HIGH, Altitude.LOW) if flier.altitude is Altitude.HIGH else (Altitude.LOW, Altitude.HIGH)
    return [(area, altitude) for area in (flier.area, *NEIGHBOURS[flier.area]) for altitude in altitudes]


def move_refusal(mission: Mission, flier: Flier, area: Area, altitude: Altitude) -> Refusal | None:
    pilot = flier.pilot
    if pilot.insanity < 2:
        return None
    return phobias.altitude_refusal(pilot, altitude) or phobias.area_refusal(mission, pilot, area)


def moves_matter(mission: Mission) -> bool:
    return mission.turn < mission.turns and bool(mission.flying)


def move(play: CampaignPlay, orders: Orders) -> Phase:
    mission = play.state.current
    for order in of_kind(orders, Move):
        flier = mission.flier(order.pilot)
        if (order.area, order.altitude) != (flier.area, flier.altitude):
            flier.came_from = flier.came_from if order.area is flier.area else flier.area
            flier.area, flier.altitude = order.area, order.altitude
            play.events.append(events.Moved(flier.who, flier.area, flier.altitude))
    if moves_matter(mission):
        for bandit in enemies.of_side(mission, Side.BANDIT):
            _pursue(play, bandit)
    return Phase.WITHDRAW


def _pursue(play: CampaignPlay, bandit: Enemy) -> None:
    """A Bandit with nobody in range closes on the nearest aircraft, and stops as soon as it has one."""
    start, hunted = bandit.area, prey(play.state.current, bandit)
    quarry: Area | None = None
    for _ in range(bandit.card.speed if hunted else 0):
        if any(flier.area is bandit.area or reaches(bandit, flier.area, flier.altitude) for flier in hunted):
            break
        quarry = quarry or _choose_quarry(play, nearest(bandit, hunted))
        bandit.area = play.dice.pick("pursuit", steps_toward(bandit.area, quarry))
    if bandit.area is not start:
        bandit.came_from = start
        play.events.append(events.BanditMoved(bandit.who, bandit.area))


def _choose_quarry(play: CampaignPlay, fliers: list[Flier]) -> Area:
    together = all(flier.area is fliers[0].area for flier in fliers)
    return (fliers[0] if together else play.dice.pick("quarry", fliers)).area


def may_withdraw(mission: Mission) -> bool:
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
    if leaving or not moves_matter(mission):
        mission.leg, mission.on_display = Timing.HOME_BOUND, False
        return Phase.EVENT
    mission.turn += 1
    return Phase.JETTISON
