"""A war as it stands before its first turn."""

from rules.hornet.atlantic.cards import NorthAtlantic, WarCard
from rules.hornet.atlantic.ports import form
from rules.hornet.atlantic.search import give_away
from rules.hornet.atlantic.terms import BaseId, Side
from rules.hornet.atlantic.theatre import TURNS_A_DAY, Theatre
from rules.hornet.atlantic.war import Base, Ship, War


def open_war(card: NorthAtlantic, scenario: str, level: int) -> War:
    war_card = card.wars[scenario]
    war = War(
        scenario,
        level,
        bases={key: _base(card, war_card, key) for key in BaseId},
        morale=war_card.morale,
        station=card.map.stations[0],
        route=next(iter(card.map.routes)),
        deck=BaseId.SCAPA_FLOW.value,
        tempo=card.squadron.first_tempo,
    )
    theatre = Theatre(card, war)
    for key, group in card.groups.items():
        if key not in war_card.at_sea and key not in war_card.in_port:
            continue
        ships = [_ship(card, name, model, key) for name, model in group.roster]
        war.in_port += ships
        if key in war_card.at_sea:
            force = form(theatre, key, ships, war_card.at_sea[key])
            if not theatre.submerged(force):
                give_away(theatre, force)
            if any(ship.name == card.missions.carrier for ship in ships):
                war.deck = card.missions.carrier
                war.station = force.area if force.area in card.map.stations else war.station
        elif group.arrives:
            for ship in ships:
                ship.ready = max(0, (group.arrives.date - war_card.begins.date).days * TURNS_A_DAY)
    return war


def _ship(card: NorthAtlantic, name: str, model: str, group: str) -> Ship:
    return Ship(name, model, group, missiles=card.classes[model].missiles, aircraft=dict(card.classes[model].aircraft))


def _base(card: NorthAtlantic, war_card: WarCard, key: BaseId) -> Base:
    base, occupation = card.bases[key], war_card.occupied.get(key)
    holder, stocks = (Side.SOVIET, occupation) if occupation else (base.side, base)
    troops = {side: stocks.troops if side is holder else 0 for side in Side}
    supplies = {side: stocks.supplies if side is holder else 0 for side in Side}
    return Base(holder, troops, supplies, {} if occupation else dict(base.aircraft))
