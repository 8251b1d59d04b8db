"""Which ground weapons to spend on a rescue."""

from functools import partial

from rules.core.decisions import Decision, Form, Label, Question, Subject, Topic
from rules.core.prose import percent
from rules.core.rolls import chance, total_of
from rules.cthulhu.decisions.labels import count_label
from rules.cthulhu.decisions.spending import spend_options, spend_refusal, spending_summary
from rules.cthulhu.mission import rescue
from rules.cthulhu.mission.arming import weight_of
from rules.cthulhu.mission.rescue import rescuers
from rules.cthulhu.mission.spending import ground_weapons
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.orders import Spend
from rules.cthulhu.model.state import Campaign
from rules.cthulhu.model.vocabulary import Occasion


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
                prompt = f"Cover with {content.weapons[key].name}"
                order = yield Question(
                    Topic.ATTACK,
                    # No pilot owns it, so that a player who is down has a say.
                    Subject(flier.pilot.id, flier.name),
                    prompt,
                    spend_options(flier, Occasion.RESCUE, key),
                    partial(describe, weight),
                    partial(spend_refusal, content, flier, counters),
                    action=prompt,
                )
                counters += order.count
                weight += weight_of(content, {key: order.count})

    title, question = f"The search for {downed[0].name}", "Which ground weapons cover the rescue?"
    summary = partial(spending_summary, content, mission, "covers with")
    return Decision("rescue", title, question, form, standing_order="rescue", summary=summary)
