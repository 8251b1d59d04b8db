"""The altitude at which each aircraft starts."""

from collections.abc import Iterator
from functools import partial

from rules.core.decisions import Decision, Form, Label, Orders, Question, Refusal, Topic, of_kind
from rules.cthulhu.decisions.labels import grouped_by_action, place_hint, place_warning, subject
from rules.cthulhu.mission import phobias
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.mission import Flier
from rules.cthulhu.model.orders import Enter
from rules.cthulhu.model.state import Campaign
from rules.cthulhu.model.vocabulary import Altitude


def entry_decision(content: Content, state: Campaign) -> Decision:
    mission = state.current

    def describe(flier: Flier, order: Enter) -> Label:
        hint = place_hint(mission, flier.area, order.altitude)
        return Label(order.altitude.label, hint, warning=place_warning(flier.pilot, order.altitude))

    def refuse(flier: Flier, order: Enter) -> Refusal | None:
        return phobias.altitude_refusal(flier.pilot, order.altitude)

    def form() -> Form:
        for flier in mission.flying:
            candidates = [Enter(flier.pilot.id, altitude) for altitude in Altitude]
            prompt = f"Altitude in the {flier.area.brief}"
            yield Question(
                Topic.MOVE, subject(flier), prompt, candidates, partial(describe, flier), partial(refuse, flier)
            )

    def summary(orders: Orders) -> Iterator[str]:
        return grouped_by_action(
            ((mission.flier(one.pilot).name, one.altitude.label) for one in of_kind(orders, Enter)), ": "
        )

    return Decision(
        "entry", "Altitude", "Does each aircraft come in High or Low?", form, standing_order="altitude", summary=summary
    )
