"""One aim's orders for the airfields, the decks, the airlift and the troops ashore."""

from collections.abc import Iterator

from rules.atlantic.command.decisions.air import SQUADRON, commanded_fields
from rules.atlantic.command.model import orders
from rules.atlantic.command.model.state import Target
from rules.atlantic.command.model.vocabulary import Cap, Lift, Strike
from rules.atlantic.command.staff.appraisal import Appraisal
from rules.atlantic.command.staff.fleet import Caution, FleetPlan
from rules.atlantic.strikes import strike_from
from rules.atlantic.theatre import Field
from rules.atlantic.vocabulary import ISLANDS, REAR, BaseId, Role
from rules.core.decisions import Aim, Order

HEAVY_COVER = 1.25
"""The fighters on CAP for each bomber, above which a strike is not worth its losses."""


def air_orders(plan: FleetPlan) -> Iterator[Order]:
    theatre, side = plan.theatre, plan.side
    fields = commanded_fields(theatre, side)
    for field in fields:
        if not _is_in_the_war(plan.seen, field):
            continue
        if theatre.flights(field, Role.FIGHTER):
            yield orders.SetCap(side, field.id, _cap(plan, field))
        standing = theatre.air_orders(field)
        for role, target in ((Role.ATTACK, standing.attack), (Role.BOMBER, standing.bombers)):
            # A named force or an airfield is a commander's own choice.
            if theatre.flights(field, role) and target.strike not in (Strike.FORCE, Strike.AIRFIELD):
                yield orders.SetStrike(side, field.id, role, *_target(plan, field, role))
    yield from _fighters_forward(plan.seen, fields)
    yield from _attack_aircraft_forward(plan.seen, fields)
    yield _airlift(plan.seen)
    yield from _ashore(plan)


def _is_in_the_war(seen: Appraisal, field: Field) -> bool:
    """A base far from the islands has nothing to decide."""
    distance = min(seen.distance[field.area][seen.theatre.area_of(key)] for key in ISLANDS)
    return field.base is None or (distance <= 2 and field.base is not REAR[seen.side])


def _cap(plan: FleetPlan, field: Field) -> Cap:
    has_strikes = bool(plan.theatre.flights(field, Role.ATTACK))
    if field.hull:
        is_hunting = plan.aim is Aim.POINTS and has_strikes and not plan.is_pressed
        return Cap.BALANCED if is_hunting else Cap.OVERHEAD
    is_invading = plan.objective and not plan.seen.battle
    if has_strikes and not is_invading:
        return Cap.BALANCED
    return Cap.OVERHEAD if field.base is plan.island else Cap.DISTANT


def _target(plan: FleetPlan, field: Field, role: Role) -> Target:
    """A carrier has too few attack aircraft to send them through a heavy CAP."""
    theatre, battle = plan.theatre, plan.seen.battle
    if plan.caution is Caution.EVERYTHING:
        return Target(Strike.NONE)
    if plan.aim is Aim.REST or is_too_costly(plan, role):
        return Target(Strike.CAUTIOUS)
    if role is Role.ATTACK and battle and (field.hull or strike_from(theatre, field, role, theatre.area_of(battle))):
        return Target(Strike.SUPPORT, battle.value)
    is_all_out = field.base and (plan.is_pressed or plan.aim is Aim.JOB)
    return Target(Strike.TRANSPORTS if is_all_out else Strike.CAUTIOUS)


def is_too_costly(plan: FleetPlan, role: Role) -> bool:
    """Attack aircraft face a carrier's fighters only for an island, and only while the losses can be borne.

    Bombers face them, but not with an airbase's besides.
    """
    seen, theatre = plan.seen, plan.theatre
    faces_a_carrier = seen.faces_a_carrier and not plan.island
    if role is Role.ATTACK:
        return faces_a_carrier or seen.is_short_of_aircraft
    cover = theatre.known_cover(plan.side, seen.enemy_convoy.area) if faces_a_carrier and seen.enemy_convoy else 0
    return cover > HEAVY_COVER * theatre.card.air.largest_strike


