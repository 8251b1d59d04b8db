"""For each phase, the choices of one aviator and the way that the staff's jets fit in."""

from collections.abc import Callable, Iterator
from functools import partial

from rules.core.decisions import Advice, Decision, Orders
from rules.core.referee import completed
from rules.hornet.mission.optional_rules import PilotAdvisor
from rules.hornet.model.content import BaseContent
from rules.hornet.model.mission import Mission
from rules.hornet.model.phase import Phase
from rules.hornet.staff import targeting
from rules.hornet.staff.advice import THREATS
from rules.hornet.staff.pilots import attacks, dogfights, evasion, loads, moves

PILOT_ADVISORS: dict[Phase, PilotAdvisor] = {
    Phase.MOVE: moves.moves,
    Phase.VISIBILITY: moves.attack_runs,
    Phase.JETTISON: dogfights.jettisons,
    Phase.WINGMEN: dogfights.wingmen,
    Phase.ENGAGE: dogfights.engagements,
    Phase.HARMS: attacks.harms,
    Phase.ATTACK: attacks.attacks,
    **dict.fromkeys(THREATS, evasion.evasions),
}
"""For the phases in flight."""

_FITTERS: dict[Phase, Callable[[BaseContent, Mission, Orders, Orders], Orders]] = {
    Phase.PLAN: loads.rearmed,
    Phase.MOVE: moves.other_routes,
    Phase.WINGMEN: dogfights.other_wingmen,
    Phase.ENGAGE: dogfights.other_migs,
    Phase.HARMS: partial(attacks.other_aims, targeting.harms),
    Phase.ATTACK: partial(attacks.other_aims, targeting.attacks),
}
_NOT_SHAPED_BY_PILOTS = (Phase.PLAN, Phase.CARD, Phase.JOIN, Phase.RESCUE)
"""No aviator's order comes before these in a vote, or they are the squadron's to answer."""


def fit(
    content: BaseContent, mission: Mission, decision: Decision, advice: Iterator[Advice], draft: Orders, fixed: Orders
) -> Orders:
    """The staff's answers to the open decision. `advice` is its own, for the mission as it stands."""
    asked = {order.key for order in completed(decision, [*draft, *fixed])}
    changes = [order for order in fixed if order not in draft]
    # The draft was made for a position that a change in another decision of the vote may have done away with.
    if mission.phase not in _NOT_SHAPED_BY_PILOTS and any(order.key not in asked for order in changes):
        draft = next(advice).orders
    draft = completed(decision, draft)
    if mission.phase in _FITTERS and any(order.key in asked and order not in draft for order in fixed):
        return _FITTERS[mission.phase](content, mission, draft, fixed)
    return draft
