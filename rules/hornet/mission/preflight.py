"""§7.0: choosing the flight, and launching it."""

from collections.abc import Sequence
from functools import cache, lru_cache

from rules.core.decisions import Order, Orders, Refusal, of_kind
from rules.hornet.model.aircraft import Hornet
from rules.hornet.model.areas import AIR_COMBAT, APPROACHES, Area
from rules.hornet.model.events import Launched, Scrubbed
from rules.hornet.model.mission import Mission, Sortie
from rules.hornet.model.orders import Assign, FlightSize, Fly, Hang, Start
from rules.hornet.model.phase import Phase
from rules.hornet.model.vocabulary import ARMING_ORDER, MissionType

_hang = cache(Hang)
_assign = lru_cache(maxsize=256)(Assign)
_fly = lru_cache(maxsize=256)(Fly)
"""A plan has dozens of these, and a frozen dataclass is slow to make."""


def flight_sizes(mission: Mission) -> list[int]:
    """§7.1: the legal sizes: as suggested, two fewer or two more. A squadron too short sends the pairs it has."""
    suggested = mission.target.hornets
    available = min(len(mission.setup.aviators), len(mission.setup.airframes))
    allowed = (suggested,) if mission.target.set_piece else (suggested, suggested - 2, suggested + 2)
    sizes = [size for size in allowed if 2 <= size <= available]
    if not sizes and available >= 2:
        return [available - available % 2]
    return sizes


def size_adjustment(mission: Mission, size: int) -> int:
    """§7.1: the Mission Points won by flying light, or lost by flying heavy."""
    target = mission.target
    if size == target.hornets:
        return 0
    stake = target.values.get("mig-27", target.points) if target.type is MissionType.FLEET_DEFENSE else target.points
    return stake if size < target.hornets else -stake


def start_refusal(mission: Mission, area: Area) -> Refusal | None:
    if area is Area.TARGET:
        return Refusal("Nobody starts in the Target Area.", "7.4")
    if area in APPROACHES and mission.sams[area].long:
        return Refusal(f"Nobody starts in an Approach with a long-range SAM, as the {area.label} has.", "7.4")
    return None


def flight_of(mission: Mission, orders: Orders) -> list[Hornet]:
    """The Hornets that a plan sends."""
    aviators = {aviator.id: aviator for aviator in mission.setup.aviators}
    numbers = {order.seat: order.number for order in of_kind(orders, Fly)}
    starts = {order.section: order.area for order in of_kind(orders, Start)}
    flight = {}
    for order in of_kind(orders, Assign):
        section = order.seat // 2
        area = starts.get(section, AIR_COMBAT)
        flight[order.seat] = Hornet(numbers[order.seat], aviators[order.aviator], section, area, {})
    for hang in of_kind(orders, Hang):
        if hang.store:
            flight[hang.seat].stores[hang.slot] = hang.store
    return [flight[seat] for seat in sorted(flight)]


def orders_for(mission: Mission, flight: Sequence[Hornet]) -> list[Order]:
    """The complete plan that sends these Hornets, paired in the order given."""
    orders: list[Order] = [FlightSize(len(flight))]
    for seat, hornet in enumerate(flight):
        orders += [_assign(seat, hornet.aviator.id), _fly(seat, hornet.number)]
        orders += [_hang(seat, slot, hornet.stores.get(slot)) for slot in ARMING_ORDER]
    if not mission.air_only:
        orders += [Start(section, hornet.area) for section, hornet in enumerate(flight[::2])]
    return orders


def launch(sortie: Sortie, orders: Orders) -> Phase:
    mission = sortie.mission
    mission.hornets = flight_of(mission, orders)
    if not mission.hornets:
        sortie.record(Scrubbed(mission.target.name))
        return Phase.DONE
    if sortie.recorded:
        sortie.record(Launched([hornet.who for hornet in mission.hornets]))
    return Phase.OUTBOUND
