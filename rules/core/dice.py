"""All chance in a game goes through one Dice object."""

import random
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from hashlib import blake2s
from typing import TypeVar

T = TypeVar("T")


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


class SharedLuck(Dice):
    """For play-outs: the nth roll for a purpose depends only on the seed, whatever else has been rolled."""

    def __init__(self, seed: int) -> None:
        super().__init__()
        self._seed = seed
        self._rolled: dict[str, int] = {}

    def _face(self, purpose: str, sides: int) -> int:
        nth = self._rolled[purpose] = self._rolled.get(purpose, 0) + 1
        digest = blake2s(f"{self._seed} {purpose} {nth}".encode(), digest_size=4).digest()
        return (int.from_bytes(digest) * sides >> 32) + 1


class ChanceIntervenes(Exception):
    """Raised to stop a preview at its first die."""


class NoDice(Dice):
    """For previews, which run the real rules as far as the next die."""

    def _face(self, purpose: str, sides: int) -> int:
        raise ChanceIntervenes(purpose)
