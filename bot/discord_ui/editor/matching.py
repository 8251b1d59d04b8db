"""Finding what a player means by what they type."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from rules.core.content import squash

T = TypeVar("T")

Names = Callable[[T], Iterable[str]]

SPELLINGS = {"center": "centre", "wingtip": "tip", "subs": "submarines"}

_CLOSENESS: tuple[Callable[[str, str], bool], ...] = (
    lambda typed, name: typed == name,
    lambda typed, name: typed == f"{name}s",
    lambda typed, name: name.startswith(typed),
    lambda typed, name: typed in name,
)


def _plain(name: str) -> str:
    """A name that is all symbols is left as it is."""
    plain = squash(name) or name.strip()
    for variant, usual in SPELLINGS.items():
        plain = plain.replace(variant, usual)
    return plain


def _by_closeness(typed: str, items: Sequence[T], names: Names[T]) -> list[list[T]]:
    wanted = _plain(typed)
    ranks: list[list[T]] = [[] for _ in _CLOSENESS]
    for item in items:
        known = [_plain(name) for name in names(item)]
        for rank, fits in zip(ranks, _CLOSENESS, strict=True):
            if any(fits(wanted, name) for name in known if name):
                rank.append(item)
                break
    return ranks


def closest(typed: str, items: Sequence[T], names: Names[T]) -> list[T]:
    """Those that match best, whatever the case, spacing and punctuation: by a whole name, else by a part of one."""
    return next(filter(None, _by_closeness(typed, items, names)), [])


def matches(typed: str, items: Sequence[T], names: Names[T]) -> list[T]:
    """All that match, the best first. Everything matches a blank."""
    return [item for rank in _by_closeness(typed, items, names) for item in rank]
