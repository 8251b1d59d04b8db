"""SUPPLIES 1, and the house rules for the home front, overland supply and the airlift."""

from collections.abc import Sequence
from math import ceil

from rules.atlantic.basing import lose_to_accidents
from rules.atlantic.referee import WarReferee
from rules.atlantic.theatre import Theatre
from rules.atlantic.vocabulary import ISLANDS, REAR, BaseId, Role, Side
from rules.atlantic.war import Account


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
    airlift_as_needed(referee, side, [field.base for field in referee.fields(side) if field.base in ISLANDS])


def airlift_as_needed(referee: WarReferee, side: Side, keys: Sequence[BaseId]) -> None:
    war, rear = referee.war, referee.war.bases[REAR[side]]
    if not keys:
        return
    island = min((war.bases[key] for key in keys), key=lambda base: (not base.contested, base.troops[side]))
    if island.supplies[side] < referee.card.supplies.forward_stock:
        fly_loads(referee, side, rear.supplies, island.supplies, war.supplies)
    elif island.troops[side] < referee.card.land.garrison:
        fly_loads(referee, side, rear.troops, island.troops, war.troops)


def loads_a_day(theatre: Theatre, side: Side) -> int:
    return theatre.strength(theatre.airbase(REAR[side]), Role.TRANSPORT) // theatre.card.air.transports_per_load


def fly_loads(
    referee: WarReferee, side: Side, origin: dict[Side, int], stock: dict[Side, int], account: Account
) -> None:
    """A day's loads of troops or of supplies go from one base's stock to another's."""
    transports = referee.flights(referee.airbase(REAR[side]), Role.TRANSPORT)
    sent = min(loads_a_day(referee, side), origin[side])
    lost = referee.successes("wastage", sent, referee.card.air.wastage)
    origin[side] -= sent
    stock[side] += sent - lost
    account.lost += lost
    for flight in transports if sent else ():
        lose_to_accidents(referee, flight)
