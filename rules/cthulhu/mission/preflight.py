"""Pre-flight: who may be assigned to a mission, the plan's orders, and the launch."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rules.core.copying import changed
from rules.core.decisions import Order, Orders, Refusal, of_kind
from rules.cthulhu.mission import phobias
from rules.cthulhu.mission.arming import carriable, needs_fuel, payload, price
from rules.cthulhu.model.cards import Band, TargetCard
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.mission import Flier, Load, Mission
from rules.cthulhu.model.orders import Arm, Assign, Refuel
from rules.cthulhu.model.pilots import Pilot
from rules.cthulhu.model.so_points import change_so
from rules.cthulhu.model.state import Campaign, CampaignPlay, Phase

_arm = lru_cache(maxsize=2048)(Arm)


def duty_refusal(content: Content, mission: Mission, pilot: Pilot) -> Refusal | None:
    """Why this pilot cannot be assigned to this mission, if he cannot."""
    return target_refusal(content, pilot, mission.target, mission.band, mission.hits_needed)


def target_refusal(content: Content, pilot: Pilot, target: TargetCard, band: Band, hits: int) -> Refusal | None:
    """Like `duty_refusal`, for a Target that has yet to be chosen."""
    if pilot.flew_today:
        return Refusal(f"{pilot.name} has already flown today.", "Days")
    if pilot.unfit:
        return Refusal(f"{pilot.name} is Unfit.", "Stress")
    return phobias.mission_refusal(content, pilot, target, band, hits)


def is_support(content: Content, pilot: Pilot) -> bool:
    return content.aircraft[pilot.aircraft].support


def fit_to_fight(content: Content, state: Campaign, mission: Mission) -> list[Pilot]:
    """The pilots who can be assigned, apart from support aircraft."""
    return [one for one in state.serving if not (is_support(content, one) or duty_refusal(content, mission, one))]


class FlightSeat(NamedTuple):
    """One aircraft in a plan."""

    pilot: Pilot
    tanker: bool
    load: Load


def seats_of(state: Campaign, orders: Orders) -> dict[int, FlightSeat]:
    """The filled seats of a plan, by number."""
    tankers = [order.seat for order in of_kind(orders, Refuel) if order.tanker]
    seats = {
        order.seat: FlightSeat(state.pilot(order.pilot), order.seat in tankers, {})
        for order in of_kind(orders, Assign)
        if order.pilot
    }
    for order in of_kind(orders, Arm):
        if order.count:
            seats[order.seat].load[order.weapon] = order.count
    return seats


def orders_for(content: Content, mission: Mission, seats: Sequence[FlightSeat]) -> list[Order]:
    """The complete plan that seats these pilots, in this order. A support aircraft takes the extra seat."""
    fighters = [seat for seat in seats if not is_support(content, seat.pilot)]
    support = [seat for seat in seats if is_support(content, seat.pilot)]
    extra_seat = mission.target.aircraft
    by_number = dict(enumerate(fighters)) | dict(enumerate(support, start=extra_seat))
    orders: list[Order] = []
    for number in range(extra_seat + 1):
        seat = by_number.get(number)
        if seat is None:
            orders.append(Assign(number, None))
            continue
        orders.append(Assign(number, seat.pilot.id))
        if needs_fuel(content, mission, seat.pilot):
            orders.append(Refuel(number, seat.tanker))
        weapons = carriable(content, seat.pilot.aircraft, mission.year)
        orders += [_arm(number, key, seat.load.get(key, 0)) for key in weapons]
    return orders


def seat_cost(content: Content, state: Campaign, seat: FlightSeat) -> int:
    """The SO points for one aircraft's weapons and tanker."""
    weapons = sum(price(content, state.card, key) * count for key, count in seat.load.items())
    return weapons + content.costs.tanker * seat.tanker


def launch(play: CampaignPlay, orders: Orders) -> Phase:
    content, state, mission = play.content, play.state, play.state.current
    seats = list(seats_of(state, orders).values())
    change_so(play, -sum(seat_cost(content, state, seat) for seat in seats), "weapons and tankers")
    for pilot, tanker, load in seats:
        capacity = payload(content, mission, pilot, tanker)
        flier = Flier(changed(pilot, flew_today=True), dict(load), dict(load), capacity, pilot.rating.awareness)
        mission.flight.append(flier)
    state.airborne = True
    return Phase.EVENT
