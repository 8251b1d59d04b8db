"""Which ground weapons to jettison."""

from functools import partial

from rules.core.decisions import Decision, Form, Label, Question, Topic
from rules.core.prose import signed
from rules.cthulhu.decisions.labels import count_label, subject
from rules.cthulhu.decisions.spending import spend_options, spend_refusal, spending_summary
from rules.cthulhu.mission import shots
from rules.cthulhu.mission.jettison import in_a_dogfight, penalised_fliers
from rules.cthulhu.mission.spending import ground_weapons
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.mission import Load
from rules.cthulhu.model.orders import Spend
from rules.cthulhu.model.state import Campaign
from rules.cthulhu.model.vocabulary import Occasion


def jettison_decision(content: Content, state: Campaign) -> Decision | None:
    mission = state.current
    if not (fliers := penalised_fliers(content, mission)):
        return None

    def describe(kept: Load, order: Spend) -> Label:
        penalty = shots.dogfight_penalty(content, kept | {order.weapon: kept[order.weapon] - order.count})
        hint = f"{signed(penalty)} in a dogfight"
        label = count_label(order.count, content.weapons[order.weapon].name, hint)
        return label._replace(text=f"Drop {label.text}") if order.count else label._replace(hint=f"Keeps them: {hint}")

    def form() -> Form:
        for flier in fliers:
            kept, counters = ground_weapons(content, flier), 0
            for key in kept:
                prompt = f"Jettison {content.weapons[key].name}"
                candidates = spend_options(flier, Occasion.JETTISON, key)
                refusal = partial(spend_refusal, content, flier, counters)
                order = yield Question(Topic.ARM, subject(flier), prompt, candidates, partial(describe, kept), refusal)
                counters += order.count
                kept = kept | {key: kept[key] - order.count}

    matters = any(in_a_dogfight(mission, flier) for flier in fliers)
    summary = partial(spending_summary, content, mission, "jettisons")
    return Decision(
        "jettison",
        "Jettison",
        "Does anyone drop his bombs to dogfight, before the shooting starts?",
        form,
        matters,
        "jettison",
        summary=summary,
        only_wastes=not matters,
    )
