"""Inconsistencies in content: faults that checking each value alone does not find."""

from collections.abc import Collection, Iterator, Sequence
from difflib import get_close_matches
from itertools import pairwise
from typing import NamedTuple

from rules.core.content import squash

MAX_CHOICES_SHOWN = 20

Place = tuple[str | int, ...]
"""The path to a value: ("targets", "5", "success", 2). Rows of a list count from 1."""


class Flaw(NamedTuple):
    place: Place
    problem: str
    """A sentence for someone who is no programmer."""
    missing: Place = ()
    """The entry that was looked for and not found."""
    harmless: bool = False
    """The game could be played, so it is a mistake only in the pack that wrote it."""
    judges: Place = ()
    """A group that it judges as a whole, and so says nothing of while any part has a mistake of its own."""


def closest(typed: str, known: Collection[str]) -> str | None:
    by_spelling = {squash(name): name for name in known}
    close = get_close_matches(squash(typed), by_spelling, n=1, cutoff=0.75)
    return by_spelling[close[0]] if close else None


def choices(typed: str, known: Collection[str], most: int = MAX_CHOICES_SHOWN) -> str:
    """A sentence that helps someone who typed a name that is not among those known."""
    if close := closest(typed, known):
        return f'Did you mean "{close}"?'
    shown = ", ".join(list(known)[:most])
    return f"The choices are: {shown or 'none'}{' and more' * (len(known) > most)}."


def unknown(place: Place, name: str, deck: str, known: Collection[str]) -> Iterator[Flaw]:
    """The flaw, if the value at `place` names an entry that `deck` does not have."""
    if name not in known:
        yield Flaw(place, f'There is no "{name}" among the {deck}. {choices(name, known)}', missing=(deck, name))


def unknown_in(place: Place, name: str, deck: tuple[str, ...], known: Collection[str]) -> Iterator[Flaw]:
    """As `unknown`, given the deck's whole path, which may lead into a card or table."""
    for flaw in unknown(place, name, deck[-1].replace("_", " "), known):
        yield flaw._replace(missing=(*deck, name))


def not_rising(place: Place, ladder: Sequence[int]) -> Iterator[Flaw]:
    if any(lower >= higher for lower, higher in pairwise(ladder)):
        yield Flaw(place, f"Each number must be higher than the one before, which is not so in {list(ladder)}.")
