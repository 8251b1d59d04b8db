"""AIRCRAFT RETURNING TO BASE, AIRBASE CAPACITY: where aircraft can land, and where the squadron lives."""

from rules.hornet.atlantic import events
from rules.hornet.atlantic.terms import REAR, BaseId, Hull, Role, Side, Task
from rules.hornet.atlantic.theatre import Field, Flight, Theatre
from rules.hornet.atlantic.war import Force, Ship
from rules.hornet.atlantic.watch import Watch


def can_land(theatre: Theatre, model: str, field: Field) -> bool:
    return field.hull is None or field.hull in theatre.card.aircraft[model].decks


def _move(origin: dict[str, int], field: Field, model: str, count: int) -> int:
    """As many as the field has room for."""
    moved = min(count, field.room, origin[model])
    origin[model] -= moved
    field.aircraft[model] = field.aircraft.get(model, 0) + moved
    return moved


def wear(watch: Watch, flight: Flight) -> int:
    """The share of any CAP, strike or transfer that is lost to accidents."""
    accidents = watch.successes("wastage", flight.planes, watch.card.air.wastage)
    return watch.lose_aircraft(flight.field.aircraft, flight.model, accidents)


def close_deck(watch: Watch, force: Force, carrier: Ship) -> None:
    """Her aircraft in the air land elsewhere if they can, and ditch if they cannot. In a storm none is up."""
    tables, flying = watch.card.air, not watch.war.stormy
    havens = [
        field for field in watch.fields(force.side) if watch.spaces(field.area, force.area) <= tables.divert_spaces
    ]
    diverted = ditched = 0
    for model, count in list(carrier.aircraft.items()):
        aloft = count * tables.airborne // 100 if flying else 0
        for haven in havens:
            landed = _move(carrier.aircraft, haven, model, aloft) if can_land(watch, model, haven) else 0
            aloft -= landed
            diverted += landed
        ditched += watch.lose_aircraft(carrier.aircraft, model, aloft)
    watch.record(events.DeckClosed(force.side, carrier.name, diverted, ditched))
    if carrier.name == watch.war.deck:
        refuge = next((haven for haven in havens if haven.hull is not Hull.JUMP_CARRIER), None)
        hornets = _ditch_hornets(watch) if flying and not refuge else 0
        _move_squadron(watch, refuge.id if refuge else BaseId.SCAPA_FLOW.value, hornets)


def _ditch_hornets(watch: Watch) -> int:
    aloft = [jet for jet in watch.squadron.jets if jet.ready][: watch.card.squadron.ditched]
    for jet in aloft:
        jet.lost, jet.out_for = True, watch.content.careers.new_hornet
    return len(aloft)


def _move_squadron(watch: Watch, deck: str, ditched: int = 0) -> None:
    watch.war.deck = deck
    watch.record(events.SquadronMoved(watch.squadron_home(), ditched))


def berth_squadron(watch: Watch) -> None:
    """On its own carrier if she is flying, else on another, else on a working airfield."""
    war = watch.war
    fighting = [ship for force in war.afloat(Side.NATO) if force.task is Task.COMBAT for ship in force.ships]
    decks = [ship.name for ship in fighting if watch.model(ship).hull is Hull.CARRIER and watch.flies(ship)]
    ashore = [field.id for field in watch.fields(Side.NATO) if field.base]
    homes = decks or ashore
    choices = [watch.card.missions.carrier, war.deck, *decks, BaseId.SCAPA_FLOW.value]
    deck = next((choice for choice in choices if choice in homes), war.deck)
    if deck != war.deck:
        _move_squadron(watch, deck)


def transfer_aircraft(watch: Watch) -> None:
    """Each side fills its decks from its bases, and sends fighters forward from the rear."""
    for side in Side:
        fields = list(watch.fields(side))
        bases = [field for field in fields if field.base]
        for field in fields:
            if field.hull:
                _fill_deck(watch, field, bases)
            elif field.base is not REAR[side]:
                _send_fighters(watch, watch.airbase(REAR[side]), field)


def _transfer(watch: Watch, origin: Field, field: Field, model: str, count: int) -> None:
    if count > 0 and origin.aircraft.get(model):
        wear(watch, Flight(field, model, _move(origin.aircraft, field, model, count)))


def _fill_deck(watch: Watch, deck: Field, bases: list[Field]) -> None:
    carrier = next(ship for force in watch.war.afloat(deck.side) for ship in force.ships if ship.name == deck.id)
    for model, full in watch.model(carrier).aircraft.items():
        for base in bases:
            _transfer(watch, base, deck, model, full - deck.aircraft.get(model, 0))


def _send_fighters(watch: Watch, rear: Field, field: Field) -> None:
    for flight in watch.flights(rear, Role.FIGHTER):
        if not watch.card.aircraft[flight.model].decks:
            wanted = watch.card.air.forward_fighters - watch.strength(field, Role.FIGHTER)
            _transfer(watch, rear, field, flight.model, wanted)
