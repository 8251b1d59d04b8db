"""Which decision opens which phase."""

from collections.abc import Callable
from functools import partial

from rules.core.decisions import Decision
from rules.hornet.content import Content
from rules.hornet.mission import Mission
from rules.hornet.phase import Phase
from rules.hornet.questions import air, attack, cards, evasion, movement
from rules.hornet.terms import Threat

DECISIONS: dict[Phase, Callable[[Content, Mission], Decision | None]] = {
    Phase.CARD: cards.card_decision,
    Phase.JOIN: movement.join_decision,
    Phase.MOVE: movement.move_decision,
    Phase.VISIBILITY: movement.visibility_decision,
    Phase.JETTISON: movement.jettison_decision,
    Phase.WINGMEN: air.wingmen_decision,
    Phase.ENGAGE: air.engage_decision,
    Phase.EVADE_MIGS: partial(evasion.evasion_decision, Threat.MIGS),
    Phase.HARMS: attack.harm_decision,
    Phase.EVADE_SAMS: partial(evasion.evasion_decision, Threat.SAMS),
    Phase.EVADE_AAA: partial(evasion.evasion_decision, Threat.AAA),
    Phase.ATTACK: attack.attack_decision,
}
"""The plan is apart, since it also looks back at the campaign's last one."""
