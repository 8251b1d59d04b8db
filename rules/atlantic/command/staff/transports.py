"""The staff's orders for convoys and landing forces."""

from math import inf

from rules.atlantic.command.decisions.forces import turns_to_sail
from rules.atlantic.command.model.vocabulary import Cargo
from rules.atlantic.command.staff.appraisal import Appraisal
from rules.atlantic.command.staff.errands import Errand, is_at_sea
from rules.atlantic.command.staff.muster import troops_of
from rules.atlantic.vocabulary import ISLANDS, BaseId, Duty, Side, Task
from rules.atlantic.war import Force, laden
from rules.core.decisions import Aim

DETOUR = 12
"""The exposure that a force must avoid to be worth one more area of steaming."""
AMBUSH = 15
"""What it adds for an area on the shortest way to Britain, where unseen submarines are likeliest to wait."""
COVER = 2
"""The danger that each fighter overhead takes away from transports, which have few defences of their own."""
CLOSE_CALL = 1.1
"""Another route is worth a vote if it costs no more than this many times the best."""
STANDS = 1.3
"""A route that has been ordered stands unless it comes to cost more than this many times the best."""
ODDS, SAFE_ODDS = 0.9, 1.2
"""The companies landed for each defender, below which there is no invasion."""


def route(seen: Appraisal, force: Force, goal: str, spare: int, takes_another: bool = False) -> str:
    """The turning point of the course that is least exposed for its length, and arrives with turns to spare.

    With `takes_another` it is the best that starts another way, if that is as short and about as safe.
    """
    lane = set(seen.theatre.chart.course(seen.theatre.area_of(BaseId.AMERICA), seen.britain)[1:-1])
    # The present one comes first, so that a course is not reworded as another that is the same.
    present = seen.theatre.orders(force).via if is_at_sea(force) else ""
    courses = {via: seen.theatre.course(force.area, via, goal) for via in (present, "", *seen.distance)}

    def cost(via: str) -> float:
        course = courses[via]
        if len(set(course)) < len(course):
            return inf
        is_late = via and turns_to_sail(seen.theatre, force, len(course) - 1) > seen.turns_left - spare
        risks = [
            max(0, seen.danger[area] - COVER * seen.shelter[area]) + AMBUSH * (area in lane) + DETOUR
            for area in course[1:]
        ]
        return inf if is_late else sum(risks)

    def is_a_rival(via: str) -> bool:
        course, usual = courses[via], courses[best]
        is_another = len(course) == len(usual) and course[:2] != usual[:2] and course[1] not in lane
        return is_another and cost(via) <= CLOSE_CALL * cost(best)

    best = min(courses, key=cost)
    if present and cost(present) <= STANDS * cost(best) < inf:
        return present
    return min(filter(is_a_rival, courses), key=cost, default=best) if takes_another else best


def _home(seen: Appraisal, force: Force) -> Errand:
    return Errand(force, Task.RETURN, seen.theatre.area_of(seen.theatre.port(force)))


def _can_wait(seen: Appraisal, convoy: Force) -> bool:
    """Whether the worst of its voyage is still ahead, and Britain can do without it for now. A short war cannot."""
    theatre = seen.theatre
    course = theatre.chart.course(convoy.area, seen.britain)
    has_stores = theatre.war.bases[BaseId.SCAPA_FLOW].supplies[seen.side] >= 4 * theatre.card.victory.least_supplies
    is_ahead = len(course) > 2 and any(seen.exposure[area] for area in course[1:])
    return is_ahead and has_stores and theatre.campaign_game


def convoy_errands(seen: Appraisal, aim: Aim, forces: list[Force], reroutes: bool) -> list[Errand]:
    errands = []
    for force in forces:
        if force.duty is not Duty.CONVOY:
            continue
        if is_at_sea(force) and not laden(force):
            errands.append(_home(seen, force))
        elif aim is Aim.SAFETY and _can_wait(seen, force):
            if is_at_sea(force):
                errands.append(Errand(force, Task.TRANSPORT, seen.haven(force, force.area, pull=0), cargo=Cargo.WAIT))
        else:
            via = route(seen, force, seen.britain, 2, reroutes)
            load = None if is_at_sea(force) else Cargo.MOSTLY_SUPPLIES
            errands.append(Errand(force, Task.TRANSPORT, seen.britain, via, load=load))
    if seen.theatre.scenario.cargo_points and seen.side is Side.NATO:
        # Where cargo scores, a laden cripple makes for Britain instead of home.
        cripples = [force for force in seen.war.afloat(seen.side) if force.task is Task.RETURN and laden(force)]
        errands += [Errand(force, Task.RETURN, seen.britain) for force in cripples]
    return errands


def landing_errands(seen: Appraisal, aim: Aim, forces: list[Force]) -> tuple[list[Errand], BaseId | None]:
    """All the landing forces go for one island. Also returns that island, if it is the enemy's."""
    theatre = seen.theatre
    troops = {force.name: troops_of(theatre, force) for force in forces if force.duty is Duty.LANDING}
    errands = [_home(seen, force) for force in forces if troops.get(force.name) == 0 and is_at_sea(force)]
    forces = [force for force in forces if troops.get(force.name)]
    if not forces:
        return errands, None
    island = _island_for(seen, aim, sum(troops.values()))
    if island is None:
        return [*errands, *(_home(seen, force) for force in forces if is_at_sea(force))], None
    goal, is_assault = theatre.area_of(island), not seen.holds(island) and not theatre.war.bases[island].contested
    turns = {force.name: turns_to_sail(theatre, force, seen.distance[force.area][goal]) for force in forces}
    last = max((turn for turn in turns.values() if turn <= seen.turns_left - 4), default=0)
    for force in forces:
        load = None if is_at_sea(force) else Cargo.MOSTLY_TROOPS
        if load and (turns[force.name] > seen.turns_left or not _is_wanted(seen, island)):
            continue
        is_early = turns[force.name] < last - 2 and force.area != goal
        if is_assault and is_early and troops[force.name] < 2 * seen.garrison(island):
            errands.append(Errand(force, Task.TRANSPORT, force.area, cargo=Cargo.WAIT, load=load))
        else:
            errands.append(Errand(force, Task.TRANSPORT, goal, route(seen, force, goal, 6), load=load))
    return errands, None if seen.holds(island) else island


def _is_wanted(seen: Appraisal, island: BaseId) -> bool:
    """A friendly island with twice the usual garrison needs no more."""
    is_full = seen.garrison(island) >= 2 * seen.theatre.card.land.garrison
    return not (seen.holds(island) and is_full) or island is seen.battle


def _island_for(seen: Appraisal, aim: Aim, troops: int) -> BaseId | None:
    """A battle, else the weaker enemy island if the odds are good enough, else the weaker friendly one."""
    if seen.battle:
        return seen.battle
    theirs = sorted((key for key in ISLANDS if not seen.holds(key)), key=seen.garrison)
    ours = sorted((key for key in ISLANDS if seen.holds(key)), key=seen.garrison)
    if theirs and troops >= (SAFE_ODDS if aim is Aim.SAFETY else ODDS) * seen.garrison(theirs[0]):
        return theirs[0]
    return seen.threatened or next(iter(ours), None)
