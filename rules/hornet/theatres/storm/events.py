"""What happens on the Desert Storm map. Sites go by their names."""

from dataclasses import dataclass

from rules.core.events import Event
from rules.core.rolls import Roll
from rules.hornet.model.campaign_views import LogView
from rules.hornet.model.cards import ConditionCard
from rules.hornet.theatres.storm.board import BoardView


@dataclass(slots=True)
class ArmingRolled(Event):
    site: str
    roll: Roll
    counters: int


@dataclass(slots=True)
class MissilesLaunched(Event):
    site: str
    points: int

    @property
    def setback(self) -> bool:
        return True


@dataclass(slots=True)
class StormReported(Event):
    """The map on which the crew chooses."""

    board: BoardView
    log: LogView


@dataclass(slots=True)
class SiteDestroyed(Event):
    site: str
    target_counter: bool
    reward: ConditionCard | None


@dataclass(slots=True)
class SiteDamaged(Event):
    site: str
    hits_left: int
    disarmed: int
    """The Arming counters that it lost."""


@dataclass(slots=True)
class HighProfileJudged(Event):
    site: str
    points: int


@dataclass(slots=True)
class HusseinHunted(Event):
    """The site that hid Hussein was destroyed. He is cut off if the roll was made."""

    site: str
    roll: Roll
    points: int


@dataclass(slots=True)
class GroundWarBegan(Event):
    dug_in: list[str]
    """The sites that still hold a Target counter."""
    points: int
    board: BoardView
    log: LogView
