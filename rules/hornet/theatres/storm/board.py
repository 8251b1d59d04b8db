"""The Desert Storm map as plain data."""

from dataclasses import dataclass, field
from typing import Literal

from rules.hornet.theatres.storm.cards import Role, StormCard


@dataclass(slots=True)
class Board:
    """The sites' damage and the counters on the map. Sites are known by their ids."""

    kind: Literal["desert storm"] = "desert storm"
    destroyed: list[str] = field(default_factory=list)
    damage: dict[str, int] = field(default_factory=dict)
    """The hits that a site still carries from earlier strikes."""
    arming: dict[str, int] = field(default_factory=dict)
    high_profile: str | None = None
    hussein: str | None = None
    cut_off: bool = False
    """Hussein is out of touch with his forces, and his counter is off the map."""
    chosen: str | None = None
    """The site of the mission under way."""

    def standing(self, card: StormCard, role: Role | None = None) -> list[str]:
        return [key for key, site in card.sites.items() if key not in self.destroyed and role in (None, site.role)]
