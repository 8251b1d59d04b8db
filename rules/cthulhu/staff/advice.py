"""The staff's advisor for each phase, and how it carries out standing orders."""

from collections.abc import Callable, Iterator

from rules.core.decisions import Advice, Orders
from rules.core.referee import completed
from rules.cthulhu.decisions.attacks import attack_decision
from rules.cthulhu.mission.attacks import salvos
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.state import Campaign, Phase
from rules.cthulhu.model.vocabulary import Altitude
from rules.cthulhu.staff import (
    attacks,
    days,
    event_choices,
    jettison,
    movement,
    planning,
    reactions,
    rescue,
    routes,
    squadron,
)

ADVISORS: dict[Phase, Callable[[Content, Campaign], Iterator[Advice]]] = {
    Phase.MUSTER: squadron.squadrons,
    Phase.TASKING: days.taskings,
    Phase.PLAN: planning.plans,
    Phase.CARD: event_choices.card_choices,
    Phase.ENTRY: movement.entries,
    Phase.JETTISON: jettison.jettisons,
    Phase.FAST: attacks.attacks,
    Phase.ENEMY: reactions.next_attackers,
    Phase.SUPPRESS: reactions.suppressions,
    Phase.EVADE: reactions.evasions,
    Phase.SLOW: attacks.attacks,
    Phase.MOVE: movement.moves,
    Phase.WITHDRAW: movement.withdrawals,
    Phase.RESCUE: rescue.rescues,
    Phase.REPLACEMENT: squadron.replacement_pilots,
}


def advise(content: Content, state: Campaign) -> Iterator[Advice]:
    return ADVISORS[state.phase](content, state)


def obey(content: Content, state: Campaign, choice: str) -> Orders:
    """The orders that a standing order's choice gives in the present phase."""
    match choice:
        case "never":
            return ()
        case "always" if state.phase is Phase.EVADE:
            return reactions.evade_all(state.current)
        case "always":
            return reactions.suppression(content, state.current, at_any_cost=True)
        case "high" | "low":
            return routes.enter_at(state.current, Altitude(choice))
        case "keep":
            return _as_declared(content, state)
        case _:
            return next(advise(content, state)).orders


def _as_declared(content: Content, state: Campaign) -> Orders:
    """What is still legal of the step's orders. A pilot whose foe is already destroyed holds his fire."""
    mission = state.current
    if all(mission.flier(pilot).has_fired for pilot in salvos(mission.declared)):
        return ()
    return completed(attack_decision(content, state), mission.declared)
