"""A campaign's summary. It is made from the journal at each mission's end, and every record is read from it."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum

from bot.campaigns.crew import CrewAward
from bot.campaigns.logbook import Counts
from rules.core.deeds import Milestone, MilestoneKind


class Mark(StrEnum):
    """Why a campaign is not like the others."""

    IMPORTED = "imported"
    PACK = "with a pack"
    TRAINING = "training"
    VETERANS = "with veterans"


@dataclass(slots=True)
class Sortie:
    """One aviator on one mission."""

    aviator: str
    call_sign: str
    players: list[int]
    deeds: Counts


@dataclass(slots=True)
class FlownMission:
    number: int
    name: str
    verdict: str
    job_done: bool
    points: int
    sorties: list[Sortie]
    voters: list[int]
    milestones: list[Milestone] = field(default_factory=list)

    @property
    def took_part(self) -> set[int]:
        return {*self.voters, *(player for sortie in self.sorties for player in sortie.players)}


@dataclass(slots=True)
class Loss:
    """An aviator who did not come home, with his whole career."""

    aviator: str
    call_sign: str
    fate: str
    missions: int
    kills: int
    hits: int
    mission: int
    """The number of his last, or 0 if he flew none."""
    players: list[int]


@dataclass(slots=True)
class Overruling:
    """Orders that were flown in place of the staff's favourite."""

    mission: int
    title: str
    author: int | None
    """None for another of the staff's own proposals, or for the pilots' orders."""
    gain: float | None
    """In points, over the favourite. None if they were never played out."""


@dataclass(slots=True)
class Summary:
    """All its text is plain."""

    campaign: int
    name: str
    squadron: str
    opened: datetime
    is_over: bool = False
    outcome: str = ""
    """Empty unless it was played to its end."""
    won: bool = False
    ending: str = ""
    points: int = 0
    marks: list[Mark] = field(default_factory=list)
    crew: list[int] = field(default_factory=list)
    """Everyone whose service record it counts in."""
    names: dict[int, str] = field(default_factory=dict)
    missions: list[FlownMission] = field(default_factory=list)
    losses: list[Loss] = field(default_factory=list)
    prisoners: list[str] = field(default_factory=list)
    """The aviators who can still be freed."""
    overrulings: list[Overruling] = field(default_factory=list)
    unreviewed: list[int] = field(default_factory=list)
    """The missions that release 1.0.0 flew. It did not note whose plan won."""
    awards: dict[int, CrewAward] = field(default_factory=dict)
    """By who gave each."""
    through: int = 0
    """The journal's position after the last of `missions`."""
    flying: dict[int, str] = field(default_factory=dict)
    """Each player's aviator at that position."""

    @property
    def is_fair(self) -> bool:
        """Whether it was played here from the start, with the host's own cards."""
        return set(self.marks) <= {Mark.VETERANS}

    @property
    def is_ranked(self) -> bool:
        return self.is_fair and bool(self.outcome)

    def sorties_of(self, user: int) -> list[tuple[FlownMission, Sortie]]:
        return [(mission, sortie) for mission in self.missions for sortie in mission.sorties if user in sortie.players]

    def players_of(self, aviator: str, until: int) -> list[int]:
        """Whose he was when he last flew, up to that mission."""
        his = [sortie for mission in self.missions[:until] for sortie in mission.sorties if sortie.aviator == aviator]
        return his[-1].players if his else []

    def milestones(self, kind: MilestoneKind) -> list[tuple[FlownMission, Milestone]]:
        return [(mission, each) for mission in self.missions for each in mission.milestones if each.kind is kind]

    def plans_of(self, user: int) -> list[Overruling]:
        return [overruling for overruling in self.overrulings if overruling.author == user]

    def mission(self, number: int) -> FlownMission | None:
        return self.missions[number - 1] if 1 <= number <= len(self.missions) else None
