"""The Sequence of Play. Each phase is run with its orders, and names the next."""

from collections.abc import Callable

from rules.core.decisions import Orders
from rules.cthulhu.campaign import days, debrief, replacements, squadron
from rules.cthulhu.campaign.set_up import open_campaign
from rules.cthulhu.mission import attacks, enemy_attacks, event_cards, jettison, movement, preflight, rescue, turns
from rules.cthulhu.mission.placement import place_flight, set_altitudes
from rules.cthulhu.model.state import CampaignPlay, Phase

PHASES: dict[Phase, Callable[[CampaignPlay, Orders], Phase]] = {
    Phase.OPENING: open_campaign,
    Phase.MUSTER: squadron.choose_squadron,
    Phase.DAWN: days.start_day,
    Phase.TASKING: days.take_task,
    Phase.PLAN: preflight.launch,
    Phase.EVENT: event_cards.draw_event,
    Phase.CARD: event_cards.resolve_card,
    Phase.PLACEMENT: place_flight,
    Phase.ENTRY: set_altitudes,
    Phase.JETTISON: jettison.jettison,
    Phase.TURN: turns.begin_turn,
    Phase.FAST: attacks.attack,
    Phase.ENEMY: enemy_attacks.next_attack,
    Phase.SUPPRESS: enemy_attacks.suppress,
    Phase.EVADE: enemy_attacks.resolve,
    Phase.SLOW: attacks.attack,
    Phase.MOVE: movement.move,
    Phase.WITHDRAW: turns.end_turn,
    Phase.RESCUE: rescue.search,
    Phase.DEBRIEF: debrief.debrief,
    Phase.REPLACEMENT: replacements.replace_pilot,
    Phase.DUSK: days.after_mission,
}
