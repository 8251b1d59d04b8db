"""AIRCRAFT RETURNING TO BASE, AIRBASE CAPACITY: where aircraft can land, and transfers between fields."""

from rules.atlantic import events
from rules.atlantic.referee import WarReferee
from rules.atlantic.theatre import Field, Flight, Theatre
from rules.atlantic.vocabulary import REAR, Role, Side
from rules.atlantic.war import Force, Ship


def can_land(theatre: Theatre, model: str, field: Field) -> bool:
    return field.hull is None or field.hull in theatre.card.aircraft[model].decks


def _move(origin: dict[str, int], field: Field, model: str, count: int) -> int:
    """Move up to `count` aircraft to a field, as far as it has room. Returns how many moved."""
    moved = min(count, field.room, origin[model])
    origin[model] -= moved
    field.aircraft[model] = field.aircraft.get(model, 0) + moved
    return moved


def lose_to_accidents(referee: WarReferee, flight: Flight) -> int:
    """Roll for the accidents of a CAP, strike or transfer. Returns how many aircraft were lost."""
    accidents = referee.successes("wastage", flight.planes, referee.card.air.wastage)
    return referee.lose_aircraft(flight.field.aircraft, flight.model, accidents)


def close_deck(referee: WarReferee, force: Force, carrier: Ship) -> None:
    """A carrier's aircraft in the air land elsewhere if they can, and ditch if not. In a storm none is in the air."""
    tables, flying = referee.card.air, not referee.war.stormy
    havens = [
        field for field in referee.fields(force.side) if referee.spaces(field.area, force.area) <= tables.divert_spaces
    ]
    diverted = ditched = 0
    for model, count in list(carrier.aircraft.items()):
        aloft = count * tables.airborne // 100 if flying else 0
        for haven in havens:
            landed = _move(carrier.aircraft, haven, model, aloft) if can_land(referee, model, haven) else 0
            aloft -= landed
            diverted += landed
        ditched += referee.lose_aircraft(carrier.aircraft, model, aloft)
    referee.record(events.DeckClosed(force.side, carrier.name, diverted, ditched))
    if carrier.name == referee.war.deck:
        referee.divert_squadron(havens)


def transfer_aircraft(referee: WarReferee) -> None:
    """Each side fills its decks from its bases, and sends fighters forward from the rear."""
    for side in Side:
        fields = list(referee.fields(side))
        bases = [field for field in fields if field.base]
        for field in fields:
            if field.hull:
                fill_deck(referee, field, bases)
            elif field.base is not REAR[side]:
                _send_fighters(referee, referee.airbase(REAR[side]), field)


def transfer(referee: WarReferee, origin: Field, field: Field, model: str, count: int) -> int:
    """Fly up to `count` aircraft to another field. Returns how many arrive."""
    if count <= 0 or not origin.aircraft.get(model):
        return 0
    sent = _move(origin.aircraft, field, model, count)
    return sent - lose_to_accidents(referee, Flight(field, model, sent))


def fill_deck(referee: WarReferee, deck: Field, bases: list[Field]) -> None:
    carrier = next(ship for force in referee.war.afloat(deck.side) for ship in force.ships if ship.name == deck.id)
    for model, full in referee.model(carrier).aircraft.items():
        for base in bases:
            transfer(referee, base, deck, model, full - deck.aircraft.get(model, 0))


def _send_fighters(referee: WarReferee, rear: Field, field: Field) -> None:
    for flight in referee.flights(rear, Role.FIGHTER):
        if not referee.card.aircraft[flight.model].decks:
            wanted = referee.card.air.forward_fighters - referee.strength(field, Role.FIGHTER)
            transfer(referee, rear, field, flight.model, wanted)
