"""What aviators did or suffered, and how their missions went, in terms that every game shares."""

from enum import StrEnum
from typing import Any, NamedTuple

from rules.core.events import Who

Veteran = dict[str, Any]
"""An aviator whom one campaign hands on to the next, as his ruleset writes him, with `id` and `call_sign`."""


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


class ServiceRecord(NamedTuple):
    """One aviator's whole career with the squadron."""

    who: Who
    missions: int
    kills: int
    hits: int
    fate: str
    """How he was lost, such as "captured". Empty while he serves."""


class Debrief(NamedTuple):
    """How a mission went. Its text is plain."""

    name: str
    verdict: str
    job_done: bool
    points: int


class MilestoneKind(StrEnum):
    ACE_DOWN = "ace down"
    CAPTURE = "capture"
    """Of an aviator who can still be freed."""
    RESCUE = "rescue"


class Milestone(NamedTuple):
    """Something that a campaign's story tells, whatever it scored."""

    kind: MilestoneKind
    aviators: list[Who]
    enemy: str = ""
