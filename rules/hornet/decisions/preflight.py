"""§7.0: the plan. Who flies, in what, with what, and from where."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial

from rules.core.decisions import (
    FLIGHT,
    Decision,
    Form,
    Label,
    Order,
    Orders,
    Question,
    Refusal,
    Subject,
    Topic,
    of_kind,
)
from rules.core.prose import counted, grouped, listed, signed_count
from rules.hornet.decisions import plan_aids
from rules.hornet.decisions.labels import area_label, names
from rules.hornet.mission.arming import Armoury, Load
from rules.hornet.mission.preflight import flight_of, flight_sizes, orders_for, size_adjustment, start_refusal
from rules.hornet.model.aircraft import Aviator, Hornet
from rules.hornet.model.areas import APPROACHES, PRE_APPROACHES, Area
from rules.hornet.model.content import BaseContent
from rules.hornet.model.mission import Mission
from rules.hornet.model.orders import Assign, FlightSize, Fly, Hang, Start
from rules.hornet.model.vocabulary import ARMING_ORDER, TIPS, WINGS, Slot, Store
from rules.hornet.model.wording import ratings, stores_tally

START_AREAS = (Area.AIR_COMBAT, *APPROACHES, *PRE_APPROACHES, Area.TARGET)
MAX_HORNETS = 12


def plan_decision(content: BaseContent, mission: Mission, last_plan: Orders = ()) -> Decision:
    return Decision(
        kind="plan",
        title="The plan",
        question="Who flies, and with what?" if mission.air_only else "Who flies, with what, and from where?",
        form=partial(_form, content, mission),
        canonical=partial(_canonical, mission),
        shortcuts=partial(plan_aids.shortcuts, content, mission, last_plan),
        remarks=partial(plan_aids.remarks, content, mission),
        summary=partial(_summary, mission),
    )


def _form(content: BaseContent, mission: Mission) -> Form:
    size = (yield _size_question(content, mission)).hornets
    armoury = Armoury(content, mission)
    aviators = {aviator.id: aviator for aviator in mission.setup.aviators}
    crew: list[Aviator] = []
    numbers: list[int] = []
    for seat in range(size):
        assign = yield _aviator_question(mission, seat, crew)
        crew.append(aviators[assign.aviator])
        subject = _seated(seat, crew[seat])
        fly = yield _airframe_question(mission, subject, seat, numbers)
        numbers.append(fly.number)
        load: dict[Slot, Store] = {}
        for slot in ARMING_ORDER:
            hang = yield Question(
                Topic.ARM,
                subject,
                slot.value.capitalize(),
                _hangs(seat, slot),
                partial(_store_label, content, mission),
                partial(_hang_refusal, armoury, load),
            )
            if hang.store:
                armoury.hang(load, slot, hang.store)
    for section in range(0 if mission.air_only else size // 2):
        pair = tuple(_seated(seat, crew[seat]) for seat in (2 * section, 2 * section + 1))
        yield Question(
            Topic.PLAN,
            FLIGHT,
            f"Start area of {listed(subject.name for subject in pair)}",
            [Start(section, area) for area in START_AREAS],
            lambda order: area_label(mission, order.area),
            lambda order: start_refusal(mission, order.area),
            group=pair,
        )


def _size_question(content: BaseContent, mission: Mission) -> Question:
    legal = flight_sizes(mission)
    suggested = mission.target.hornets

    def describe(order: FlightSize) -> Label:
        if not order.hornets:
            return Label(
                "Scrub the mission", signed_count(content.scoring.scrub, "Campaign Point"), aliases=("scrub", "0")
            )
        points = size_adjustment(mission, order.hornets)
        hint = signed_count(points, "Mission Point") if points else "the suggested size"
        return Label(counted(order.hornets, "Hornet"), hint, aliases=(str(order.hornets),))

    def refuse(order: FlightSize) -> Refusal | None:
        if not order.hornets or order.hornets in legal:
            return None
        if mission.target.set_piece and order.hornets != suggested:
            return Refusal(f"This set piece is flown by {suggested} Hornets.", "F.2")
        if order.hornets in (suggested, suggested - 2, suggested + 2):
            return Refusal(f"The squadron cannot put {order.hornets} Hornets in the air today.", "7.1")
        return Refusal(f"Send the suggested {suggested} Hornets, two more or two fewer.", "7.1")

    sizes = [*legal, *(size for size in range(MAX_HORNETS + 1) if size not in legal)]
    return Question(Topic.PLAN, FLIGHT, "Flight size", [FlightSize(size) for size in sizes], describe, refuse)


def _seated(seat: int, aviator: Aviator) -> Subject:
    return Subject(plan_aids.seat_id(seat), aviator.call_sign, owner=aviator.id)


def _aviator_question(mission: Mission, seat: int, crew: Sequence[Aviator]) -> Question:
    freshest = sorted(mission.setup.aviators, key=lambda aviator: (aviator.shaken, aviator.in_a_row))
    aviators = {aviator.id: aviator for aviator in freshest}
    taken = [aviator.id for aviator in crew]

    def describe(order: Assign) -> Label:
        aviator = aviators[order.aviator]
        tired = f"; {counted(aviator.in_a_row, 'mission')} in a row" if aviator.in_a_row else ""
        return Label(aviator.call_sign, ratings(aviator) + tired, warning="Shaken" if aviator.shaken else "")

    def refuse(order: Assign) -> Refusal | None:
        if order.aviator in taken:
            return Refusal(f"{aviators[order.aviator].call_sign} already has a Hornet in this flight.", "7.1")
        return None

    subject = Subject(plan_aids.seat_id(seat), f"Hornet {seat + 1}")
    prompt = f"Aviator (Section {seat // 2 + 1})"
    return Question(
        Topic.PLAN, subject, prompt, [Assign(seat, key) for key in aviators], describe, refuse, picks_subject=True
    )


def _airframe_question(mission: Mission, subject: Subject, seat: int, taken: Sequence[int]) -> Question:
    freshest = sorted(mission.setup.airframes, key=lambda airframe: airframe.in_a_row)
    in_a_row = {airframe.number: airframe.in_a_row for airframe in freshest}

    def describe(order: Fly) -> Label:
        worn = in_a_row[order.number]
        return Label(
            f"Hornet {order.number}",
            f"{counted(worn, 'mission')} in a row" if worn else "",
            aliases=(str(order.number),),
        )

    def refuse(order: Fly) -> Refusal | None:
        return Refusal(f"Hornet {order.number} already has an aviator.", "7.1") if order.number in taken else None

    return Question(Topic.PLAN, subject, "Airframe", [Fly(seat, number) for number in in_a_row], describe, refuse)


@cache
def _hangs(seat: int, slot: Slot) -> tuple[Hang, ...]:
    """The candidates for one slot. On a wingtip the Sidewinder is free, so it comes first and is the default."""
    stores = (*Store, None) if slot in TIPS else (None, *Store)
    return tuple(Hang(seat, slot, store) for store in stores)


def _hang_refusal(armoury: Armoury, load: Load, order: Hang) -> Refusal | None:
    return None if order.store is None else armoury.refusal(load, order.slot, order.store)


def _store_label(content: BaseContent, mission: Mission, order: Hang) -> Label:
    store = order.store
    if store is None:
        return Label("Empty", aliases=("none", "nothing"), idle=True)
    counter = content.stores[store]
    facts = [f"weight {0 if order.slot in TIPS else counter.weight}"]
    if counter.hits:
        facts += [f"hits on {'/'.join(map(str, counter.hits[-1]))}", f"range {len(counter.hits) - 1}"]
    return Label(store.label, ", ".join(facts), warning=plan_aids.useless(mission, store), aliases=counter.aliases)


def _canonical(mission: Mission, orders: Orders) -> Orders:
    """The plan in its standard form: seats in roster order, and each load packed to the left."""
    roster = [aviator.id for aviator in mission.setup.aviators]
    sections: dict[int, list[Hornet]] = {}
    for hornet in sorted(flight_of(mission, orders), key=lambda hornet: roster.index(hornet.aviator.id)):
        sections.setdefault(hornet.section, []).append(replace(hornet, stores=_packed(hornet.stores)))
    return orders_for(mission, [hornet for section in sections.values() for hornet in section])


def _packed(load: Load) -> dict[Slot, Store]:
    def on(slots: Sequence[Slot]) -> list[Store]:
        return sorted(load[slot] for slot in slots if slot in load)

    wings = sorted((on(wing) for wing in WINGS), key=lambda stores: (not stores, stores))
    places = [(TIPS, on(TIPS)), ((Slot.CENTRE,), on([Slot.CENTRE])), *zip(WINGS, wings, strict=True)]
    return {slot: store for slots, stores in places for slot, store in zip(slots, stores, strict=False)}


def _summary(mission: Mission, orders: Sequence[Order]) -> Iterator[str]:
    if not of_kind(orders, Assign):
        yield "Nobody flies"
        return
    flight = flight_of(mission, orders)
    by_area = grouped((str(seat), hornet.area.label) for seat, hornet in enumerate(flight))
    for area, seats in sorted(by_area, key=lambda group: group[0] == Area.AIR_COMBAT.label):
        hornets = [flight[int(seat)] for seat in seats]
        place = "" if mission.air_only else f"{area}: "
        yield f"{place}{names(hornets)} ({_loads(hornets)})"


def _loads(hornets: Sequence[Hornet]) -> str:
    """All the stores of some Hornets in words, those on the wingtips included."""
    loads = [sorted(hornet.stores.values()) for hornet in hornets]
    if not any(loads):
        return "unarmed"
    if all(load == loads[0] for load in loads):
        return f"each: {stores_tally(loads[0])}"
    return f"in all: {stores_tally(store for load in loads for store in load)}"
