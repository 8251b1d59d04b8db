"""§2.3: the Mission Log."""

from dataclasses import dataclass, field, fields

from rules.core.copying import Settled
from rules.core.scores import Award, Rung
from rules.hornet.model.cards import Emblem
from rules.hornet.model.vocabulary import MissionType

CAMPAIGN_POINT = "Campaign Point"


@dataclass(slots=True)
class LogEntry(Settled):
    number: int
    target: str
    type: MissionType
    emblem: Emblem
    flight: list[str]
    """Call signs; empty if the mission was scrubbed."""
    hits: int
    hits_needed: int
    """On air-only missions these two count enemy aircraft: put out of the fight, and met."""
    kills: int
    hornets_lost: int
    aviators_lost: int
    awards: list[Award]
    mission_points: int
    grade: int
    """From 0 to 4."""
    success: str
    campaign_points: int


@dataclass(slots=True)
class CampaignLog:
    campaign: str
    name: str
    carrier: str
    missions: int
    ladder: list[Rung]
    """The four outcomes above the worst."""
    entries: list[LogEntry] = field(default_factory=list)
    outcome: str | None = None
    won: bool = False
    relieved: str | None = None
    """§16.0: why the commander lost his command, if he did."""
    awards: list[Award] = field(default_factory=list)
    """Campaign Points that a theatre gives or takes, besides those of the missions."""
    unit: str = CAMPAIGN_POINT
    """What the ladder counts."""
    score: int | None = None
    """A theatre's own count, where that and not the missions' points decides the outcome."""

    @property
    def points(self) -> int:
        if self.score is not None:
            return self.score
        return sum(entry.campaign_points for entry in self.entries) + sum(award.points for award in self.awards)


@dataclass(slots=True)
class ClosedLog(CampaignLog, Settled):
    """A campaign that a Tour has behind it. Copies of the state share it, and so stay cheap."""

    @classmethod
    def of(cls, log: CampaignLog) -> "ClosedLog":
        return cls(*(getattr(log, each.name) for each in fields(log)))
