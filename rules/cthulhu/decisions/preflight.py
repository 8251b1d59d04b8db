"""The plan: who flies, and with what."""

from collections.abc import Iterator, Sequence
from functools import partial

from rules.core.decisions import Decision, Form, Label, Order, Orders, Question, Refusal, Remark, Subject, Topic
from rules.core.prose import counted
from rules.cthulhu.decisions.labels import count_label, pilot_label
from rules.cthulhu.mission import arming, phobias, shots
from rules.cthulhu.mission.arming import WeaponSupply
from rules.cthulhu.mission.preflight import (
    FlightSeat,
    duty_refusal,
    fit_to_fight,
    is_support,
    orders_for,
    seat_cost,
    seats_of,
)
from rules.cthulhu.mission.shots import average_hits_of_load
from rules.cthulhu.mission.weapon_charts import chart_against
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.mission import Flier, Mission
from rules.cthulhu.model.orders import Arm, Assign, Refuel
from rules.cthulhu.model.pilots import Pilot
from rules.cthulhu.model.state import Campaign
from rules.cthulhu.model.vocabulary import Occasion, Role
from rules.cthulhu.model.wording import aircraft_name, load_tally, weapon_facts


def plan_decision(content: Content, state: Campaign) -> Decision:
    return Decision(
        kind="plan",
        title="The plan",
        question="Who flies, and with what?",
        form=partial(_form, content, state),
        canonical=partial(_canonical, content, state),
        remarks=partial(_remarks, content, state),
        summary=partial(_summary, content, state),
    )


def seat_subject_id(seat: int) -> str:
    return f"seat.{seat}"


def _form(content: Content, state: Campaign) -> Form:
    mission = state.current
    supply = WeaponSupply.of(content, state)
    crew: list[Pilot] = []
    for seat in range(mission.target.aircraft + 1):
        order = yield _pilot_question(content, state, seat, tuple(crew))
        if order.pilot is not None:
            crew.append(state.pilot(order.pilot))
            yield from _arming(content, mission, supply, seat, crew[-1])


def _pilot_question(content: Content, state: Campaign, seat: int, crew: Sequence[Pilot]) -> Question:
    mission = state.current
    extra = seat == mission.target.aircraft
    pilots = sorted((one for one in state.serving if is_support(content, one) == extra), key=lambda one: one.stress)

    def describe(order: Assign) -> Label:
        if order.pilot is None:
            return Label("Nobody", aliases=("none", "empty"), idle=True)
        return pilot_label(content, state.pilot(order.pilot))

    def refuse(order: Assign) -> Refusal | None:
        if order.pilot is None:
            needed = not seat and fit_to_fight(content, state, mission)
            return Refusal("The Target is chosen, so somebody must fly.", "Days") if needed else None
        pilot = state.pilot(order.pilot)
        if any(other.id == pilot.id for other in crew):
            return Refusal(f"{pilot.name} is already in this flight.", "Days")
        return duty_refusal(content, mission, pilot) or phobias.company_refusal(content, pilot, crew)

    subject = Subject(seat_subject_id(seat), "Support aircraft" if extra else f"Aircraft {seat + 1}")
    candidates = [Assign(seat, None), *(Assign(seat, pilot.id) for pilot in pilots)]
    return Question(Topic.PLAN, subject, "Pilot", candidates, describe, refuse, picks_subject=True)


