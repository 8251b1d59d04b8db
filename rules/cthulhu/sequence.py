"""The Sequence of Play. Each phase is run with its orders, and names the next."""

from collections.abc import Callable

from rules.core.decisions import Orders
from rules.cthulhu import attacks, days, debrief, enemy_attacks, mission_events, movement, preflight, rescue, squadron
from rules.cthulhu.state import CampaignPlay, Phase

PHASES: dict[Phase, Callable[[CampaignPlay, Orders], Phase]] = {
    Phase.OPENING: days.open_campaign,
    Phase.MUSTER: squadron.muster,
    Phase.DAWN: days.dawn,
    Phase.TASKING: days.take_task,
    Phase.PLAN: preflight.launch,
    Phase.EVENT: mission_events.draw_event,
    Phase.CARD: mission_events.resolve_card,
    Phase.PLACEMENT: movement.place,
    Phase.ENTRY: movement.enter,
    Phase.JETTISON: movement.jettison,
    Phase.TURN: movement.begin_turn,
    Phase.FAST: attacks.attack,
    Phase.ENEMY: enemy_attacks.next_attack,
    Phase.SUPPRESS: enemy_attacks.suppress,
    Phase.EVADE: enemy_attacks.resolve,
    Phase.SLOW: attacks.attack,
    Phase.MOVE: movement.move,
    Phase.WITHDRAW: movement.end_turn,
    Phase.RESCUE: rescue.search,
    Phase.DEBRIEF: debrief.debrief,
    Phase.REPLACEMENT: squadron.replace_pilot,
    Phase.DUSK: days.dusk,
}
