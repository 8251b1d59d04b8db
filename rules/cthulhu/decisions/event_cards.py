"""Choosing among an Event's options."""

from collections.abc import Iterator
from functools import partial

from rules.core.decisions import Decision, Form, Label, Orders, Question, Subject, Topic, of_kind
from rules.cthulhu.mission.event_cards import branch_of, candidates, choice_refusal, choices
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.orders import Choose
from rules.cthulhu.model.state import Campaign
from rules.cthulhu.model.wording import describe_all, stress_and_phobia


def card_decision(content: Content, state: Campaign) -> Decision | None:
    mission = state.current
    if mission.happening is None or not mission.happening.may_offer_a_choice or len(choices(content, state)) < 2:
        return None
    name = mission.happening.name

    def describe(order: Choose) -> Label:
        branch = branch_of(mission, order)
        if order.pilot is None:
            return Label(branch.label, describe_all(branch.effects))
        pilot = mission.flier(order.pilot).pilot
        return Label(
            f"{branch.label}: {pilot.name}", f"{describe_all(branch.effects, 'He')} Now {stress_and_phobia(pilot)}."
        )

    def form() -> Form:
        refusal = partial(choice_refusal, content, state)
        yield Question(Topic.CARD, Subject("card", name), "Your call", candidates(mission), describe, refusal)

    def summary(orders: Orders) -> Iterator[str]:
        for order in of_kind(orders, Choose):
            chosen = mission.flier(order.pilot).name if order.pilot else ""
            yield describe_all(branch_of(mission, order).effects, chosen).removesuffix(".")

    return Decision("card", name, "What does the flight do?", form, summary=summary)
