"""For each phase, a pilot's options and the way that the staff's jets fit in."""

from collections.abc import Callable, Iterator

from rules.core.decisions import Advice, Orders
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.mission import Flier
from rules.cthulhu.model.state import Campaign, Phase
from rules.cthulhu.staff.pilots import attacks, loadouts, movement, reactions

IN_FLIGHT: dict[Phase, Callable[[Content, Campaign, Flier, Orders], Iterator[Advice]]] = {
    Phase.ENTRY: movement.altitudes,
    Phase.JETTISON: reactions.jettisons,
    Phase.FAST: attacks.attacks,
    Phase.SUPPRESS: attacks.suppressions,
    Phase.EVADE: reactions.evasions,
    Phase.SLOW: attacks.attacks,
    Phase.MOVE: movement.moves,
}
FITTERS: dict[Phase, Callable[[Content, Campaign, Orders, Orders], Orders]] = {
    Phase.PLAN: loadouts.fit,
    Phase.FAST: attacks.fit,
    Phase.SLOW: attacks.fit,
    Phase.MOVE: movement.fit,
}


def advise_pilot(content: Content, state: Campaign, pilot: str, draft: Orders) -> Iterator[Advice]:
    if state.phase is Phase.PLAN:
        yield from loadouts.loadouts(content, state, pilot, draft)
    elif state.phase in IN_FLIGHT:
        for flier in state.current.flying:
            if flier.pilot.id == pilot:
                yield from IN_FLIGHT[state.phase](content, state, flier, draft)


def fit(content: Content, state: Campaign, draft: Orders, fixed: Orders) -> Orders:
    return FITTERS[state.phase](content, state, draft, fixed) if state.phase in FITTERS else draft
