"""Fighters on CAP, and what they do to a strike. The chances are house rules."""

from collections.abc import Sequence

from rules.hornet.atlantic.basing import wear
from rules.hornet.atlantic.terms import Role, Side
from rules.hornet.atlantic.theatre import Flight, Theatre
from rules.hornet.atlantic.throws import Purpose
from rules.hornet.atlantic.watch import Watch


def sorties(theatre: Theatre, side: Side, aircraft: float) -> int:
    """NATO flies at the tempo that the squadron has set."""
    return round(aircraft * theatre.war.tempo / 100 if side is Side.NATO else aircraft)


def cap_over(theatre: Theatre, side: Side, area: str) -> list[Flight]:
    """From the fields in the area, and fewer from those beside it."""
    tables, cap = theatre.card.air, []
    for field in theatre.fields(side):
        distance = theatre.distance[area][field.area]
        if distance <= 1:
            share = tables.distant_cap if distance else tables.on_cap
            for flight in theatre.flights(field, Role.FIGHTER):
                cap.append(
                    flight._replace(planes=min(flight.planes, sorties(theatre, side, flight.planes * share / 100)))
                )
    return [flight for flight in cap if flight.planes]


def planes_in(flights: Sequence[Flight]) -> int:
    return sum(flight.planes for flight in flights)


def _kills(watch: Watch, fighters: Flight) -> int:
    model, field = watch.card.aircraft[fighters.model], fighters.field
    chance = watch.aim(field.side, model.dogfight * watch.card.air.per_dogfight)
    return watch.throw(Purpose.DOGFIGHT, f"{model.name}s from {field.name}", chance, fighters.planes)


def shoot_down(watch: Watch, flights: Sequence[Flight], kills: int) -> list[Flight]:
    """The flights that are left. Losses fall on each in turn."""
    left = list(flights)
    for kill in range(min(kills, planes_in(left))):
        places = [place for place, flight in enumerate(left) if flight.planes]
        place = places[kill % len(places)]
        watch.lose_aircraft(left[place].field.aircraft, left[place].model, 1)
        left[place] = left[place]._replace(planes=left[place].planes - 1)
    return left


def fight_through(watch: Watch, strike: Sequence[Flight], area: str) -> list[Flight]:
    """The strike aircraft that reach their target. Their escort fires first, and takes half of the losses."""
    field = strike[0].field
    cap = cap_over(watch, field.side.enemy, area)
    escort = [
        flight._replace(planes=min(flight.planes * watch.card.air.on_cap // 100, planes_in(cap)))
        for flight in watch.flights(field, Role.FIGHTER)
        if watch.card.aircraft[flight.model].reach >= watch.distance[field.area][area]
    ]
    cap = shoot_down(watch, cap, sum(_kills(watch, flight) for flight in escort))
    kills = sum(_kills(watch, flight) for flight in cap)
    on_escort = min(kills // 2, planes_in(escort))
    escort = shoot_down(watch, escort, on_escort)
    for flight in (*cap, *escort):
        wear(watch, flight)
    through = shoot_down(watch, strike, kills - on_escort)
    return [flight._replace(planes=flight.planes - wear(watch, flight)) for flight in through]
