"""A Mission Event's choice."""

from collections.abc import Iterator

from rules.core.decisions import Decision, Form, Label, Orders, Question, Subject, Topic, of_kind
from rules.hornet.model.content import BaseContent
from rules.hornet.model.effects import Branch, Choice, Dogfight, MoreMigs
from rules.hornet.model.mission import Mission
from rules.hornet.model.orders import Choose
from rules.hornet.model.wording import describe_all


def open_choice(mission: Mission) -> Choice | None:
    effects = mission.frames[-1].effects
    return effects[0] if effects and isinstance(effects[0], Choice) else None


def _as_flown(mission: Mission, branch: Branch) -> Branch:
    """A branch with its enemy aircraft replaced by those that this campaign's enemy flies."""
    swaps = mission.setup.enemy.migs
    effects = [
        effect.model_copy(update={"enemies": tuple(swaps.get(kind, kind) for kind in effect.enemies)})
        if isinstance(effect, Dogfight | MoreMigs)
        else effect
        for effect in branch.effects
    ]
    return branch.model_copy(update={"effects": tuple(effects)})


def card_decision(content: BaseContent, mission: Mission) -> Decision | None:
    if (choice := open_choice(mission)) is None:
        return None
    frame = mission.frames[-1]
    branches = [_as_flown(mission, branch) for branch in choice.options]

    def describe(order: Choose) -> Label:
        return Label(branches[order.branch].label, describe_all(branches[order.branch].effects, content))

    def form() -> Form:
        candidates = [Choose(len(frame.effects), branch) for branch in range(len(branches))]
        yield Question(Topic.CARD, Subject("card", frame.card), "Your call", candidates, describe)

    def summary(orders: Orders) -> Iterator[str]:
        for order in of_kind(orders, Choose):
            yield describe_all(branches[order.branch].effects, content).removesuffix(".")

    return Decision("card", frame.card, "What does the flight do?", form, summary=summary)
