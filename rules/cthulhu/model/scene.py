"""The records that events carry for their pictures and reports: a `Scene` of a mission, and a `Board` of the campaign.

They share no class with the game's state, so a change to the state leaves the journal as it is. Each is stored as a
list: a field may be renamed, or added at the end with a default, but any other change needs an upgrade.
"""

from typing import Annotated, NamedTuple

from pydantic import Field

from rules.core.content import Name
from rules.core.events import Who
from rules.core.scores import Award, Rung
from rules.cthulhu.model.areas import Area
from rules.cthulhu.model.cards import Emblem, EnemyShape
from rules.cthulhu.model.vocabulary import Altitude, Exposure, Fate, Phobia, Power, Rank, Side, Status, Track, Trait


class RatingView(NamedTuple):
    """The figures that are shown from a pilot's card."""

    okay: int
    shaken: int
    cool: int
    fast: bool
    air: int
    ground: int


class PilotView(NamedTuple):
    id: str
    name: str
    aircraft: str
    drone: bool
    rank: Rank
    rating: RatingView
    stress: int
    status: Status
    phobia: Phobia | None
    insanity: int
    fate: Fate
    missions: int
    kills: int
    hits: int

    @property
    def who(self) -> Who:
        return Who(self.id, self.name)


class FlierView(NamedTuple):
    """An aircraft on the mission."""

    pilot: PilotView
    status: Status
    """With the phobias that act over the Target."""
    fast: bool
    armed: dict[str, int]
    load: dict[str, int]
    just_spent: tuple[str, ...]
    """The weapons of which it spent counters in this turn."""
    payload: int
    awareness: int
    area: Area
    came_from: Area | None
    altitude: Altitude
    damaged: bool
    present: bool
    fell: bool

    @property
    def who(self) -> Who:
        return self.pilot.who

    @property
    def name(self) -> str:
        return self.pilot.name


class EnemyCardView(NamedTuple):
    """What is shown of a kind of Site or Bandit."""

    name: Name
    side: Side
    shape: EnemyShape
    power: Power
    numbers: Annotated[tuple[int, ...], Field(min_length=1)]
    range: int
    altitudes: tuple[Altitude, ...]
    defense: int


class EnemyView(NamedTuple):
    number: int
    card: EnemyCardView
    area: Area
    came_from: Area | None

    @property
    def name(self) -> str:
        return f"{self.card.name} #{self.number}"


class InsanityView(NamedTuple):
    """A Target's Insanity Attack."""

    number: int
    exposure: Exposure


class TargetView(NamedTuple):
    """What the Tactical Display shows of the Target's card."""

    id: str
    name: Name
    emblem: Emblem
    objective: Side | None
    points: int
    overkill: int
    stress: int
    traits: tuple[Trait, ...]
    stays: bool
    insanity: InsanityView | None

    @property
    def overlord(self) -> bool:
        return Trait.OVERLORD in self.traits


class BandView(NamedTuple):
    """The region that the Target is in."""

    name: Name
    payload: int
    stress: int


class Hit(NamedTuple):
    """A shot that hit in this turn."""

    pilot: str
    foe: int
    hostile: bool


class Scene(NamedTuple):
    """A mission at one moment: all that the Tactical Display, the loadouts and the briefing show."""

    campaign: str
    day: int
    days: int
    target: TargetView
    band: BandView
    improvements: tuple[str, ...]
    insanity_rolls: int
    center_bandits: int
    """The Bandits that are drawn for the Center on arrival."""
    hits: int
    hits_needed: Annotated[int, Field(ge=1)]
    turn: int
    turns: int
    on_display: bool
    home_bound: bool
    maddening: tuple[Area, ...]
    """The areas that the Insanity Attack reaches, if the area alone decides it and some are safe."""
    flight: tuple[FlierView, ...]
    enemies: tuple[EnemyView, ...]
    fallen: tuple[EnemyView, ...]
    """The enemies destroyed in this turn."""
    tracers: tuple[Hit, ...]

    @property
    def flying(self) -> list[FlierView]:
        return [flier for flier in self.flight if flier.present]

    @property
    def destroyed(self) -> bool:
        return self.hits >= self.hits_needed

    @property
    def hits_wanted(self) -> int:
        """The hits that would still count, including those toward Overkill."""
        return max(0, self.hits_needed + self.target.overkill - self.hits)


class EntryView(NamedTuple):
    """A line of the Player Log."""

    day: int
    target_id: str
    """Empty for a day off."""
    target: str
    objective: Side | None
    flight: tuple[str, ...]
    hits: int
    hits_needed: int
    aircraft_lost: int
    awards: tuple[Award, ...]

    @property
    def destroyed(self) -> bool:
        return bool(self.target) and self.hits >= self.hits_needed

    @property
    def points(self) -> int:
        return sum(award.points for award in self.awards)


class LogView(NamedTuple):
    """The Player Log."""

    name: str
    day: int
    days: int
    so: int
    ladder: tuple[Rung, ...]
    tracks: dict[Track, int]
    entries: tuple[EntryView, ...]
    grade: str | None
    won: bool
    overrun: bool

    @property
    def points(self) -> int:
        return sum(entry.points for entry in self.entries)


class Board(NamedTuple):
    """The campaign at one moment: all that the squadron board and the day's Targets show, besides the content."""

    card: str
    squadron: str
    pilots: tuple[PilotView, ...]
    log: LogView
    offered: tuple[str, ...]
    in_play: tuple[str, ...]
    scramble: str | None
