"""The staff's advisor for each phase, and the standing orders."""

from collections.abc import Callable, Iterator
from functools import partial

from rules.core.decisions import Advice, Orders
from rules.core.standing import AS_ADVISED, StandingOrder
from rules.hornet.mission.evasion import threatened
from rules.hornet.model.content import BaseContent
from rules.hornet.model.mission import Mission
from rules.hornet.model.phase import Phase
from rules.hornet.model.vocabulary import Threat
from rules.hornet.staff import dogfighting, planning, routes, survival, targeting

THREATS = {Phase.EVADE_MIGS: Threat.MIGS, Phase.EVADE_SAMS: Threat.SAMS, Phase.EVADE_AAA: Threat.AAA}

ADVISORS: dict[Phase, Callable[[BaseContent, Mission], Iterator[Advice]]] = {
    Phase.PLAN: planning.plans,
    Phase.CARD: survival.card_choices,
    Phase.JOIN: routes.joins,
    Phase.MOVE: routes.moves,
    Phase.VISIBILITY: targeting.visibility,
    Phase.JETTISON: dogfighting.jettisons,
    Phase.WINGMEN: dogfighting.wingmen,
    Phase.ENGAGE: dogfighting.engagements,
    Phase.HARMS: targeting.harms,
    Phase.ATTACK: targeting.attacks,
    **{phase: partial(survival.evasions, threat) for phase, threat in THREATS.items()},
}

_EVASION = {**AS_ADVISED, "always": "Always evade", "never": "Never evade"}

STANDING_ORDERS = (
    StandingOrder(
        "engagements", "Choosing MiGs", {**AS_ADVISED, "easiest": "Easiest kill", "dangerous": "Most dangerous"}
    ),
    StandingOrder("wingmen", "Wingmen", {**AS_ADVISED, "pairs": "Always fight in pairs", "never": "Never"}),
    StandingOrder("evade-migs", "Evading MiGs", _EVASION),
    StandingOrder("evade-sams", "Evading SAMs", _EVASION),
    StandingOrder("evade-aaa", "Evading AAA", _EVASION),
    StandingOrder("spare-harms", "HARMs with no SAM in the way", AS_ADVISED),
    StandingOrder("egress", "Getting out", AS_ADVISED),
    StandingOrder("first-jettison", "Jettison in Step 1", {"never": "Keep everything"}, at_full_pace=True),
)


def advise(content: BaseContent, mission: Mission) -> Iterator[Advice]:
    return ADVISORS[mission.phase](content, mission)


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
            return dogfighting.pick_migs(content, mission, dogfighting.ease)
        case "dangerous":
            return dogfighting.pick_migs(content, mission, dogfighting.menace)
        case _:
            return next(advise(content, mission)).orders
