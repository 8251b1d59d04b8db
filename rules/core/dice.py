"""All chance in a game goes through one Dice object."""

import random
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import lru_cache
from hashlib import blake2s
from typing import TypeVar

T = TypeVar("T")

LUCK_GROUP = 11
"""`SharedLuck` takes its seeds in groups of this many. It is prime, so that every stride visits the whole group."""


class Dice(ABC):
    """Rolls and draws. Each call names its purpose, so that rival play-outs can share their luck."""

    def __init__(self) -> None:
        self.used = 0

    @abstractmethod
    def _face(self, purpose: str, sides: int) -> int:
        """A number from 1 to `sides`."""

    def _index(self, purpose: str, items: Sequence[object]) -> int:
        return self._face(purpose, len(items)) - 1

    def roll(self, purpose: str, sides: int = 10) -> int:
        self.used += 1
        return self._face(purpose, sides)

    def pick(self, purpose: str, items: Sequence[T]) -> T:
        """One item at random. A single item uses no die."""
        if len(items) == 1:
            return items[0]
        self.used += 1
        return items[self._index(purpose, items)]

    def draw(self, purpose: str, deck: list[T]) -> T:
        """Take a card out of a deck, which is only a list of what remains."""
        card = self.pick(purpose, deck)
        deck.remove(card)
        return card

    def sample(self, purpose: str, items: Iterable[T], count: int) -> list[T]:
        """Up to `count` different items, in random order."""
        cup = list(items)
        return [self.draw(purpose, cup) for _ in range(min(count, len(cup)))]


class SystemDice(Dice):
    """For real play: there is no seed to save or to guess."""

    _source = random.SystemRandom()

    def _face(self, purpose: str, sides: int) -> int:
        return self._source.randint(1, sides)


class SeededDice(Dice):
    """For simulation: the same seed gives the same game."""

    def __init__(self, seed: int | str) -> None:
        super().__init__()
        self._random = random.Random(seed).random

    def _face(self, purpose: str, sides: int) -> int:
        return int(self._random() * sides) + 1


@lru_cache(maxsize=4096)
def _spread(group: int, purpose: str, nth: int) -> tuple[float, float]:
    """Where a group's first seed falls between 0 and 1 on one roll, and how far on each next seed falls."""
    digest = blake2s(f"{group} {purpose} {nth}".encode(), digest_size=8).digest()
    start, stride = divmod(int.from_bytes(digest), 2**32)
    return start / 2**32, (1 + stride % (LUCK_GROUP - 1)) / LUCK_GROUP


class SharedLuck(Dice):
    """For play-outs: the nth roll for a purpose depends only on the seed, whatever else has been rolled.

    Each seed's dice are fair and independent. The seeds of a group share each roll's good and bad faces evenly
    (Latin hypercube sampling), so a mean over whole groups scatters less than one over unrelated seeds.
    """

    def __init__(self, seed: int) -> None:
        super().__init__()
        self._group, self._place = divmod(seed, LUCK_GROUP)
        self._rolled: dict[str, int] = {}

    def _face(self, purpose: str, sides: int) -> int:
        nth = self._rolled[purpose] = self._rolled.get(purpose, 0) + 1
        start, stride = _spread(self._group, purpose, nth)
        return int((start + stride * self._place) % 1 * sides) + 1


class ChanceIntervenes(Exception):
    """Raised to stop a preview at its first die."""


class NoDice(Dice):
    """For previews, which run the real rules as far as the next die."""

    def _face(self, purpose: str, sides: int) -> int:
        raise ChanceIntervenes(purpose)
