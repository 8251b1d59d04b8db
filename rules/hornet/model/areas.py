"""§7.4: the ten areas of the Tactical Overview."""

from rules.core.content import Word
from rules.core.ranges import ranges_between


class Area(Word):
    TARGET = "target area"
    NORTH = "north approach"
    EAST = "east approach"
    SOUTH = "south approach"
    WEST = "west approach"
    NORTH_PRE = "north pre-approach"
    EAST_PRE = "east pre-approach"
    SOUTH_PRE = "south pre-approach"
    WEST_PRE = "west pre-approach"
    AIR_COMBAT = "air combat"


TARGET_AREA, AIR_COMBAT = Area.TARGET, Area.AIR_COMBAT
"""Shortcuts for the code that play-outs run most: Python 3.11 is slow to find a member of an Enum."""
APPROACHES = (Area.NORTH, Area.EAST, Area.SOUTH, Area.WEST)
PRE_APPROACHES = (Area.NORTH_PRE, Area.EAST_PRE, Area.SOUTH_PRE, Area.WEST_PRE)
DEFENDED = (Area.TARGET, *APPROACHES)
"""The five areas that can hold SAMs, in the order that they are rolled for."""
GROUND = (*DEFENDED, *PRE_APPROACHES)


def _adjacent() -> dict[Area, tuple[Area, ...]]:
    touching: dict[Area, tuple[Area, ...]] = {Area.TARGET: APPROACHES, Area.AIR_COMBAT: APPROACHES + PRE_APPROACHES}
    for side, (approach, pre_approach) in enumerate(zip(APPROACHES, PRE_APPROACHES, strict=True)):
        left, right = (side - 1) % 4, (side + 1) % 4
        touching[approach] = (Area.TARGET, APPROACHES[left], APPROACHES[right], pre_approach, Area.AIR_COMBAT)
        touching[pre_approach] = (approach, PRE_APPROACHES[left], PRE_APPROACHES[right], Area.AIR_COMBAT)
    return touching


ADJACENT = _adjacent()
"""The areas that a Hornet can move to from each area."""


RANGE = ranges_between({area: ADJACENT[area] for area in GROUND})
"""§11.0, §12.0: the range from one ground area to another. No path leads through Air Combat."""
