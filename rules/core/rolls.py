"""A roll with its arithmetic, and the chance of making one."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple


class Modifier(NamedTuple):
    name: str
    value: int


Term = tuple[str, int]
"""A modifier's name and value. A plain pair is quicker to make than a `Modifier`, and most are only summed for odds."""

modifier = lru_cache(maxsize=1024)(Modifier)
"""Makes a `Modifier` in a third of the time, by sharing those made before. A play-out needs hundreds."""


@dataclass(slots=True)
class Roll:
    die: int
    modifiers: tuple[Modifier, ...]
    total: int
    needed: int | None
    """The total to reach, or None when the total is looked up on a table."""
    section: str
    """The rulebook section, such as "10.0"."""

    @classmethod
    def of(cls, die: int, section: str, modifiers: Iterable[Term] = (), needed: int | None = None) -> "Roll":
        counted, total = [], die
        for term in modifiers:
            if value := term[1]:
                counted.append(term if isinstance(term, Modifier) else modifier(*term))
                total += value
        return cls(die, tuple(counted), total, needed, section)

    @property
    def made(self) -> bool:
        return self.needed is not None and self.total >= self.needed


class Thrower(Enum):
    """For whom a die was rolled."""

    US = auto()
    ENEMY = auto()
    NEITHER = auto()
    """A table that belongs to no side, such as intelligence or the weather."""


class Face(NamedTuple):
    """One die as it fell."""

    thrower: Thrower
    shown: int
    sides: int = 10


def total_of(modifiers: Iterable[Term]) -> int:
    total = 0
    for term in modifiers:
        total += term[1]
    return total


def chance(needed: int, bonus: int, sides: int = 10) -> float:
    """The chance that a die plus `bonus` reaches `needed`."""
    faces = sides + 1 - needed + bonus
    return 0.0 if faces <= 0 else 1.0 if faces >= sides else faces / sides
