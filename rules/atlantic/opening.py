"""A war as it stands before its first turn."""

from rules.atlantic.cards import WarCard, WarContent
from rules.atlantic.ports import form
from rules.atlantic.search import reveal
from rules.atlantic.theatre import TURNS_A_DAY, Theatre
from rules.atlantic.vocabulary import BaseId, Side
from rules.atlantic.war import Base, Ship, War


def open_war(card: WarContent, scenario: str, level: int, carrier: str, tempo: int) -> War:
    """`carrier` is the ship that the squadron belongs to, and `tempo` is NATO's first air tempo."""
    war_card = card.wars[scenario]
    war = War(
        scenario,
        level,
        bases={key: opening_base(card, war_card, key) for key in BaseId},
        morale=war_card.morale,
        station=card.map.stations[0],
        route=next(iter(card.map.routes)),
        deck=BaseId.SCAPA_FLOW.value,
        tempo=tempo,
    )
    theatre = Theatre(card, war)
    for key, group in card.groups.items():
        if key not in war_card.at_sea and key not in war_card.in_port:
            continue
        ships = [new_ship(card, name, model, key) for name, model in group.roster]
        war.in_port += ships
        if key in war_card.at_sea:
            force = form(theatre, key, ships, war_card.at_sea[key])
            if not theatre.submerged(force):
                reveal(theatre, force)
            if any(ship.name == carrier for ship in ships):
                war.deck = carrier
                war.station = force.area if force.area in card.map.stations else war.station
        elif group.arrives:
            for ship in ships:
                ship.ready = max(0, (group.arrives.date - war_card.begins.date).days * TURNS_A_DAY)
    return war


def new_ship(card: WarContent, name: str, model: str, group: str) -> Ship:
    return Ship(name, model, group, missiles=card.classes[model].missiles, aircraft=dict(card.classes[model].aircraft))


def opening_base(card: WarContent, war_card: WarCard, key: BaseId) -> Base:
    base, occupation = card.bases[key], war_card.occupied.get(key)
    holder, stocks = (Side.SOVIET, occupation) if occupation else (base.side, base)
    troops = {side: stocks.troops if side is holder else 0 for side in Side}
    supplies = {side: stocks.supplies if side is holder else 0 for side in Side}
    return Base(holder, troops, supplies, {} if occupation else dict(base.aircraft))
