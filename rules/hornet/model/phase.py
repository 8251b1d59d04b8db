"""§5.0: the phases of a mission. Their values are stored, so none is ever renamed."""

from enum import StrEnum


class Phase(StrEnum):
    """§5.0, in order. CARD interrupts, and a card's dogfight borrows the phases from JETTISON to FIRE."""

    BRIEFING = "briefing"
    PLAN = "plan"
    OUTBOUND = "outbound"
    ARRIVAL = "arrival"
    JOIN = "join"
    MOVE = "move"
    VISIBILITY = "visibility"
    JETTISON = "jettison"
    POSITIONING = "positioning"
    WINGMEN = "wingmen"
    ENGAGE = "engage"
    EVADE_MIGS = "evade migs"
    FIRE = "fire"
    HARMS = "harms"
    LOCK_ON = "lock-on"
    EVADE_SAMS = "evade sams"
    EVADE_AAA = "evade aaa"
    ATTACK = "attack"
    STEP_END = "step end"
    HOMEBOUND = "homebound"
    RECOVERY = "recovery"
    DONE = "done"
    CARD = "card"

    # Only optional rules lead to these.
    ALTITUDE = "altitude"
    BURSTS = "bursts"
    RESCUE = "rescue"
