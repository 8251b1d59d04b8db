"""SUPPLIES 1, and the house rules for the home front, overland supply and the airlift."""

from math import ceil

from rules.hornet.atlantic.basing import wear
from rules.hornet.atlantic.terms import ISLANDS, REAR, BaseId, Role, Side
from rules.hornet.atlantic.watch import Watch


def feed(watch: Watch) -> None:
    """Once a day."""
    tables, bases = watch.card.supplies, watch.war.bases
    for key, base in bases.items():
        if depot := watch.card.bases[key].depot:
            stock = bases[depot].supplies
            sent = min(max(0, tables.forward_stock - base.supplies[base.holder]), stock[base.holder])
            stock[base.holder] -= sent
            base.supplies[base.holder] += sent
        for side, companies in base.troops.items():
            watch.spend(key, side, ceil(companies / tables.companies_per_supply))
    watch.spend(BaseId.SCAPA_FLOW, Side.NATO, tables.britain)


def airlift(watch: Watch, side: Side) -> None:
    """Once a day, to the side's weaker island with a working airfield: supplies if it is short, or else troops."""
    war, rear = watch.war, watch.war.bases[REAR[side]]
    islands = [war.bases[field.base] for field in watch.fields(side) if field.base in ISLANDS and field.base]
    if not islands:
        return
    island = min(islands, key=lambda base: (not base.contested, base.troops[side]))
    transports = watch.flights(watch.airbase(REAR[side]), Role.TRANSPORT)
    loads = sum(flight.planes for flight in transports) // watch.card.air.transports_per_load
    if island.supplies[side] < watch.card.supplies.forward_stock:
        origin, stock, account = rear.supplies, island.supplies, war.supplies
    elif island.troops[side] < watch.card.land.garrison:
        origin, stock, account = rear.troops, island.troops, war.troops
    else:
        return
    sent = min(loads, origin[side])
    lost = watch.successes("wastage", sent, watch.card.air.wastage)
    origin[side] -= sent
    stock[side] += sent - lost
    account.lost += lost
    for flight in transports if sent else ():
        wear(watch, flight)
