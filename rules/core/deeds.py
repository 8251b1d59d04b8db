"""What one aviator did or suffered, in terms that every game shares."""

from enum import StrEnum
from typing import NamedTuple


class DeedKind(StrEnum):
    FLEW = "flew"
    """Was launched on a mission."""
    OVER_TARGET = "over target"
    """Flew into the target's own area."""
    KILL = "kill"
    """Destroyed an enemy of a kind that the game counts among his kills."""
    TARGET_HIT = "target hit"
    DEFENCE_HIT = "defence hit"
    """On a SAM, a gun or another defence on the ground, where that is not a kill."""
    DAMAGED = "damaged"
    SHOT_DOWN = "shot down"


class Deed(NamedTuple):
    aviator: str
    """His id in the roster."""
    kind: DeedKind
    times: int = 1
