"""Fighters on CAP, and what they do to a strike. The chances are house rules."""

from collections.abc import Sequence

from rules.atlantic.basing import lose_to_accidents
from rules.atlantic.percentile_rolls import Purpose
from rules.atlantic.referee import WarReferee
from rules.atlantic.theatre import Flight, Theatre
from rules.atlantic.vocabulary import Role, Side


def sorties(theatre: Theatre, side: Side, aircraft: float) -> int:
    """How many of these aircraft fly. NATO's are scaled by its air tempo."""
    return round(aircraft * theatre.war.tempo / 100 if side is Side.NATO else aircraft)


def cap_over(theatre: Theatre, side: Side, area: str) -> list[Flight]:
    """A side's fighters on CAP over an area: from the fields in it, and fewer from those beside it."""
    cap = []
    for field in theatre.fields(side):
        distance = theatre.distance[area][field.area]
        if distance <= 1:
            shares = theatre.fighter_shares(field)
            share = shares.distant if distance else shares.overhead
            for flight in theatre.flights(field, Role.FIGHTER):
                cap.append(
                    flight._replace(planes=min(flight.planes, sorties(theatre, side, flight.planes * share / 100)))
                )
    return [flight for flight in cap if flight.planes]


def planes_in(flights: Sequence[Flight]) -> int:
    return sum(flight.planes for flight in flights)


def _kills(referee: WarReferee, fighters: Flight) -> int:
    model, field = referee.card.aircraft[fighters.model], fighters.field
    chance = referee.aim(field.side, model.dogfight * referee.card.air.per_dogfight)
    return referee.roll(Purpose.DOGFIGHT, f"{model.name}s from {field.name}", chance, fighters.planes)


def shoot_down(referee: WarReferee, flights: Sequence[Flight], kills: int) -> list[Flight]:
    """Take losses from each flight in turn, and return the flights that are left."""
    left = list(flights)
    for kill in range(min(kills, planes_in(left))):
        places = [place for place, flight in enumerate(left) if flight.planes]
        place = places[kill % len(places)]
        referee.lose_aircraft(left[place].field.aircraft, left[place].model, 1)
        left[place] = left[place]._replace(planes=left[place].planes - 1)
    return left


def fight_through(referee: WarReferee, strike: Sequence[Flight], area: str) -> list[Flight]:
    """The strike aircraft that reach their target. Their escort fires first, and takes half of the losses."""
    field = strike[0].field
    cap = cap_over(referee, field.side.enemy, area)
    for flight in (*strike, *cap):
        referee.sight_aircraft(flight.field)
    escort = [
        flight._replace(planes=min(flight.planes * referee.fighter_shares(field).escort // 100, planes_in(cap)))
        for flight in referee.flights(field, Role.FIGHTER)
        if referee.card.aircraft[flight.model].reach >= referee.distance[field.area][area]
    ]
    cap = shoot_down(referee, cap, sum(_kills(referee, flight) for flight in escort))
    kills = sum(_kills(referee, flight) for flight in cap)
    on_escort = min(kills // 2, planes_in(escort))
    escort = shoot_down(referee, escort, on_escort)
    for flight in (*cap, *escort):
        lose_to_accidents(referee, flight)
    through = shoot_down(referee, strike, kills - on_escort)
    return [flight._replace(planes=flight.planes - lose_to_accidents(referee, flight)) for flight in through]
