"""Ground weapons given up without a roll: jettisoned, or spent to cover a rescue."""

from collections.abc import Iterator
from functools import partial

from rules.core.decisions import Decision, Form, Label, Orders, Question, Refusal, Topic
from rules.core.prose import percent, signed
from rules.core.rolls import chance, total_of
from rules.cthulhu import phobias, rescue, shots
from rules.cthulhu.arming import weight_of
from rules.cthulhu.content import Content
from rules.cthulhu.mission import Flier, Load, Mission
from rules.cthulhu.movement import spendings
from rules.cthulhu.orders import Spend
from rules.cthulhu.questions.labels import count_label, subject
from rules.cthulhu.questions.salvo import excess_refusal
from rules.cthulhu.state import Campaign
from rules.cthulhu.terms import Occasion, Power, Role, Status
from rules.cthulhu.wording import load_tally


def ground_weapons(content: Content, flier: Flier) -> Load:
    return {key: count for key, count in flier.load.items() if content.weapons[key].role is Role.GROUND}


def laden(content: Content, mission: Mission) -> list[Flier]:
    return [flier for flier in mission.flying if shots.laden_penalty(content, flier.load)]


def in_a_dogfight(mission: Mission, flier: Flier) -> bool:
    here = (enemy for enemy in mission.enemies if enemy.area is flier.area)
    return any(shots.is_bandit(enemy) or enemy.card.power is Power.SUMMON for enemy in here)


def rescuers(mission: Mission) -> list[Flier]:
    return [flier for flier in mission.flying if phobias.status(mission, flier) is not Status.UNFIT]


def _spends(flier: Flier, occasion: Occasion, key: str) -> list[Spend]:
    return [Spend(flier.pilot.id, occasion, key, count) for count in range(flier.load[key] + 1)]


def _excess(content: Content, flier: Flier, counters: int, order: Spend) -> Refusal | None:
    return excess_refusal(content, flier, counters + order.count)


def _summary(content: Content, mission: Mission, verb: str, orders: Orders) -> Iterator[str]:
    spent = spendings(orders)
    for pilot, load in spent.items():
        yield f"{mission.flier(pilot).name} {verb} {load_tally(content, load)}"
    if not spent:
        yield "Nothing is given up"


def jettison_decision(content: Content, state: Campaign) -> Decision | None:
    mission = state.current
    if not (fliers := laden(content, mission)):
        return None

    def describe(kept: Load, order: Spend) -> Label:
        penalty = shots.laden_penalty(content, kept | {order.weapon: kept[order.weapon] - order.count})
        return count_label(order.count, content.weapons[order.weapon].name, f"{signed(penalty)} in a dogfight")

    def form() -> Form:
        for flier in fliers:
            kept, counters = ground_weapons(content, flier), 0
            for key in kept:
                prompt = f"Jettison {content.weapons[key].name}"
                candidates = _spends(flier, Occasion.JETTISON, key)
                refusal = partial(_excess, content, flier, counters)
                order = yield Question(Topic.ARM, subject(flier), prompt, candidates, partial(describe, kept), refusal)
                counters += order.count
                kept = kept | {key: kept[key] - order.count}

    matters = any(in_a_dogfight(mission, flier) for flier in fliers)
    summary = partial(_summary, content, mission, "jettisons")
    return Decision(
        "jettison",
        "Jettison",
        "Does anyone drop his bombs to dogfight, before the shooting starts?",
        form,
        matters,
        "jettison",
        summary=summary,
    )


def rescue_decision(content: Content, state: Campaign) -> Decision | None:
    mission = state.current
    if not (downed := rescue.awaiting_rescue(mission)):
        return None

    def describe(weight: int, order: Spend) -> Label:
        total = weight + weight_of(content, {order.weapon: order.count})
        found = chance(content.rescue.late, total_of(rescue.modifiers(content, mission, downed[0], total)))
        label = count_label(order.count, content.weapons[order.weapon].name)
        return label._replace(odds=f"{percent(found)} to find him")

    def form() -> Form:
        weight = 0
        for flier in rescuers(mission):
            counters = 0
            for key in ground_weapons(content, flier):
                order = yield Question(
                    Topic.ATTACK,
                    subject(flier),
                    f"Cover with {content.weapons[key].name}",
                    _spends(flier, Occasion.RESCUE, key),
                    partial(describe, weight),
                    partial(_excess, content, flier, counters),
                )
                counters += order.count
                weight += weight_of(content, {key: order.count})

    title, question = f"The search for {downed[0].name}", "Which ground weapons cover the rescue?"
    summary = partial(_summary, content, mission, "covers with")
    return Decision("rescue", title, question, form, standing_order="rescue", summary=summary)
