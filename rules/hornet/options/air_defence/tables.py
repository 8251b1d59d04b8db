"""The words of the air-defence rules, and the shapes of their tables."""

from typing import Annotated

from pydantic import Field, StringConstraints

from rules.core.content import Bonus, Count, Face, Id, Record, Sourced, Table, Word
from rules.hornet.model.content import BaseContent
from rules.hornet.model.option_vocabulary import Altitude
from rules.hornet.model.sams import Site
from rules.hornet.model.vocabulary import Density, Result, Store

Year = Annotated[int, Field(ge=1950, le=2050)]
Ids = Annotated[tuple[Id, ...], Field(max_length=40)]
Rate = Annotated[int, Field(ge=1, le=4)]


class Guidance(Word):
    IRH = "infra-red"
    IMPROVED_IRH = "all-aspect infra-red"
    RAD = "radar"
    CMD = "command"


class Platform(Word):
    SHOULDER = "shoulder"
    PEDESTAL = "pedestal"
    VEHICLE = "vehicle"
    LAUNCHER = "launcher"


class Crew(Word):
    """Crew quality, from the worst to the best."""

    GREEN = "green"
    TRAINED = "trained"
    REGULAR = "regular"
    EXPERIENCED = "experienced"
    VETERAN = "veteran"
    ELITE = "elite"


CREWS = tuple(Crew)


class Calibre(Word):
    MACHINE_GUN = "machine guns"
    AUTOCANNON = "20-30 mm"
    LIGHT = "31-40 mm"
    UP_TO_60 = "41-60 mm"
    UP_TO_80 = "61-80 mm"
    UP_TO_100 = "81-100 mm"
    OVER_100 = "over 100 mm"

    @property
    def label(self) -> str:
        return self.value.replace("-", "–")

    @property
    def guns(self) -> str:
        return self.label if self is Calibre.MACHINE_GUN else f"{self.label} guns"


class Delivery(Word):
    """How a weapon gets to its target. The first four are ways of dropping bombs."""

    DIVE = "dive bombing"
    LEVEL = "level bombing"
    RETARDED = "retarded bombs"
    NAPALM = "napalm"
    MISSILES = "missiles"
    STRAFING = "strafing"


class Approach(Word):
    """How the rescue helicopter goes in."""

    LOW = "low"
    VERY_LOW = "very low"
    POP_UP = "pop-up"


class System(Record):
    name: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=12)]
    guidance: Guidance
    hit: Face
    range: Annotated[int, Field(ge=1, le=60)]
    """In miles."""
    effect: Bonus | None = None
    """Added to its damage rolls. Without one, any hit kills."""
    radar: bool
    platform: Platform


class MissileTables(Sourced):
    systems: Annotated[dict[Id, System], Field(min_length=1, max_length=40)]
    inches_per_mile: Annotated[int, Field(ge=1, le=200)]
    minimum_range: Count
    """In inches, for each mile of range."""
    radar_guided_very_low: Bonus
    radar: Bonus
    radar_at_low_from: Year


class SiteTables(Sourced):
    miles_per_area: Annotated[int, Field(ge=1, le=200)]
    miles_overhead: dict[Altitude, Count]
    """How far from a site a Hornet in its own area passes."""
    rate_of_fire: dict[Id, Rate]
    """Missiles in a salvo, for the systems that fire more than one."""
    evasive: Bonus
    platform: dict[Platform, Bonus]
    """Added to attacks on a site, by its platform."""
    default_arsenal: Id
    """The arsenal of a campaign that no arsenal lists."""


class Arsenal(Sourced):
    campaigns: Ids = ()
    year: Year
    """The year of its radars."""
    systems: dict[Site, Ids]

    def serves(self, campaign: str) -> bool:
        """Whether a campaign uses this arsenal. A listed id also stands for every id that extends it."""
        return any(f"{campaign}-".startswith(f"{listed}-") for listed in self.campaigns)


class CountermeasureTables(Sourced):
    needed: dict[Crew, Face]
    """The highest roll that works."""
    benefit: Bonus
    especial: Bonus
    especial_on_failure: Bonus
    flares_beat: Ids
    """The systems against which flares are especially effective."""
    pod_beats: Ids


class CrewTables(Sourced):
    per_level: Bonus
    ladder: tuple[Bonus, Bonus, Bonus, Bonus, Bonus]
    """The sum of an aviator's two skills and Cool that makes him each quality above Green."""
    enemy: dict[Id, Crew]
    """By the campaign's pilot quality. Any other is Regular."""


class GunTables(Sourced):
    damage: dict[Calibre, Bonus]
    jet: dict[Altitude, Bonus]
    """Added to the rate of fire, as are the next three."""
    propeller: dict[Altitude, Bonus]
    helicopter: dict[Altitude, Bonus]
    pop_up: Bonus
    ceiling: dict[Calibre, Altitude]
    reach: dict[Calibre, Count]
    """In inches, to compare with release points."""
    levels: dict[Density, dict[Calibre, Face]]
    """The guns of each level of AAA, with their rates of fire."""


class GunPark(Sourced):
    levels: dict[Density, dict[Calibre, Face]]
    """In place of the usual guns at these levels of AAA."""


class Build(Record):
    engines: Rate
    strength: Annotated[int, Field(ge=-1, le=1)]


class DamageTables(Sourced):
    punishment: tuple[Count, Count, Count, Count]
    """The Punishment Numbers for one to four engines."""
    hornet: Build
    helicopter: Build
    results: Table[Result]

    def punishment_of(self, build: Build) -> int:
        return self.punishment[build.engines - 1] + build.strength


class BombingTables(Sourced):
    strafing_release: Count
    """In inches. The next two are for each level of altitude."""
    level_release: Count
    rocket_release: Count
    own_bombs: Face
    """The highest roll at which a standard bomb from Very Low hits the aircraft that dropped it."""
    retarded: Annotated[tuple[Store, ...], Field(max_length=2)]
    accuracy: dict[Delivery, dict[Altitude, Bonus]]


class NapalmTables(Sourced):
    attack: Bonus = 1
    exposure: Bonus = 1
    """Added to lock-on and AAA rolls against a Hornet on the run."""


class HelicopterTables(Sourced):
    crew: Crew
    search: dict[Approach, Bonus]
    """Added to the rescue roll, as is the figure for the worst result that the helicopter suffers."""
    suffered: dict[Result, Bonus]


class AirDefenceTables(Record):
    missiles: MissileTables
    sites: SiteTables
    arsenals: Annotated[dict[Id, Arsenal], Field(min_length=1, max_length=40)]
    countermeasures: CountermeasureTables
    crews: CrewTables
    guns: GunTables
    damage: DamageTables
    bombing: BombingTables
    helicopter: HelicopterTables
    napalm: NapalmTables = NapalmTables()


class AirDefenceContent(Record):
    """The part of the content that belongs to the air-defence rules."""

    air_defence: AirDefenceTables
    gun_parks: dict[Id, GunPark] = Field(default_factory=dict)


def air_defence_tables(content: BaseContent) -> AirDefenceTables:
    assert isinstance(content, AirDefenceContent)
    return content.air_defence


def gun_parks(content: BaseContent) -> dict[str, GunPark]:
    assert isinstance(content, AirDefenceContent)
    return content.gun_parks
