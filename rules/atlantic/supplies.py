"""SUPPLIES 1, and the house rules for the home front, overland supply and the airlift."""

from math import ceil

from rules.atlantic.basing import lose_to_accidents
from rules.atlantic.referee import WarReferee
from rules.atlantic.vocabulary import ISLANDS, REAR, BaseId, Role, Side


def feed(referee: WarReferee) -> None:
    """The day's supplies: depots top up their bases, and the troops and Britain use their share."""
    tables, bases = referee.card.supplies, referee.war.bases
    for key, base in bases.items():
        if depot := referee.card.bases[key].depot:
            stock = bases[depot].supplies
            sent = min(max(0, tables.forward_stock - base.supplies[base.holder]), stock[base.holder])
            stock[base.holder] -= sent
            base.supplies[base.holder] += sent
        for side, companies in base.troops.items():
            referee.spend(key, side, ceil(companies / tables.companies_per_supply))
    referee.spend(BaseId.SCAPA_FLOW, Side.NATO, tables.britain)


def airlift(referee: WarReferee, side: Side) -> None:
    """The day's airlift to a side's weaker island with a working airfield: supplies if it is short, or else troops."""
    war, rear = referee.war, referee.war.bases[REAR[side]]
    islands = [war.bases[field.base] for field in referee.fields(side) if field.base in ISLANDS and field.base]
    if not islands:
        return
    island = min(islands, key=lambda base: (not base.contested, base.troops[side]))
    transports = referee.flights(referee.airbase(REAR[side]), Role.TRANSPORT)
    loads = sum(flight.planes for flight in transports) // referee.card.air.transports_per_load
    if island.supplies[side] < referee.card.supplies.forward_stock:
        origin, stock, account = rear.supplies, island.supplies, war.supplies
    elif island.troops[side] < referee.card.land.garrison:
        origin, stock, account = rear.troops, island.troops, war.troops
    else:
        return
    sent = min(loads, origin[side])
    lost = referee.successes("wastage", sent, referee.card.air.wastage)
    origin[side] -= sent
    stock[side] += sent - lost
    account.lost += lost
    for flight in transports if sent else ():
        lose_to_accidents(referee, flight)
