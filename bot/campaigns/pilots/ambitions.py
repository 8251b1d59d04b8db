"""What a pilot may secretly set out to do. An ambition earns an honour, and never changes a roll."""

from enum import StrEnum
from typing import NamedTuple

from rules.core.deeds import DeedKind


class Feat(StrEnum):
    """What a whole mission can add to a pilot's totals."""

    FIRST_OVER_TARGET = "first over target"
    ALL_HOME = "all home"
    UNSCATHED = "unscathed"


class Ambition(NamedTuple):
    title: str
    goal: str
    honour: str
    counts: DeedKind | Feat
    needs: int


AMBITIONS = {
    "kills": Ambition("Three kills", "Shoot down three of the enemy", "Top Gun", DeedKind.KILL, 3),
    "hits": Ambition("Bombs on target", "Score eight hits on Targets", "Master Bomber", DeedKind.TARGET_HIT, 8),
    "first": Ambition(
        "First over the Target", "Be the first over the Target, twice", "Pathfinder", Feat.FIRST_OVER_TARGET, 2
    ),
    "wingman": Ambition(
        "Never leave a wingman", "Fly three missions on which nobody is shot down", "Shepherd", Feat.ALL_HOME, 3
    ),
    "unscathed": Ambition("Not a scratch", "Fly three missions without being hit", "Untouchable", Feat.UNSCATHED, 3),
}


def ambitions_for(missions: int) -> dict[str, Ambition]:
    """Those that can be achieved in a campaign of that many missions. A mission gives each feat once at most."""
    return {key: each for key, each in AMBITIONS.items() if not isinstance(each.counts, Feat) or each.needs <= missions}
