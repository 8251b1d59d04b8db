"""The records of a mission that events carry for their pictures and reports: a `Scene`, and the `Briefing`.

They share no class with the game's state, so a change to the state leaves the journal as it is. Each is stored as a
list: a field may be renamed, or added at the end with a default, but any other change needs an upgrade.
"""

from typing import Annotated, NamedTuple

from pydantic import Field

from rules.core.content import Name
from rules.core.events import Who
from rules.core.scores import Rung
from rules.hornet.model.aims import Aim
from rules.hornet.model.areas import Area
from rules.hornet.model.cards import Emblem
from rules.hornet.model.option_vocabulary import Note, Status
from rules.hornet.model.sams import Site
from rules.hornet.model.vocabulary import (
    MAX_STEPS,
    STEPS,
    Condition,
    Density,
    Installation,
    MissionType,
    Positioning,
    Range,
    Result,
    Slot,
    Store,
    Style,
    Threat,
)

MAX_HITS_NEEDED = 9999
"""Far more than any cards add up to. A report draws a cell for each hit, so an imported file needs a limit."""


class TargetView(NamedTuple):
    name: Name
    type: MissionType
    emblem: Emblem
    naval: bool
    migs: Density
    force: str
    """How many aircraft an air-only mission may meet: "6", or "6 to 7"."""


class SiteView(NamedTuple):
    """A SAM site."""

    area: Area
    site: Site
    system: str | None
    """Its weapon, if an optional rule names one."""
    reach: int


class SpentView(NamedTuple):
    """A store that has left its Hornet."""

    store: Store
    step: int
    fired: bool


class HornetView(NamedTuple):
    number: int
    aviator: Who
    style: Style
    air: int
    ground: int
    shaken: bool
    section: int
    area: Area
    came_from: Area | None
    slots: Annotated[tuple[Store | SpentView | None, ...], Field(min_length=len(Slot), max_length=len(Slot))]
    """What is or was in each Slot, from the left wingtip to the right."""
    weight: int
    condition: Condition
    present: bool
    leaves_after: int | None
    near_miss: bool
    did_not_move: bool
    high_visibility: bool
    evasive: bool
    cannon_silent: bool
    statuses: tuple[Status, ...]
    """From the optional rules."""

    @property
    def name(self) -> str:
        return self.aviator.name

    @property
    def damaged(self) -> bool:
        return self.condition is Condition.DAMAGED

    @property
    def stores(self) -> list[Store]:
        return [held for held in self.slots if isinstance(held, Store)]

    @property
    def spent(self) -> list[SpentView]:
        return [held for held in self.slots if isinstance(held, SpentView)]


class TypeView(NamedTuple):
    """A type of enemy aircraft."""

    id: str
    name: Name
    long_range: int | None
    dogfight: tuple[int, int, int] | None

    @property
    def strike(self) -> bool:
        return self.dogfight is None

    @property
    def values(self) -> tuple[int | None, ...]:
        """What it adds to a Fire Position roll in each Step, or None where it cannot fire."""
        return (self.long_range, *(self.dogfight or (None, None, None)))


class MigView(NamedTuple):
    number: int
    type: TypeView
    style: Style
    defense: int
    condition: Condition
    present: bool
    leaves_after: int | None
    near_miss: bool
    statuses: tuple[Status, ...]
    """From the optional rules."""
    is_ace: bool = False
    """A named ace, whose type has his call sign for its name."""

    @property
    def name(self) -> str:
        return self.type.name if self.is_ace else f"{self.type.name} #{self.number}"

    @property
    def who(self) -> Who:
        return Who(f"#{self.number}", self.name)

    @property
    def damaged(self) -> bool:
        return self.condition is Condition.DAMAGED


class Expected(NamedTuple):
    """A type of aircraft that an air-only mission may meet."""

    type: TypeView
    fewest: int
    most: int
    points: int
    """For each one damaged or destroyed."""


class EngagementView(NamedTuple):
    hornet: int
    mig: int
    bounce: bool


class LockView(NamedTuple):
    area: Area
    hornet: int


class AirShotView(NamedTuple):
    hornet: int | None
    """None for a Tomcat."""
    mig: int
    by_mig: bool
    result: Result


class GroundShotView(NamedTuple):
    hornet: int
    store: Store | None
    """None for the cannon."""
    at: Installation
    area: Area
    hits: int

    @property
    def aim(self) -> Aim:
        return Aim(self.at, self.area)


class FlakShotView(NamedTuple):
    threat: Threat
    area: Area
    hornet: int
    result: Result


class Scene(NamedTuple):
    """A mission at one moment: all that the Tactical Overview, the loadouts and the situation in words show."""

    campaign: str
    number: int
    of: int
    target: TargetView
    night: bool
    stations: int
    weight_limit: int
    quality: str
    """Of the enemy's pilots."""
    conditions: tuple[str, ...]
    step: int
    in_transit: bool
    """The flight is on its way out or home."""
    at_card: bool
    """A Mission Event is being resolved."""
    en_route: bool
    """The air combat shown is a card's dogfight."""
    confirmed: bool
    position_matters: bool
    hits: int
    hits_needed: Annotated[int, Field(ge=1, le=MAX_HITS_NEEDED)]
    aaa: Density
    sites: tuple[SiteView, ...]
    locks: tuple[LockView, ...]
    hornets: tuple[HornetView, ...]
    tomcats: int
    migs: tuple[MigView, ...]
    expected: tuple[Expected, ...]
    """Empty once the enemy is sighted."""
    positioning: Positioning | None
    wingmen: dict[int, int]
    """Each Leader's Wingman."""
    engagements: tuple[EngagementView, ...]
    air_shots: tuple[AirShotView, ...]
    ground_shots: tuple[GroundShotView, ...]
    flak_shots: tuple[FlakShotView, ...]
    notes: tuple[Note, ...]
    """From the optional rules."""
    steps: Annotated[int, Field(ge=STEPS, le=MAX_STEPS)] = STEPS

    @property
    def air_only(self) -> bool:
        return self.target.type is not MissionType.STRIKE

    @property
    def air_step(self) -> int:
        """The Step whose air combat rules apply. A dogfight on the way is fought as Step 2, and a later Step as 4."""
        return 2 if self.at_card else min(self.step, STEPS)

    @property
    def target_destroyed(self) -> bool:
        return self.hits >= self.hits_needed

    @property
    def flying(self) -> list[HornetView]:
        return [hornet for hornet in self.hornets if hornet.present]

    @property
    def migs_flying(self) -> list[MigView]:
        return [mig for mig in self.migs if mig.present]

    @property
    def sams(self) -> dict[Area, list[SiteView]]:
        """The sites, for each area that has any."""
        by_area: dict[Area, list[SiteView]] = {}
        for site in self.sites:
            by_area.setdefault(site.area, []).append(site)
        return by_area


class ConditionView(NamedTuple):
    """A Special Condition."""

    name: str
    text: str
    rules: str


class Briefing(NamedTuple):
    """What a briefing tells besides its Scene."""

    type: MissionType
    text: str
    range: Range
    special: int
    certainty: int
    target_sams: Density
    approach_sams: Density
    enemy_types: tuple[str, ...] | None
    """The ids of the aircraft on the Target card's own table, if it has one."""
    hornets: int
    """The suggested flight size."""
    stakes: dict[int, int]
    """The Mission Points won or lost by a flight of the next size down, and up."""
    points: int
    values: dict[str, int]
    bonus: int
    ladder: tuple[Rung, ...]
    """The Mission Points needed for each level of success above the worst."""
    conditions: tuple[ConditionView, ...]
    story: tuple[str, ...] = ()
