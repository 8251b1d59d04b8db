"""What a mission takes out of those who come home: as it turned out, and as the staff expects."""

from collections.abc import Iterable

from rules.core.content import DIE_FACES
from rules.core.rolls import chance, total_of
from rules.hornet.model.aircraft import Airframe, Aviator
from rules.hornet.model.content import BaseContent
from rules.hornet.model.effects import RollKind
from rules.hornet.model.mission import Mission
from rules.hornet.model.squadron import Squadron

FURTHER_MISSION = 0.5
"""A Shaken aviator or a jet in repair counts 1, and each further mission that either must sit out adds this."""
DAMAGED = 1.7
"""Expected of a damaged Hornet: its repairs, and its aviator's harder Pilot Check."""
CLOSE_CALL = 0.1


def wear_on(content: BaseContent, squadron: Squadron) -> float:
    """§14.0: the state of those who flew the last mission. Missions in a row count by the checks they spoil."""
    wear = 0.0
    for career in squadron.serving:
        if career.in_a_row:
            wear += career.shaken + FURTHER_MISSION * career.grounded
            wear -= career.in_a_row * content.pilot_check.per_mission_in_a_row / DIE_FACES
    for jet in squadron.jets:
        if jet.in_a_row and jet.ready:
            wear -= jet.in_a_row * content.hornet_check.per_mission_in_a_row / DIE_FACES
        elif jet.in_a_row and not jet.lost:
            wear += 1 + FURTHER_MISSION * (jet.out_for - 1)
    return wear


def on_aviator(content: BaseContent, mission: Mission, aviator: Aviator, bonus: int = 0) -> float:
    """The wear expected of one who comes home untouched, with `bonus` added to his Pilot Check."""
    tables, briefing = content.pilot_check, mission.setup.briefing
    bonus += aviator.cool + tables.range.get(briefing.range, 0) + tables.night * briefing.night
    bonus += aviator.in_a_row * tables.per_mission_in_a_row + total_of(mission.card_modifiers(RollKind.PILOT_CHECK))
    fails = 1 - chance(tables.needed, bonus)
    tiredness = -(aviator.in_a_row + 1) * tables.per_mission_in_a_row / DIE_FACES
    return tiredness + (1 + FURTHER_MISSION * tables.grounded * fails if aviator.shaken else fails)


def on_airframes(content: BaseContent, mission: Mission, airframes: Iterable[Airframe], bonus: int = 0) -> float:
    """The wear expected of those that come home untouched, with `bonus` added to their Hornet Checks."""
    tables = content.hornet_check
    bonus += tables.range.get(mission.setup.briefing.range, 0) + total_of(mission.card_modifiers(RollKind.HORNET_CHECK))
    wear = 0.0
    for airframe in airframes:
        passes = chance(tables.needed, bonus + airframe.in_a_row * tables.per_mission_in_a_row)
        wear += 1 - passes - passes * (airframe.in_a_row + 1) * tables.per_mission_in_a_row / DIE_FACES
    return wear
