"""From the choice of a Target to the launch."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from rules.core.decisions import Order, Orders, Refusal, of_kind
from rules.cthulhu import enemies, events, ledger, phobias
from rules.cthulhu.arming import carriable, needs_fuel, payload, price
from rules.cthulhu.content import Content
from rules.cthulhu.effects import Toughness
from rules.cthulhu.log import CampaignLog
from rules.cthulhu.mission import Flier, Load, Mission
from rules.cthulhu.mission_events import alter
from rules.cthulhu.orders import Arm, Assign, Refuel
from rules.cthulhu.pilots import Pilot
from rules.cthulhu.scene import scene_of
from rules.cthulhu.state import Campaign, CampaignPlay, Phase
from rules.cthulhu.terms import Side, Status


def hits_today(content: Content, log: CampaignLog, in_play: list[str], key: str) -> int:
    """What the Target takes, after the Infra track and any Improvements."""
    target = content.targets[key]
    improvements = (effect for other in in_play for effect in content.targets[other].improvement)
    toughness = sum(effect.value for effect in improvements if isinstance(effect, Toughness))
    return target.hits if target.objective else max(1, target.hits + ledger.infra(content, log) + toughness)


def prospect(content: Content, state: Campaign, key: str) -> Mission:
    """The mission against a Target as it would stand today, before any counter is drawn."""
    card, target, log = content.campaigns[state.card], content.targets[key], state.log
    band, intel = card.band_of(key), ledger.intel(content, log)
    mission = Mission(
        target_id=key,
        target=target,
        band=band,
        campaign=log.name,
        year=card.year,
        day=log.day,
        days=log.days,
        hits_needed=hits_today(content, log, state.in_play, key),
        turns=content.combat.turns,
        insanity_rolls=band.insanity_rolls,
        payload=0,
        center_draws={Side.SITE: target.sites.center + intel.sites, Side.BANDIT: target.bandits.center + intel.bandits},
        cup=list(state.cup),
        improvements=[other for other in state.in_play if content.targets[other].improvement],
    )
    for improvement in (content.targets[other] for other in mission.improvements):
        for effect in improvement.improvement:
            if not isinstance(effect, Toughness):
                alter(mission, improvement.name, effect)
    return mission


def brief(play: CampaignPlay, key: str) -> Phase:
    play.state.mission = prospect(play.content, play.state, key)
    play.state.flown_today.append(key)
    enemies.deploy(play, Side.SITE)
    if play.watched:
        play.events.append(events.Briefed(scene_of(play.state.mission)))
    play.breaks += 1
    return Phase.PLAN


def duty_refusal(content: Content, mission: Mission, pilot: Pilot) -> Refusal | None:
    if pilot.flew_today:
        return Refusal(f"{pilot.name} has already flown today.", "Days")
    if pilot.status is Status.UNFIT:
        return Refusal(f"{pilot.name} is Unfit.", "Stress")
    return phobias.mission_refusal(content, pilot, mission.target, mission.band, mission.hits_needed)


def is_support(content: Content, pilot: Pilot) -> bool:
    return content.aircraft[pilot.aircraft].support


def fit_to_fight(content: Content, state: Campaign, mission: Mission) -> list[Pilot]:
    fighters = (pilot for pilot in state.serving if not is_support(content, pilot))
    return [pilot for pilot in fighters if duty_refusal(content, mission, pilot) is None]


class Seat(NamedTuple):
    pilot: Pilot
    tanker: bool
    load: Load


def seats_of(state: Campaign, orders: Orders) -> dict[int, Seat]:
    tankers = [order.seat for order in of_kind(orders, Refuel) if order.tanker]
    taken = (order for order in of_kind(orders, Assign) if order.pilot)
    seats = {order.seat: Seat(state.pilot(order.pilot or ""), order.seat in tankers, {}) for order in taken}
    for order in of_kind(orders, Arm):
        if order.count:
            seats[order.seat].load[order.weapon] = order.count
    return seats


def orders_for(content: Content, mission: Mission, seats: Sequence[Seat]) -> list[Order]:
    """The complete plan that seats these pilots, in this order."""
    fighters = [seat for seat in seats if not is_support(content, seat.pilot)]
    by_number = dict(enumerate(fighters))
    by_number |= enumerate((seat for seat in seats if is_support(content, seat.pilot)), mission.target.aircraft)
    orders: list[Order] = []
    for number in range(mission.target.aircraft + 1):
        seat = by_number.get(number)
        orders.append(Assign(number, seat.pilot.id if seat else None))
        if seat and needs_fuel(content, mission, seat.pilot):
            orders.append(Refuel(number, seat.tanker))
        if seat:
            weapons = carriable(content, seat.pilot.aircraft, mission.year)
            orders += [Arm(number, key, seat.load.get(key, 0)) for key in weapons]
    return orders


def cost_of(content: Content, state: Campaign, seat: Seat) -> int:
    weapons = sum(price(content, state.card, key) * count for key, count in seat.load.items())
    return weapons + content.costs.tanker * seat.tanker


def launch(play: CampaignPlay, orders: Orders) -> Phase:
    content, state, mission = play.content, play.state, play.state.current
    seats = list(seats_of(state, orders).values())
    ledger.change_so(play, -sum(cost_of(content, state, seat) for seat in seats), "weapons and tankers")
    for pilot, tanker, load in seats:
        capacity = payload(content, mission, pilot, tanker)
        flier = Flier(replace(pilot, flew_today=True), dict(load), dict(load), capacity, pilot.rating.awareness)
        mission.flight.append(flier)
    state.airborne = True
    return Phase.EVENT
