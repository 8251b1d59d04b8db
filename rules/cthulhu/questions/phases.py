"""Which decision opens which phase."""

from collections.abc import Callable

from rules.core.decisions import Decision
from rules.cthulhu.content import Content
from rules.cthulhu.questions import attack, cards, flying, muster, plan, reactions, stores, tasking
from rules.cthulhu.state import Campaign, Phase

DECISIONS: dict[Phase, Callable[[Content, Campaign], Decision | None]] = {
    Phase.MUSTER: muster.muster_decision,
    Phase.TASKING: tasking.tasking_decision,
    Phase.PLAN: plan.plan_decision,
    Phase.CARD: cards.card_decision,
    Phase.ENTRY: flying.entry_decision,
    Phase.JETTISON: stores.jettison_decision,
    Phase.FAST: attack.attack_decision,
    Phase.ENEMY: reactions.order_decision,
    Phase.SUPPRESS: reactions.suppress_decision,
    Phase.EVADE: reactions.evade_decision,
    Phase.SLOW: attack.attack_decision,
    Phase.MOVE: flying.move_decision,
    Phase.WITHDRAW: flying.withdraw_decision,
    Phase.RESCUE: stores.rescue_decision,
    Phase.REPLACEMENT: muster.recruit_decision,
}
