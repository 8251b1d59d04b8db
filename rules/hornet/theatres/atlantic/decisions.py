"""The theatre vote: which need to fly, the carrier's station and EW mode, and the convoys' route."""

from collections.abc import Iterator

from rules.atlantic.air_cover import planes_in
from rules.atlantic.convoys import has_a_convoy_to_route
from rules.atlantic.strikes import raiders, strike_from
from rules.atlantic.vocabulary import ISLANDS, BaseId, Call, Role, Side, companies
from rules.atlantic.war import Need
from rules.core.decisions import Decision, Form, Label, Orders, Question, Subject, Topic
from rules.core.prose import counted
from rules.hornet.theatres.atlantic.needs import briefing_for, force_of, needs, title
from rules.hornet.theatres.atlantic.orders import FlyMission, RouteConvoys, SetEw, TakeStation
from rules.hornet.theatres.atlantic.referee import SquadronTheatre

KIND = "atlantic-orders"
_SQUADRON, _FLEET = Subject("squadron", "The squadron"), Subject("fleet", "The fleet")


def need_of(theatre: SquadronTheatre, order: FlyMission) -> Need:
    return next(need for need in needs(theatre) if (need.call, need.subject) == (order.call, order.subject))


def situation(theatre: SquadronTheatre, need: Need) -> str:
    """What the squadron would find at a need, in a few words."""
    if need.call is Call.RAID:
        massed = raiders(theatre)
        return f"{counted(planes_in(massed[0]) if massed else 0, 'bomber')} massing"
    if need.call is Call.SHIPS:
        ships = force_of(theatre, need).ships
        troops = sum(ship.troops for ship in ships)
        worth = f"{counted(len(ships), 'ship')} worth {sum(map(theatre.worth, ships))} points"
        return f"{worth}, with {companies(troops)} aboard" if troops else worth
    key = BaseId(need.subject)
    if need.call is Call.SUPPORT:
        troops_of = theatre.war.bases[key].troops
        return f"{companies(troops_of[Side.NATO])} of ours against {troops_of[Side.SOVIET]} of theirs"
    field = theatre.airbase(key)
    if need.call is Call.SWEEP:
        return f"{counted(theatre.strength(field, Role.FIGHTER), 'fighter')} based there"
    aircraft, bombers = sum(field.aircraft.values()), theatre.strength(field, Role.BOMBER)
    return f"{aircraft} aircraft, including {counted(bombers, 'bomber')}" if bombers else f"{aircraft} aircraft"


def air_threat(theatre: SquadronTheatre, area: str) -> int:
    """The Soviet bombers and attack aircraft that could be sent against an area, field by field."""
    bases = [field for field in theatre.fields(Side.SOVIET) if field.base]
    bombers = max((planes_in(strike_from(theatre, field, Role.BOMBER, area)) for field in bases), default=0)
    return bombers + sum(planes_in(strike_from(theatre, field, Role.ATTACK, area)) for field in bases)


def convoy_track(theatre: SquadronTheatre, route: str) -> list[str]:
    via = theatre.card.map.routes[route].via
    return theatre.chart.passage(theatre.area_of(BaseId.AMERICA), via, theatre.area_of(BaseId.SCAPA_FLOW))


def theatre_decision(theatre: SquadronTheatre) -> Decision:
    war, seas = theatre.war, theatre.card.map

    def need_label(order: FlyMission) -> Label:
        need = need_of(theatre, order)
        where = f"{seas.areas[need.area].name}, {briefing_for(theatre, need).range} range"
        return Label(title(theatre, need), f"{where} · {situation(theatre, need)}")

    def station_label(order: TakeStation) -> Label:
        away, threat = theatre.distance[theatre.squadron_area()][order.area], air_threat(theatre, order.area)
        exposure = f"{threat} Soviet aircraft can strike it" if threat else "out of reach of Soviet aircraft"
        return Label(seas.areas[order.area].name, f"{counted(away, 'area') + ' away' if away else 'here'} · {exposure}")

    def ew_label(order: SetEw) -> Label:
        if order.active:
            return Label(
                "Active EW", "Radars on: SAMs always fire and jamming is stronger, but the group is easier to find"
            )
        return Label("Passive EW", "Radars off: harder to find, but a surprise attack meets no SAMs")

    def route_label(order: RouteConvoys) -> Label:
        track = convoy_track(theatre, order.route)
        exposed = sum(air_threat(theatre, area) > 0 for area in track)
        passed = [key.place for key in ISLANDS if theatre.area_of(key) in track and war.bases[key].holder is Side.NATO]
        facts = [
            f"{counted(len(track) - 1, 'area')}, {exposed} in reach of Soviet aircraft",
            *(f"supplies {name}" for name in passed),
        ]
        return Label(seas.routes[order.route].name, " · ".join(facts))

    def form() -> Form:
        answers = [FlyMission(need.call, need.subject) for need in needs(theatre)]
        yield Question(Topic.PLAN, _SQUADRON, "Mission", answers, need_label)
        # The orders in force come first, and so are the defaults.
        stations = [TakeStation(area) for area in dict.fromkeys([war.station, *seas.stations])]
        yield Question(Topic.PLAN, _FLEET, "Carrier's station", stations, station_label)
        yield Question(
            Topic.PLAN, _FLEET, "Carrier's EW mode", [SetEw(war.active_ew), SetEw(not war.active_ew)], ew_label
        )
        if has_a_convoy_to_route(theatre):
            routes = [RouteConvoys(route) for route in dict.fromkeys([war.route, *seas.routes])]
            yield Question(Topic.PLAN, _FLEET, "Convoys' route", routes, route_label)

    def summary(orders: Orders) -> Iterator[str]:
        for order in orders:
            match order:
                case FlyMission():
                    need = need_of(theatre, order)
                    yield f"{title(theatre, need)} at {briefing_for(theatre, need).range} range"
                case TakeStation():
                    yield f"{'Carrier' if theatre.host() else 'Your next carrier'} to {seas.areas[order.area].name}"
                case SetEw():
                    yield "Active EW" if order.active else "Passive EW"
                case RouteConvoys():
                    yield f"Convoys by the {seas.routes[order.route].name}"

    goers = "do the carrier and the convoys" if has_a_convoy_to_route(theatre) else "does the carrier"
    question = f"What does the squadron fly, and where {goers} go next?"
    return Decision(KIND, "Theatre orders", question, form, summary=summary)
