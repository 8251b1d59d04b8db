"""Search, and what each side then has on its plot. All of it is house rules, but for WEATHER 2."""

from collections.abc import Sequence

from rules.atlantic.command.model.events import ContactMade
from rules.atlantic.command.model.state import Alert, Contact, SeenShip, Sighting
from rules.atlantic.command.model.vocabulary import Cause
from rules.atlantic.command.turn.referee import CommandReferee
from rules.atlantic.search import chance_at, reveal, spotting_chance
from rules.atlantic.theatre import Field
from rules.atlantic.vocabulary import BaseId, Side
from rules.atlantic.war import laden


def search(referee: CommandReferee) -> None:
    """Each enemy force and base gets one roll, from the nearest search. Ships search only their own area."""
    war = referee.war
    for side in Side:
        fields = [] if war.stormy else [field for field in referee.fields(side) if any(field.aircraft.values())]
        lookouts = [force.area for force in war.afloat(side)]
        for force in war.afloat(side.enemy):
            force.tracked = max(0, force.tracked - 1)
            distance = _range(referee, fields, lookouts, force.area)
            if referee.chance(f"search for {force.name}", spotting_chance(referee, force, distance)):
                reveal(referee, force)
        for key, base in war.bases.items():
            if base.holder is not side:
                distance = _range(referee, fields, lookouts, referee.area_of(key))
                if referee.chance(f"look at {key}", chance_at(referee, distance)):
                    observe(referee, side, key)


def _range(referee: CommandReferee, fields: Sequence[Field], lookouts: Sequence[str], area: str) -> int:
    if area in lookouts:
        return 0
    ranges = [referee.search_range(field, referee.air_orders(field).search, area) for field in fields]
    return min(ranges, default=len(referee.card.search.chances))


def observe(referee: CommandReferee, side: Side, key: BaseId) -> None:
    """A side sees what its enemy has at a base, except for his supplies."""
    base, turn = referee.war.bases[key], referee.war.turn
    if base.holder is side:
        seen = Sighting(turn, base.troops[side.enemy], {})
    else:
        seen = Sighting(turn, base.troops[side.enemy], dict(base.aircraft), base.opens)
    referee.commands[side].sightings[key] = seen


def update_plots(referee: CommandReferee) -> None:
    for side in Side:
        _forget(referee, side)
        _plot_contacts(referee, side)
        for key, base in referee.war.bases.items():
            if base.holder is side or base.troops[side]:
                observe(referee, side, key)


def _forget(referee: CommandReferee, side: Side) -> None:
    """Sunken ships leave the plot, as do ships that have been found in another force, and old contacts."""
    war, contacts = referee.war, referee.commands[side].contacts
    gone = {ship.name for ship in war.sunk}
    found = {ship.name: force.name for force in war.afloat(side.enemy) if force.tracked for ship in force.ships}
    for name, contact in list(contacts.items()):
        contact.ships = [ship for ship in contact.ships if ship.name not in gone and found.get(ship.name, name) == name]
        if not contact.ships or war.turn - contact.seen > referee.card.command.memory:
            del contacts[name]


def _plot_contacts(referee: CommandReferee, side: Side) -> None:
    """In the order of their names, since the order in which the enemy formed them is not known."""
    war, contacts = referee.war, referee.commands[side].contacts
    for force in sorted(war.afloat(side.enemy), key=lambda force: force.name):
        if not force.tracked:
            continue
        duty = referee.duty(force)
        if force.name not in contacts:
            referee.record(ContactMade(side, force.name, duty, force.area, len(force.ships)))
            if not force.detached:
                referee.alert(side, Alert(Cause.CONTACT, force.name, force.area, urgent=not referee.submerged(force)))
        ships = [SeenShip(ship.name, ship.model, ship.group, ship.damage) for ship in force.ships]
        contacts[force.name] = Contact(force.name, duty, force.area, ships, laden(force), force.active_ew, war.turn)
