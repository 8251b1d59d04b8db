"""Troops and supplies on ships, and TF MISSIONS 7."""

from math import ceil

from rules.atlantic.events import CargoLanded
from rules.atlantic.referee import WarReferee
from rules.atlantic.theatre import Theatre
from rules.atlantic.vocabulary import ISLANDS, TRANSPORTS, BaseId, Duty, Hull, Task
from rules.atlantic.war import Force


def spare_troops(theatre: Theatre, key: BaseId) -> int:
    """The troops that a base can give up. Scapa Flow keeps enough for morale, and an island keeps its garrison."""
    base, victory = theatre.war.bases[key], theatre.card.victory
    if key is BaseId.SCAPA_FLOW:
        kept = ceil(victory.least_troops / victory.company)
    else:
        kept = theatre.card.land.garrison if key in ISLANDS else 0
    return 0 if base.contested else max(0, base.troops[base.holder] - kept)


def load(theatre: Theatre, force: Force, key: BaseId) -> None:
    """A convoy takes mostly supplies, and a landing group mostly troops."""
    tables = theatre.card.supplies
    convoy = theatre.duty(force) is Duty.CONVOY
    stow(theatre, force, key, tables.convoy_troops if convoy else 100 - tables.landing_supplies)


def stow(theatre: Theatre, force: Force, key: BaseId, troop_share: int) -> None:
    """Fill the room that is left in each transport: this percentage with troops, and the rest with supplies."""
    base = theatre.war.bases[key]
    for ship in force.ships:
        model = theatre.model(ship)
        if model.hull in TRANSPORTS:
            room = model.capacity - ship.troops - ship.supplies
            berths = round(room * troop_share / 100)
            troops, supplies = min(berths, spare_troops(theatre, key)), min(room - berths, base.supplies[force.side])
            ship.troops += troops
            ship.supplies += supplies
            base.troops[force.side] -= troops
            base.supplies[force.side] -= supplies


def embark(theatre: Theatre, force: Force, key: BaseId) -> None:
    """An evacuation force fills its amphibious ships with infantry, and becomes a transport force."""
    for ship in force.ships:
        model = theatre.model(ship)
        if model.hull is Hull.AMPHIBIOUS:
            ship.troops = min(model.capacity, spare_troops(theatre, key))
            theatre.war.bases[key].troops[force.side] -= ship.troops
    force.task = Task.TRANSPORT


def unload(referee: WarReferee, force: Force, key: BaseId, share: int = 100) -> None:
    base, troops, supplies = referee.war.bases[key], 0, 0
    for ship in force.ships:
        men, stores = ship.troops * share // 100, ship.supplies * share // 100
        ship.troops, ship.supplies = ship.troops - men, ship.supplies - stores
        troops, supplies = troops + men, supplies + stores
    base.troops[force.side] += troops
    base.supplies[force.side] += supplies
    points = (troops + supplies) * referee.scenario.cargo_points if key is BaseId.SCAPA_FLOW else 0
    referee.war.delivered += points
    if troops or supplies:
        referee.record(CargoLanded(force.side, key, troops, supplies, points))
