"""How a campaign's dice fell, and how unusual that is."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from rules.core.rolls import Face, Thrower

ROWS = 10
"""The faces of a larger die are counted in tenths."""
MIN_EXPECTED = 5
"""With fewer rolls a row than this, the chi-squared test cannot be trusted."""


@dataclass(frozen=True, slots=True)
class DiceTally:
    """The rolls of one kind of die, for one side."""

    sides: int
    thrower: Thrower
    counts: tuple[int, ...]
    """By row, from the lowest faces."""
    mean: float

    @property
    def rolls(self) -> int:
        return sum(self.counts)

    @property
    def expected(self) -> float:
        return self.rolls / len(self.counts)

    @property
    def chance_of_as_uneven(self) -> float | None:
        """That fair dice would be at least this uneven, by Pearson's test. None if there are too few to tell."""
        if self.expected < MIN_EXPECTED:
            return None
        chi_squared = sum((count - self.expected) ** 2 for count in self.counts) / self.expected
        return chi_squared_tail(chi_squared, len(self.counts) - 1)

    @property
    def chance_of_as_far_off(self) -> float:
        """That fair dice would have a mean at least this far from the middle, either way."""
        error = math.sqrt((self.sides**2 - 1) / 12 / self.rolls)
        return math.erfc(abs(self.mean - (self.sides + 1) / 2) / error / math.sqrt(2))


def tallies(faces: Iterable[Face]) -> list[DiceTally]:
    """The smallest die first, and ours before the enemy's."""
    shown: defaultdict[tuple[int, Thrower], list[int]] = defaultdict(list)
    for face in faces:
        if 1 <= face.shown <= face.sides:
            shown[face.sides, face.thrower].append(face.shown)
    found = []
    for (sides, thrower), rolls in shown.items():
        rows = sides if sides % ROWS else ROWS
        counts = Counter((roll - 1) * rows // sides for roll in rolls)
        found.append(DiceTally(sides, thrower, tuple(counts[row] for row in range(rows)), sum(rolls) / len(rolls)))
    return sorted(found, key=lambda tally: (tally.sides, tally.thrower.value))


def chi_squared_tail(value: float, freedom: int) -> float:
    """The chance of at least `value`, built up two degrees of freedom at a time."""
    half = value / 2
    if not half:
        return 1.0
    tail = math.erfc(math.sqrt(half)) if freedom % 2 else math.exp(-half)
    for degrees in range(2 - freedom % 2, freedom, 2):
        tail += math.exp(degrees / 2 * math.log(half) - half - math.lgamma(degrees / 2 + 1))
    return min(tail, 1.0)
