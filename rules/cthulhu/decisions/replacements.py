"""Choosing a Replacement Pilot, when none is left who flies the lost pilot's aircraft."""

from collections.abc import Iterator

from rules.core.decisions import Decision, Form, Label, Orders, Question, Topic, of_kind
from rules.cthulhu.campaign import replacements
from rules.cthulhu.decisions.labels import SQUADRON
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.orders import Recruit
from rules.cthulhu.model.state import Campaign


def replacement_decision(content: Content, state: Campaign) -> Decision | None:
    if not replacements.replacements_due(content, state):
        return None
    anyone, alike = replacements.reserves(content, state)
    if alike:
        return None
    lost = state.pilot(state.vacancies[0])

    def describe(order: Recruit) -> Label:
        card = content.pilots[order.pilot]
        return Label(card.call_sign, content.aircraft[card.aircraft].name)

    def form() -> Form:
        candidates = [Recruit(lost.id, pilot) for pilot in anyone]
        yield Question(Topic.PLAN, SQUADRON, f"In place of {lost.name}", candidates, describe)

    def summary(orders: Orders) -> Iterator[str]:
        for order in of_kind(orders, Recruit):
            yield f"{describe(order).text} ({describe(order).hint}) replaces {lost.name}"

    return Decision("recruit", "A replacement", "Who is sent for?", form, standing_order="recruit", summary=summary)
