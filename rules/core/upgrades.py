"""How a game's stored data gets from one format to the next."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

Json = dict[str, Any]
Rewrite = Callable[[Json], object]
"""Changes one record's JSON values in place."""


def fields(record: Json, names: str) -> list[Any]:
    """The values of the fields named, in that order: the way in which a NamedTuple is stored."""
    return [record[name] for name in names.split()]


def _leave(record: Json) -> None:
    pass


@dataclass(frozen=True, slots=True)
class Upgrade:
    """Each is called for every stored record of its kind. Events and orders have their class's name as `type`.

    Records hold one another: a state has cards and orders in it, and some events have cards.
    """

    content: Rewrite = _leave
    state: Rewrite = _leave
    event: Rewrite = _leave
    order: Rewrite = _leave
