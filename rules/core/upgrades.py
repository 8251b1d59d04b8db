"""How a game's stored data gets from one format to the next."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

Rewrite = Callable[[dict[str, Any]], object]
"""Changes one record's JSON values in place."""


def _leave(record: dict[str, Any]) -> None:
    pass


@dataclass(frozen=True, slots=True)
class Upgrade:
    """Each is called for every stored record of its kind. Events and orders have their class's name as `type`.

    Records hold one another: a state has cards and orders in it, and the scene in an event has a whole mission.
    """

    content: Rewrite = _leave
    state: Rewrite = _leave
    event: Rewrite = _leave
    order: Rewrite = _leave
