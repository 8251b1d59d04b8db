"""Points, and the ladders that grade them."""

from collections.abc import Sequence
from typing import NamedTuple


class Award(NamedTuple):
    """A line of a mission's score."""

    reason: str
    points: int


class Rung(NamedTuple):
    """A level of success or a campaign outcome, and the points that reach it."""

    name: str
    points: int
    win: bool = False


def grade(ladder: Sequence[int], points: int) -> int:
    """How many rungs the points reach."""
    return len([rung for rung in ladder if points >= rung])
