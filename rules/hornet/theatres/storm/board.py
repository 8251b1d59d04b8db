"""The Desert Storm map as plain data."""

from collections.abc import Container
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from rules.hornet.maps.sites import Sites
from rules.hornet.theatres.storm.cards import Role, StormCard


@dataclass(slots=True)
class Board(Sites):
    """The counters on the map."""

    kind: Literal["desert storm"] = "desert storm"
    arming: dict[str, int] = field(default_factory=dict)
    high_profile: str | None = None
    hussein: str | None = None
    cut_off: bool = False
    """Hussein is out of touch with his forces, and his counter is off the map."""

    def standing(self, card: StormCard, role: Role | None = None) -> list[str]:
        return _standing(card, self.destroyed, role)


class BoardView(NamedTuple):
    """The map as events carry it. It is stored as the records of `model.scene` are."""

    destroyed: tuple[str, ...]
    damage: dict[str, int]
    arming: dict[str, int]
    high_profile: str | None
    hussein: str | None
    cut_off: bool
    chosen: str | None

    def standing(self, card: StormCard, role: Role | None = None) -> list[str]:
        return _standing(card, self.destroyed, role)


def board_view(board: Board) -> BoardView:
    return BoardView(
        destroyed=tuple(board.destroyed),
        damage=dict(board.damage),
        arming=dict(board.arming),
        high_profile=board.high_profile,
        hussein=board.hussein,
        cut_off=board.cut_off,
        chosen=board.chosen,
    )


def _standing(card: StormCard, destroyed: Container[str], role: Role | None) -> list[str]:
    return [key for key, site in card.sites.items() if key not in destroyed and role in (None, site.role)]
