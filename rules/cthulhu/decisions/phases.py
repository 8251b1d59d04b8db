"""Which decision opens which phase."""

from collections.abc import Callable

from rules.core.decisions import Decision
from rules.cthulhu.decisions import (
    attacks,
    days,
    event_cards,
    jettison,
    movement,
    preflight,
    reactions,
    replacements,
    rescue,
    squadron,
)
from rules.cthulhu.decisions.placement import entry_decision
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.state import Campaign, Phase

DECISIONS: dict[Phase, Callable[[Content, Campaign], Decision | None]] = {
    Phase.MUSTER: squadron.squadron_decision,
    Phase.TASKING: days.tasking_decision,
    Phase.PLAN: preflight.plan_decision,
    Phase.CARD: event_cards.card_decision,
    Phase.ENTRY: entry_decision,
    Phase.JETTISON: jettison.jettison_decision,
    Phase.FAST: attacks.attack_decision,
    Phase.ENEMY: reactions.next_attacker_decision,
    Phase.SUPPRESS: reactions.suppress_decision,
    Phase.EVADE: reactions.evade_decision,
    Phase.SLOW: attacks.attack_decision,
    Phase.MOVE: movement.move_decision,
    Phase.WITHDRAW: movement.withdraw_decision,
    Phase.RESCUE: rescue.rescue_decision,
    Phase.REPLACEMENT: replacements.replacement_decision,
}
