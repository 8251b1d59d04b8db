"""A war before its first turn."""

from rules.atlantic.cargo import load
from rules.atlantic.command.model.cards import NavalContent
from rules.atlantic.command.model.state import Alert, Command, NavalState, Sighting
from rules.atlantic.command.model.vocabulary import Cause
from rules.atlantic.command.turn import intelligence
from rules.atlantic.command.turn.forming import put_to_sea
from rules.atlantic.command.turn.referee import CommandReferee
from rules.atlantic.opening import new_ship, opening_base
from rules.atlantic.theatre import TURNS_A_DAY
from rules.atlantic.vocabulary import TASK_OF, BaseId, Side, Task
from rules.atlantic.war import Base, Ship, War

FULL_TEMPO = 100


def new_state(card: NavalContent, scenario: str, level: int) -> NavalState:
    """With every ship in port, since a die says where each group starts."""
    bases = opening_bases(card, scenario)
    war = War(scenario, level, bases, card.wars[scenario].morale, station="", route="", deck="", tempo=FULL_TEMPO)
    war.in_port = opening_ships(card, scenario)
    return NavalState(war, {side: new_command(card, war, side) for side in Side})


def opening_bases(card: NavalContent, scenario: str) -> dict[BaseId, Base]:
    bases = {key: opening_base(card, card.wars[scenario], key) for key in BaseId}
    for shipment in card.wars[scenario].extra:
        base = bases[shipment.base]
        base.troops[base.holder] += shipment.troops
        base.supplies[base.holder] += shipment.supplies
        for model, count in shipment.aircraft.items():
            base.aircraft[model] = base.aircraft.get(model, 0) + count
    return bases


def opening_ships(card: NavalContent, scenario: str) -> list[Ship]:
    war_card, ships = card.wars[scenario], []
    for key, group in card.groups.items():
        if key in war_card.at_sea or key in war_card.in_port:
            days = (group.arrives.date - war_card.begins.date).days if group.arrives and key in war_card.in_port else 0
            for name, model in group.roster:
                ships.append(new_ship(card, name, model, key))
                ships[-1].ready = max(0, days * TURNS_A_DAY)
    return ships


def new_command(card: NavalContent, war: War, side: Side) -> Command:
    sightings = {
        key: Sighting(war.turn, base.troops[side.enemy], {} if base.holder is side else dict(base.aircraft))
        for key, base in war.bases.items()
    }
    return Command([key for key, group in card.groups.items() if group.side is side], sightings=sightings)


def open_war(referee: CommandReferee) -> None:
    """The groups that start at sea take their places, and both sides search."""
    for key, area in referee.scenario.at_sea.items():
        group, ships = referee.card.groups[key], [ship for ship in referee.war.in_port if ship.group == key]
        start = referee.dice.pick(f"start of {key}", (area, *referee.scenario.elsewhere.get(key, ())))
        force = put_to_sea(referee, group.name, ships, TASK_OF[group.duty], start)
        if force.task is Task.TRANSPORT:
            load(referee, force, group.port)
    intelligence.search(referee)
    intelligence.update_plots(referee)
    for side in Side:
        referee.alert(side, Alert(Cause.OPENING, urgent=True))
    referee.state.opened = True
