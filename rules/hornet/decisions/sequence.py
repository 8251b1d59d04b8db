"""Which decision opens which phase."""

from collections.abc import Callable
from functools import partial

from rules.core.decisions import Decision
from rules.hornet.decisions import engagement, evasion, ground_attack, mission_events, movement
from rules.hornet.model.content import BaseContent
from rules.hornet.model.mission import Mission
from rules.hornet.model.phase import Phase
from rules.hornet.model.vocabulary import Threat

DECISIONS: dict[Phase, Callable[[BaseContent, Mission], Decision | None]] = {
    Phase.CARD: mission_events.card_decision,
    Phase.JOIN: movement.join_decision,
    Phase.MOVE: movement.move_decision,
    Phase.VISIBILITY: movement.visibility_decision,
    Phase.JETTISON: movement.jettison_decision,
    Phase.WINGMEN: engagement.wingmen_decision,
    Phase.ENGAGE: engagement.engage_decision,
    Phase.EVADE_MIGS: partial(evasion.evasion_decision, Threat.MIGS),
    Phase.HARMS: ground_attack.harm_decision,
    Phase.EVADE_SAMS: partial(evasion.evasion_decision, Threat.SAMS),
    Phase.EVADE_AAA: partial(evasion.evasion_decision, Threat.AAA),
    Phase.ATTACK: ground_attack.attack_decision,
}
"""The plan is not listed, since it also needs the campaign's last plan."""
