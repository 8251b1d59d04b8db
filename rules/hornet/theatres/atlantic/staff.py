"""The staff's view of the war. It weighs only what NATO can see, roughly, in Victory Points."""

from collections.abc import Iterator

from rules.atlantic.air_cover import cap_over, planes_in
from rules.atlantic.convoys import has_a_convoy_to_route
from rules.atlantic.strikes import raiders
from rules.atlantic.vocabulary import ISLANDS, BaseId, Call, Duty, Role, Side, Task
from rules.atlantic.war import Need, laden
from rules.core.decisions import Advice, Aim, Order
from rules.hornet.model.content import BaseContent
from rules.hornet.model.mission import Mission
from rules.hornet.model.state import Campaign
from rules.hornet.staff.dilemmas import Course, Forecast, Scale, contested
from rules.hornet.staff.prospects import prospects
from rules.hornet.theatres.atlantic.decisions import air_threat, convoy_track, situation
from rules.hornet.theatres.atlantic.needs import force_of, needs, setup_of, title
from rules.hornet.theatres.atlantic.orders import FlyMission, RouteConvoys, SetEw, TakeStation
from rules.hornet.theatres.atlantic.referee import SquadronTheatre

SCALE = Scale(Forecast(job=0.12, loss=0.08, points=2, wear=1.0), max_cost=20, unit="")
BOMBER = 2.5
"""What one Soviet bomber is expected to sink."""
COMPANY = 8
FIGHTER = 0.5
TEMPO = 3.0
"""The worth of a Campaign Point, for each turn until the next mission."""
EXPOSURE = 0.8
"""The cost of each Soviet aircraft that can strike the carrier's station."""
WARSHIP = 4
"""The danger of a Soviet warship in the next area, counted in aircraft."""
COAST = 3
"""How much worse Soviet aircraft are beside their own base, where they come escorted and often."""
DELAY = 6
"""The cost of one more area on a convoy's route, counted in aircraft."""

_PURPOSE = {
    Call.RAID: "Those that get past you fire at the ships.",
    Call.SHIPS: "Every hit damages one of them.",
    Call.SUPPORT: "Each hit pins enemy infantry until your next mission.",
    Call.AIRFIELD: "Each hit burns aircraft on the ground.",
    Call.SWEEP: "Each kill thins their fighter cover.",
}


def advise(content: BaseContent, campaign: Campaign, theatre: SquadronTheatre) -> Iterator[Advice]:
    """The need that does most for the war, those that ask less of the squadron, and a safer station for the carrier."""
    stations = theatre.card.map.stations
    best = max(stations, key=lambda area: _use(theatre, area) - EXPOSURE * _danger(theatre, area))
    safest = min(stations, key=lambda area: (air_threat(theatre, area), -_use(theatre, area)))
    stretch = theatre.scenario.turns / theatre.scenario.missions
    weighed = []
    for need in needs(theatre):
        setup = setup_of(theatre, campaign, need)
        promise = prospects(content, setup)
        worth = _stake(theatre, need) * (0.3 + 0.7 * promise.finish) + TEMPO * stretch * promise.points
        why = f"{situation(theatre, need)}. {_PURPOSE[need.call]}"
        orders = _orders(theatre, need, best)
        advice = Advice(f"{need.call}.{need.subject}", title(theatre, need), why, orders, aim=Aim.POINTS)
        weighed.append((Course(advice, promise.forecast._replace(points=worth), worth), need))
    weighed.sort(key=lambda pair: -pair[0].worth)

    threats = air_threat(theatre, best), air_threat(theatre, safest)
    can_draw_back = threats[1] < threats[0]
    scale = SCALE.during(Mission(setup))
    kept = contested([course for course, _ in weighed], scale.without(Aim.SAFETY) if can_draw_back else scale)
    yield from (course.advice for course in kept[: 2 if can_draw_back else None])
    if can_draw_back:
        why = (
            f"The same mission, then she draws back: {threats[1]} Soviet aircraft can reach her, not {threats[0]}, "
            "but fewer targets are in her reach."
        )
        orders = _orders(theatre, weighed[0][1], safest)
        yield Advice("keep-carrier-safe", "Keep the carrier safe", why, orders, aim=Aim.SAFETY)


