"""The Player Log."""

from dataclasses import dataclass, field

from rules.core.scores import Award, Rung
from rules.cthulhu.model.vocabulary import Side, Track


@dataclass(slots=True)
class LogEntry:
    day: int
    target_id: str = ""
    """Empty for a day off."""
    target: str = ""
    objective: Side | None = None
    """The name and the Objective are kept so that the journal can be told without the cards."""
    flight: list[str] = field(default_factory=list)
    hits: int = 0
    hits_needed: int = 0
    kills: int = 0
    aircraft_lost: int = 0
    awards: list[Award] = field(default_factory=list)
    wear: float = 0
    """What the mission added to the wear of the pilots who still serve."""

    @property
    def destroyed(self) -> bool:
        return bool(self.target) and self.hits >= self.hits_needed

    @property
    def points(self) -> int:
        return sum(award.points for award in self.awards)


@dataclass(slots=True)
class CampaignLog:
    name: str
    days: int
    so: int
    ladder: list[Rung]
    """The four grades above the worst, with the Victory Points that each needs."""
    day: int = 0
    tracks: dict[Track, int] = field(default_factory=lambda: dict.fromkeys(Track, 0))
    """Spaces from each track's start."""
    entries: list[LogEntry] = field(default_factory=list)
    grade: str | None = None
    won: bool = False
    overrun: bool = False
    """Whether the Overlords have ended the campaign."""

    @property
    def points(self) -> int:
        return sum(entry.points for entry in self.entries)
