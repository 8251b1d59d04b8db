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
    tables, base = theatre.card.supplies, theatre.war.bases[key]
    convoy = theatre.group(force).duty is Duty.CONVOY
    troop_share = tables.convoy_troops if convoy else 100 - tables.landing_supplies
    for ship in force.ships:
        model = theatre.model(ship)
        if model.hull in TRANSPORTS:
            ship.troops = min(round(model.capacity * troop_share / 100), spare_troops(theatre, key))
            ship.supplies = min(model.capacity - round(model.capacity * troop_share / 100), base.supplies[force.side])
            base.troops[force.side] -= ship.troops
            base.supplies[force.side] -= ship.supplies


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