def _fighters_forward(seen: Appraisal, fields: list[Field]) -> Iterator[Order]:
    """The rear base sends its land-based fighters to whichever field near the enemy has fewest."""
    theatre, side = seen.theatre, seen.side
    rear = theatre.airbase(REAR[side])
    spare = [flight for flight in theatre.flights(rear, Role.FIGHTER) if not theatre.card.aircraft[flight.model].decks]
    forward = [field for field in fields if _is_secure(seen, field) and _is_in_the_war(seen, field)]
    if spare and forward:
        flight = max(spare, key=lambda flight: flight.planes)
        neediest = min(forward, key=lambda field: theatre.strength(field, Role.FIGHTER))
        if flight.planes >= SQUADRON // 2:
            yield orders.TransferAircraft(side, rear.id, flight.model, flight.planes)
            yield orders.TransferTo(side, rear.id, neediest.id)


def _attack_aircraft_forward(seen: Appraisal, fields: list[Field]) -> Iterator[Order]:
    """From an island they reach the approaches to Britain. Those in the rear are kept for the carriers."""
    theatre, side = seen.theatre, seen.side
    islands = [
        field
        for field in fields
        if field.base in ISLANDS and _is_secure(seen, field) and theatre.strength(field, Role.ATTACK) < SQUADRON
        if theatre.war.bases[field.base].supplies[side] >= theatre.card.supplies.forward_stock // 2
    ]
    mainland = [field for field in fields if field.base not in (None, REAR[side], *ISLANDS)]
    flights = [flight for field in mainland for flight in theatre.flights(field, Role.ATTACK)]
    if islands and (flight := max(flights, key=lambda each: each.planes, default=None)) and flight.planes >= SQUADRON:
        planes = 2 * SQUADRON if flight.planes >= 3 * SQUADRON else SQUADRON
        yield orders.TransferAircraft(side, flight.field.id, flight.model, planes)
        yield orders.TransferTo(side, flight.field.id, islands[0].id)


def _is_secure(seen: Appraisal, field: Field) -> bool:
    """Whether it is a working airbase, with room for a squadron, that is not about to be lost."""
    if field.base is None or field.base in seen.command.abandoned:
        return False
    base = seen.war.bases[field.base]
    return field.room >= SQUADRON and base.opens <= seen.war.turn and not base.contested


def _airlift(seen: Appraisal) -> Order:
    theatre, side = seen.theatre, seen.side
    britain = theatre.war.bases[BaseId.SCAPA_FLOW]
    # Once it is feeding Britain it keeps on for a while, so that the order does not change at every stop.
    enough = (5 if seen.command.lift_to is BaseId.SCAPA_FLOW else 3) * theatre.card.victory.least_supplies
    is_hungry = britain.holder is side and britain.supplies[side] < enough
    if seen.threatened and theatre.war.bases[seen.threatened].supplies[side] >= theatre.card.supplies.forward_stock:
        return orders.SetAirlift(side, Lift.TROOPS, seen.threatened)
    if is_hungry and theatre.campaign_game and not seen.battle:
        return orders.SetAirlift(side, Lift.SUPPLIES, BaseId.SCAPA_FLOW)
    for key in ISLANDS:
        if seen.holds(key) and not seen.battle and not theatre.war.bases[key].supplies[side]:
            return orders.SetAirlift(side, Lift.SUPPLIES, key)
    return orders.SetAirlift(side, Lift.AS_NEEDED)


def _ashore(plan: FleetPlan) -> Iterator[Order]:
    """An attack at the highest level closes the airfield, so it is made whenever there are men and supplies for it."""
    theatre, side, key = plan.theatre, plan.side, plan.island
    if key is None:
        return
    base, most = theatre.war.bases[key], theatre.card.land.most_level
    if base.holder is side:
        if plan.aim is Aim.SAFETY and plan.seen.is_hopeless(key):
            yield orders.SetGarrison(side, key, abandon=True)
        return
    is_strong = 2 * base.troops[side] >= base.troops[base.holder] and base.supplies[side] >= most
    yield orders.SetAttackLevel(side, key, most if is_strong or not base.contested else 0)
