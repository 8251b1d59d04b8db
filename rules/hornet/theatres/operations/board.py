"""An operation's state as plain data. Objectives, clocks and aviators are known by their ids."""

from dataclasses import dataclass, field
from typing import Literal

from rules.hornet.maps.sites import Sites


@dataclass(slots=True)
class Captive:
    aviator: str
    near: str
    """The objective at which he was lost."""
    taken: int
    """The number of the mission on which he was."""


@dataclass(slots=True)
class AceRecord:
    covers: list[str] = field(default_factory=list)
    """The objectives at which he will be met on the coming mission."""
    victims: list[str] = field(default_factory=list)
    """Whom he has hit, the latest last."""
    met: bool = False
    in_repair: bool = False
    """He was damaged on the last mission, and misses the next."""
    down: bool = False
    downed_by: str | None = None
    """None if it was no aviator of the squadron."""


@dataclass(slots=True)
class OperationBoard(Sites):
    """An objective that is not open, destroyed or missed is locked."""

    kind: Literal["operation"] = "operation"
    open: dict[str, int] = field(default_factory=dict)
    """Each open objective, with the number of the last mission on which it can be flown."""
    missed: list[str] = field(default_factory=list)
    heroes: dict[str, str] = field(default_factory=dict)
    """For each objective that has ever been destroyed, the aviator who did most."""
    clocks: dict[str, int] = field(default_factory=dict)
    struck: list[str] = field(default_factory=list)
    captives: list[Captive] = field(default_factory=list)
    """The aviators who can still be freed."""
    freed: list[str] = field(default_factory=list)
    ace: AceRecord = field(default_factory=AceRecord)
    ending: str | None = None
    """Its name, once the operation is over."""

    def is_locked(self, key: str) -> bool:
        return key not in self.open and key not in self.destroyed and key not in self.missed