def _orders(theatre: SquadronTheatre, need: Need, station: str) -> list[Order]:
    """The orders for a need and a station. EW is active in reach of Soviet aircraft, which would find her anyway."""
    route = min(theatre.card.map.routes, key=lambda route: _route_risk(theatre, route))
    orders = [FlyMission(need.call, need.subject), TakeStation(station), SetEw(air_threat(theatre, station) > 0)]
    return [*orders, RouteConvoys(route)] if has_a_convoy_to_route(theatre) else orders


def _stake(theatre: SquadronTheatre, need: Need) -> float:
    """What complete success would be worth."""
    card, tables = theatre.card, theatre.card.squadron
    hits = card.missions.targets[need.call].hits
    if need.call is Call.RAID:
        massed = raiders(theatre)
        cover = planes_in(cap_over(theatre, Side.NATO, need.area))
        return BOMBER * max(0, 2 * (planes_in(massed[0]) if massed else 0) - cover)
    if need.call is Call.SHIPS:
        ships = force_of(theatre, need).ships
        afloat = sum(theatre.model(ship).defense - ship.damage + card.damage.bomb / 2 for ship in ships)
        share = min(1, hits * tables.bombs_per_hit * card.damage.bomb / max(afloat, 1))
        return share * sum(theatre.worth(ship) + COMPANY * ship.troops for ship in ships)
    key = BaseId(need.subject)
    if need.call is Call.SUPPORT:
        weaker, stronger = sorted(theatre.war.bases[key].troops.values())
        return card.victory.island * (weaker + 1) / (stronger + 1)
    field = theatre.airbase(key)
    if need.call is Call.SWEEP:
        return FIGHTER * min(theatre.strength(field, Role.FIGHTER), 4 * tables.fighters_per_kill)
    turns_left = 1 - theatre.war.turn / theatre.scenario.turns
    strikers = theatre.strength(field, Role.BOMBER) + theatre.strength(field, Role.ATTACK) / 2
    return BOMBER * 2 * turns_left * min(strikers, hits * tables.aircraft_per_hit)


def _use(theatre: SquadronTheatre, station: str) -> float:
    """How useful a station is: the contacts, islands and convoys near it, weighted by their distance."""
    war, distance = theatre.war, theatre.distance[station]
    calls = [(force.area, 12 + sum(ship.troops for ship in force.ships)) for force in theatre.contacts(Side.SOVIET)]
    for key in ISLANDS:
        base = war.bases[key]
        if base.contested:
            calls.append((theatre.area_of(key), 90))
        elif base.holder is Side.NATO:
            calls.append((theatre.area_of(key), 30))
    for force in war.afloat(Side.NATO):
        if theatre.group(force).duty is Duty.CONVOY and laden(force):
            course = theatre.chart.course(force.area, force.goal or force.area)
            next_area = course[1] if len(course) > 1 else force.area
            calls.append((next_area, 20))
    return sum(weight * max(0, 1 - 0.4 * distance[area]) for area, weight in calls)


def _danger(theatre: SquadronTheatre, area: str) -> float:
    """An area's danger, counted in Soviet aircraft. Fighters ashore lower it; a coast, warships and boats raise it."""
    ashore = sum(flight.planes for flight in cap_over(theatre, Side.NATO, area) if flight.field.base)
    coast = any(base.side is Side.SOVIET and base.area == area for base in theatre.card.bases.values())
    warships = [force for force in theatre.contacts(Side.SOVIET) if force.task is Task.COMBAT]
    near = sum(len(force.ships) * max(0, 2 - theatre.distance[area][force.area]) for force in warships)
    threat = air_threat(theatre, area) * (COAST if coast else 1)
    return max(0, threat - 2 * ashore) + WARSHIP * (near + _boats(theatre, area))


def _boats(theatre: SquadronTheatre, area: str) -> int:
    """The Soviet submarines that usually patrol an area. That much is known without a contact."""
    groups = [theatre.card.groups[key] for key in (*theatre.scenario.at_sea, *theatre.scenario.in_port)]
    packs = [group for group in groups if (group.side, group.duty, group.station) == (Side.SOVIET, Duty.PATROL, area)]
    return sum(len(pack.roster) for pack in packs)


def _route_risk(theatre: SquadronTheatre, route: str) -> float:
    return sum(DELAY + _danger(theatre, area) for area in convoy_track(theatre, route))
