"""The staff's advisor for each phase, and how it carries out standing orders."""

from collections.abc import Callable, Iterator

from rules.core.decisions import Advice, Orders
from rules.core.referee import completed
from rules.cthulhu.decisions.attacks import attack_decision, foes_of, number_of
from rules.cthulhu.mission.attacks import STEPS, salvos
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.orders import Evade, NextAttacker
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
    targeting,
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


def decide(content: Content, state: Campaign) -> Orders:
    """The orders of the first advice. In the phases that come most often, its wording is not worked out."""
    match state.phase:
        case Phase.FAST | Phase.SLOW:
            return targeting.fire_orders(content, state.current, STEPS[state.phase], targeting.BEST_SHOTS)
        case Phase.ENEMY:
            worst = reactions.worst_attacker(state.current)
            return () if worst is None else [NextAttacker(worst)]
        case Phase.SUPPRESS:
            return reactions.suppression(content, state.current)
        case Phase.EVADE:
            return [Evade(flier.pilot.id, True) for flier in reactions.evaders(content, state.current)]
        case Phase.ENTRY:
            return movement.entry_orders(routes.arriving(content, state.current, to_fight=True))
        case Phase.PLAN:
            return planning.best_plan(content, state)
        case _:
            return next(advise(content, state)).orders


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
            return decide(content, state)


def _as_declared(content: Content, state: Campaign) -> Orders:
    """What is still legal of the step's orders. A pilot whose foe is already destroyed holds his fire."""
    mission = state.current
    fired = [flier.pilot.id for flier in mission.flight if flier.has_fired]
    waiting = [order for order in mission.declared if order.pilot not in fired]
    foes = {shot.foe for salvo in salvos(waiting).values() for shot in salvo}
    if not foes:
        return ()
    if foes <= {number_of(foe) for foe in foes_of(mission)}:
        return waiting
    return completed(attack_decision(content, state), mission.declared)