def _arming(content: Content, mission: Mission, supply: WeaponSupply, seat: int, pilot: Pilot) -> Form:
    subject = Subject(seat_subject_id(seat), pilot.name, owner=pilot.id)

    def describe_fuel(order: Refuel) -> Label:
        hint = f"{arming.payload(content, mission, pilot, order.tanker)} Weight Points"
        if order.tanker:
            return Label("Tanker priority", f"{hint}, {content.costs.tanker} SO", aliases=("tanker",))
        return Label("No tanker", hint, idle=True)

    tanker = False
    if arming.needs_fuel(content, mission, pilot):
        cost_too_high = supply.cost_refusal(content.costs.tanker)
        fuels = [Refuel(seat, False), Refuel(seat, True)]
        order = yield Question(
            Topic.ARM, subject, "Fuel", fuels, describe_fuel, lambda order: cost_too_high if order.tanker else None
        )
        tanker = order.tanker
        supply.so -= content.costs.tanker * tanker
    room = capacity = arming.payload(content, mission, pilot, tanker)
    for key in arming.carriable(content, pilot.aircraft, mission.year):
        weapon = content.weapons[key]
        limit = min(capacity // weapon.weight, weapon.counters)
        order = yield Question(
            Topic.ARM,
            subject,
            weapon.name,
            [Arm(seat, key, count) for count in range(limit + 1)],
            partial(_arm_label, content, mission, supply.campaign, pilot),
            partial(_arm_refusal, supply, room),
        )
        supply.take(key, order.count)
        room -= weapon.weight * order.count


def _arm_refusal(supply: WeaponSupply, room: int, order: Arm) -> Refusal | None:
    return supply.refusal(order.weapon, order.count, room)


def _arm_label(content: Content, mission: Mission, campaign: str, pilot: Pilot, order: Arm) -> Label:
    weapon = content.weapons[order.weapon]
    cost = arming.price(content, campaign, order.weapon) * order.count
    facts = [f"{weapon.weight * order.count} WP"]
    if cost:
        facts.append(f"{cost} SO")
    facts.append(weapon_facts(weapon))
    odds = ""
    if order.weapon in chart_against(content, mission, None) and not weapon.nuclear:
        flier = Flier(pilot, armed={}, load={}, payload=0, awareness=0)
        hits = sum(shots.hit_chances(content, mission, flier, order.weapon, None, Occasion.FAST))
        odds = f"{hits * order.count:.1f} hits expected"
    return count_label(order.count, weapon.name, ", ".join(facts), odds, _why_useless(content, mission, order.weapon))


def _why_useless(content: Content, mission: Mission, key: str) -> str:
    """Why this weapon is of no use on this mission; empty if it has a use."""
    weapon = content.weapons[key]
    if weapon.role is Role.POD and not any(content.counters[counter].cultist for counter in mission.cup):
        return "" if any(site.card.cultist for site in mission.enemies) else "No Cultists here for it to work on"
    charts = (chart_against(content, mission, foe) for foe in (None, *mission.enemies))
    if weapon.role is Role.GROUND and not any(key in chart for chart in charts):
        return "Nothing here that it can attack"
    return ""


def _canonical(content: Content, state: Campaign, orders: Orders) -> list[Order]:
    """The same plan with its seats in roster order, and the empty ones last."""
    roster = [pilot.id for pilot in state.pilots]
    seats = sorted(seats_of(state, orders).values(), key=lambda seat: roster.index(seat.pilot.id))
    return orders_for(content, state.current, seats)


def _remarks(content: Content, state: Campaign, orders: Orders) -> Iterator[Remark]:
    mission, by_number = state.current, seats_of(state, orders)
    for number, seat in by_number.items():
        subject_id = seat_subject_id(number)
        if capacity := arming.payload(content, mission, seat.pilot, seat.tanker):
            yield Remark(subject_id, f"{arming.weight_of(content, seat.load)} of {capacity} Weight Points.")
        for key in seat.load:
            if reason := _why_useless(content, mission, key):
                yield Remark(subject_id, f"{content.weapons[key].name}: {reason}.", warning=True, replaces=reason)
    seats = list(by_number.values())
    yield Remark("", f"Leaves {state.log.so - _cost(content, state, seats)} of {state.log.so} SO.")
    if not mission.target.objective and _hits_expected(content, mission, seats) < mission.hits_needed:
        yield Remark("", f"On average these weapons fall short of the {mission.hits_needed} hits needed.", warning=True)


def _hits_expected(content: Content, mission: Mission, seats: Sequence[FlightSeat]) -> float:
    return sum(average_hits_of_load(content, mission, seat.load) for seat in seats)


def _cost(content: Content, state: Campaign, seats: Sequence[FlightSeat]) -> int:
    return sum(seat_cost(content, state, seat) for seat in seats)


def _summary(content: Content, state: Campaign, orders: Orders) -> Iterator[str]:
    seats = list(seats_of(state, orders).values())
    yield ", ".join(_firepower(content, state, seats)) if seats else "Nobody flies"
    for seat in seats:
        unarmed = f"unarmed {aircraft_name(content.aircraft[seat.pilot.aircraft])}"
        yield f"{seat.pilot.name}: {load_tally(content, seat.load) or unarmed}"


def _firepower(content: Content, state: Campaign, seats: Sequence[FlightSeat]) -> Iterator[str]:
    """The plan's strength and cost, for someone who does not know the weapons by name."""
    mission = state.current
    weapons = [content.weapons[key] for seat in seats for key, count in seat.load.items() for _ in range(count)]
    if any(weapon.nuclear for weapon in weapons):
        yield "A nuclear bomb"
    elif mission.target.objective:
        yield f"{len(seats)} aircraft"
    else:
        yield f"Weapons for about {counted(round(_hits_expected(content, mission, seats)), 'hit')}"
    yield counted(sum(weapon.role is Role.AIR for weapon in weapons), "air-to-air missile")
    yield f"{_cost(content, state, seats)} SO"
