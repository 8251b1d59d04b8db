"""A Mission Event's choice."""

from collections.abc import Iterator

from rules.core.decisions import Decision, Form, Label, Orders, Question, Subject, Topic, of_kind
from rules.hornet.content import Content
from rules.hornet.effects import Choice
from rules.hornet.mission import Mission
from rules.hornet.orders import Choose
from rules.hornet.wording import describe_all


def open_choice(mission: Mission) -> Choice | None:
    effects = mission.frames[-1].effects
    return effects[0] if effects and isinstance(effects[0], Choice) else None


def card_decision(content: Content, mission: Mission) -> Decision | None:
    if (choice := open_choice(mission)) is None:
        return None
    frame = mission.frames[-1]
    branches = choice.options

    def describe(order: Choose) -> Label:
        return Label(branches[order.branch].label, describe_all(branches[order.branch].effects, content))

    def form() -> Form:
        candidates = [Choose(len(frame.effects), branch) for branch in range(len(branches))]
        yield Question(Topic.CARD, Subject("card", frame.card), "Your call", candidates, describe)

    def summary(orders: Orders) -> Iterator[str]:
        for order in of_kind(orders, Choose):
            yield describe_all(branches[order.branch].effects, content).removesuffix(".")

    return Decision("card", frame.card, "What does the flight do?", form, summary=summary)
