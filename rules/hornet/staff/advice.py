"""The staff's advisor for each phase, and how it carries out standing orders."""

from collections.abc import Callable, Iterator
from functools import partial

from rules.core.decisions import Advice, Orders
from rules.hornet.mission import odds
from rules.hornet.mission.evasion import threatened
from rules.hornet.model.content import BaseContent
from rules.hornet.model.mission import Mission
from rules.hornet.model.phase import Phase
from rules.hornet.model.vocabulary import Threat
from rules.hornet.staff import cards, dogfighting, planning, routes, survival, targeting, visibility

THREATS = {Phase.EVADE_MIGS: Threat.MIGS, Phase.EVADE_SAMS: Threat.SAMS, Phase.EVADE_AAA: Threat.AAA}

ADVISORS: dict[Phase, Callable[[BaseContent, Mission], Iterator[Advice]]] = {
    Phase.PLAN: planning.plans,
    Phase.CARD: cards.choices,
    Phase.JOIN: routes.joins,
    Phase.MOVE: routes.moves,
    Phase.VISIBILITY: visibility.attack_runs,
    Phase.JETTISON: dogfighting.jettisons,
    Phase.WINGMEN: dogfighting.wingmen,
    Phase.ENGAGE: dogfighting.engagements,
    Phase.HARMS: targeting.harms,
    Phase.ATTACK: targeting.attacks,
    **{phase: partial(survival.evasions, threat) for phase, threat in THREATS.items()},
}


def no_orders(content: BaseContent, mission: Mission) -> Orders:
    """For a phase that never has a decision, or whose default answers the staff always keeps."""
    return ()


DECIDERS: dict[Phase, Callable[[BaseContent, Mission], Orders]] = {
    Phase.PLAN: planning.plan_orders,
    Phase.CARD: cards.choice_orders,
    Phase.JOIN: no_orders,
    Phase.MOVE: routes.move_orders,
    Phase.VISIBILITY: visibility.attack_run_orders,
    Phase.JETTISON: dogfighting.jettison_orders,
    Phase.WINGMEN: dogfighting.wingman_orders,
    Phase.ENGAGE: dogfighting.engagement_orders,
    Phase.HARMS: targeting.harm_orders,
    Phase.ATTACK: targeting.attack_orders,
    **{phase: partial(survival.evasion_orders, threat) for phase, threat in THREATS.items()},
}
"""The first advice's orders without its wording. They are empty where the phase has no decision to open with.

Play-outs take them for the default standing orders' too, so each default must agree with the advice.
"""


def obey(content: BaseContent, mission: Mission, choice: str) -> Orders:
    """The orders for the present phase under one choice of its standing order."""
    match choice:
        case "never":
            return ()
        case "always":
            threat = THREATS[mission.phase]
            return survival.evade(threatened(mission, threat), threat)
        case "pairs":
            return dogfighting.pair_up(mission)
        case "easiest":
            return dogfighting.pick_migs(content, mission, odds.hornet_fire_positions)
        case "dangerous":
            return dogfighting.pick_migs(content, mission, dogfighting.menaces)
        case _:
            return next(ADVISORS[mission.phase](content, mission)).orders
