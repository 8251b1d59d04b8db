"""A doctrine's orders for the airfields, the decks, the airlift and the troops ashore."""

from collections.abc import Iterator

from rules.atlantic.command.decisions.air import SQUADRON, commanded_fields
from rules.atlantic.command.model import orders
from rules.atlantic.command.model.state import Target
from rules.atlantic.command.model.vocabulary import Cap, Lift, Strike
from rules.atlantic.command.staff.doctrine import JOB, POINTS, SAFETY
from rules.atlantic.command.staff.fleet import FleetPlan
from rules.atlantic.strikes import strike_from
from rules.atlantic.theatre import Field
from rules.atlantic.vocabulary import ISLANDS, REAR, BaseId, Role
from rules.core.decisions import Order


def air_orders(plan: FleetPlan) -> Iterator[Order]:
    theatre, side = plan.theatre, plan.side
    fields = commanded_fields(theatre, side)
    for field in fields:
        if theatre.flights(field, Role.FIGHTER):
            yield orders.SetCap(side, field.id, _cap(plan, field))
        for role in (Role.ATTACK, Role.BOMBER):
            if theatre.flights(field, role):
                yield orders.SetStrike(side, field.id, role, *_target(plan, field, role))
    yield from _fighters_forward(plan, fields)
    yield _airlift(plan)


def _cap(plan: FleetPlan, field: Field) -> Cap:
    if field.base is REAR[plan.side]:
        return plan.theatre.air_orders(field).cap
    if plan.theatre.flights(field, Role.ATTACK):
        return Cap.OVERHEAD if plan.doctrine is SAFETY else Cap.BALANCED
    return Cap.OVERHEAD if field.hull or field.base in ISLANDS else Cap.DISTANT


def _target(plan: FleetPlan, field: Field, role: Role) -> Target:
    theatre, battle = plan.theatre, plan.seen.battle
    if role is Role.ATTACK and battle and (field.hull or strike_from(theatre, field, role, theatre.area_of(battle))):
        return Target(Strike.SUPPORT, battle.value)
    if plan.doctrine is JOB:
        return Target(Strike.TRANSPORTS)
    return Target(Strike.SHIPS if plan.doctrine is POINTS else Strike.CAUTIOUS)


def _fighters_forward(plan: FleetPlan, fields: list[Field]) -> Iterator[Order]:
    """The rear base sends its land-based fighters to whichever field nearer the enemy has fewest."""
    theatre, side = plan.theatre, plan.side
    rear = theatre.airbase(REAR[side])
    spare = [flight for flight in theatre.flights(rear, Role.FIGHTER) if not theatre.card.aircraft[flight.model].decks]
    forward = [
        field
        for field in fields
        if field.base and field.base is not rear.base and field.room >= SQUADRON
        if theatre.war.bases[field.base].opens <= theatre.war.turn and not theatre.war.bases[field.base].contested
        if field.base not in plan.seen.command.abandoned
    ]
    if spare and forward:
        flight = max(spare, key=lambda flight: flight.planes)
        neediest = min(forward, key=lambda field: theatre.strength(field, Role.FIGHTER))
        if flight.planes >= SQUADRON // 2:
            yield orders.TransferAircraft(side, rear.id, flight.model, flight.planes)
            yield orders.TransferTo(side, rear.id, neediest.id)


def _airlift(plan: FleetPlan) -> Order:
    theatre, side, seen = plan.theatre, plan.side, plan.seen
    britain = theatre.war.bases[BaseId.SCAPA_FLOW]
    is_hungry = britain.holder is side and britain.supplies[side] < 2 * theatre.card.victory.least_supplies
    if is_hungry and theatre.campaign_game:
        return orders.SetAirlift(side, Lift.SUPPLIES, BaseId.SCAPA_FLOW)
    if seen.threatened and theatre.war.bases[seen.threatened].supplies[side] >= theatre.card.supplies.forward_stock:
        return orders.SetAirlift(side, Lift.TROOPS, seen.threatened)
    return orders.SetAirlift(side, Lift.AS_NEEDED)
