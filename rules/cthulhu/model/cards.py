"""The fields of each card and counter, with their limits."""

from typing import Annotated

from pydantic import Field

from rules.core.content import Bonus, CallSign, Count, Face, Id, Name, Record, Sentence, Sourced, Word
from rules.core.ruleset import Tier
from rules.cthulhu.model.effects import Effect, Improvement, Numbers, Personal, SmallBonus, Whom
from rules.cthulhu.model.vocabulary import Altitude, Exposure, Length, Power, Rank, Role, Side, Timing, Track, Trait

MAX_AIRCRAFT = 8
"""With an E-2C as well, every pilot still has a number on the die after the mission."""
MAX_CARD_VALUE = 20

SmallCount = Annotated[int, Field(ge=0, le=12)]
CardValue = Annotated[int, Field(ge=0, le=MAX_CARD_VALUE)]
Year = Annotated[int, Field(ge=1950, le=2100)]
Ids = Annotated[tuple[Id, ...], Field(max_length=60)]
Altitudes = Annotated[tuple[Altitude, ...], Field(min_length=1, max_length=2)]
Traits = Annotated[tuple[Trait, ...], Field(max_length=len(Trait))]


class Rating(Record):
    """One rank of a pilot's card."""

    okay: CardValue
    """The most Stress at which he is Okay."""
    shaken: CardValue
    """The most Stress at which he is Shaken, and not yet Unfit."""
    cool: CardValue = 0
    awareness: CardValue = 0
    promotion: Annotated[int, Field(ge=1, le=40)]
    """The Experience that earns the next rank."""
    fast: bool = False
    air: Bonus = 0
    ground: Bonus = 0
    shaken_fast: bool = False
    shaken_air: Bonus = 0
    shaken_ground: Bonus = 0


class PilotCard(Sourced):
    """A pilot. His bonuses are added to the rank table, except at the ranks that `ranks` spells out."""

    call_sign: CallSign
    aircraft: Id
    air: SmallBonus = 0
    ground: SmallBonus = 0
    nerve: SmallBonus = 0
    """Widens both Stress bands."""
    cool: SmallCount = 0
    awareness: SmallCount = 0
    fast_from: Rank | None = None
    ranks: dict[Rank, Rating] = Field(default_factory=dict)


class AircraftShape(Word):
    """The drawing that stands for an aircraft."""

    HORNET = "hornet"
    STEALTH = "stealth"
    HARRIER = "harrier"
    RADAR = "radar"
    DRONE = "drone"


class AircraftCard(Sourced):
    name: Name
    shape: AircraftShape = AircraftShape.HORNET
    since: Year = 1950
    until: Year = 2100
    payload: SmallCount
    """In Weight Points."""
    weapons: Ids = ()
    cost: Bonus = 0
    """SO points in a Short campaign."""
    drone: bool = False
    support: bool = False
    """It flies outside the Target's limit, and may give its Situational Awareness away."""
    stealth: Face = 0
    """The roll that loses an attack made from another area; 0 for none."""
    air_bonus: SmallBonus = 0
    """Added to the other aircraft's rolls against Bandits."""
    jamming: SmallBonus = 0
    """Taken from the attack rolls of Sites."""


class WeaponShape(Word):
    """The drawing that stands for a weapon."""

    DOGFIGHT_MISSILE = "dogfight missile"
    RADAR_MISSILE = "radar missile"
    ANTI_RADAR = "anti-radar"
    GROUND_MISSILE = "ground missile"
    GLIDER = "glider"
    BOMB = "bomb"
    CLUSTER = "cluster"
    GUIDED_BOMB = "guided bomb"
    NUCLEAR = "nuclear"
    POD = "pod"


class WeaponCard(Sourced):
    name: Name
    role: Role
    shape: WeaponShape = WeaponShape.BOMB
    weight: SmallCount
    numbers: Numbers = ()
    """Each one reached is a hit. For a pod, the roll that cancels a Cultist's attack."""
    range: Annotated[int, Field(ge=0, le=6)] = 0
    altitudes: Altitudes = (Altitude.HIGH, Altitude.LOW)
    since: Year = 1950
    until: Year = 2100
    counters: Annotated[int, Field(ge=0, le=40)] = 24
    """The most that one flight may carry."""
    against: dict[Trait, Bonus] = Field(default_factory=dict)
    against_sites: Bonus = 0
    only_against: Trait | None = None
    """It can attack nothing without this trait."""
    fixed_only_until: Year | None = None
    independent: bool = False
    """Each counter may take a target of its own."""
    nuclear: bool = False
    counts_as: Ids = ()
    """It goes on any aircraft that takes one of these, and is special wherever that one is."""
    cost: Count = 0
    """SO points for each counter, in every campaign."""


class EnemyShape(Word):
    """The drawing that stands for an enemy."""

    JET = "jet"
    LAUNCHER = "launcher"
    GUN = "gun"
    BAT = "bat"
    BUBBLES = "bubbles"
    SERPENT = "serpent"
    CRAB = "crab"
    INSECT = "insect"
    BIRD = "bird"
    CITADEL = "citadel"
    COLUMN = "column"
    MONOLITH = "monolith"
    SPIRE = "spire"
    TOWER = "tower"


class EnemyCard(Sourced):
    name: Name
    side: Side
    shape: EnemyShape = EnemyShape.JET
    cultist: bool = False
    power: Power = Power.STRIKE
    numbers: Annotated[tuple[Bonus, ...], Field(min_length=1, max_length=3)]
    """For Stress, Damaged and Destroyed; or the roll that works its power; or what it takes from attacks."""
    range: Annotated[int, Field(ge=0, le=6)] = 0
    altitudes: Altitudes = (Altitude.HIGH, Altitude.LOW)
    defense: Bonus = 0
    """Added to rolls against it."""
    speed: Annotated[int, Field(ge=0, le=4)] = 1
    traits: Traits = ()


class CupCounter(Sourced):
    """A two-sided Site/Bandit counter. A side left out reads "No Site" or "No Bandit"."""

    site: Id | None = None
    bandit: Id | None = None
    cultist: bool = False
    count: SmallCount = 1

    def face(self, side: Side) -> str | None:
        return self.site if side is Side.SITE else self.bandit


class Draws(Record):
    """How many counters are drawn for each Approach Area, and for the Center."""

    approach: Annotated[int, Field(ge=0, le=3)] = 0
    center: Annotated[int, Field(ge=0, le=6)] = 0


class InsanityAttack(Record):
    number: Face
    """A roll of this or less, with Cool added, Advances Insanity."""
    exposure: Exposure = Exposure.ANYWHERE


class Emblem(Word):
    """The drawing that stands for a Target."""

    HORROR = "horror"
    PORTAL = "portal"
    TEMPLE = "temple"
    CITY = "city"
    SHIP = "ship"
    CAMP = "camp"
    NEST = "nest"
    SWARM = "swarm"


class TargetCard(Sourced):
    name: Name
    text: Sentence = ""
    emblem: Emblem = Emblem.TEMPLE
    aircraft: Annotated[int, Field(ge=1, le=MAX_AIRCRAFT)]
    hits: Annotated[int, Field(ge=1, le=30)]
    objective: Side | None = None
    """If given, the Target is not bombed: each such enemy destroyed is a hit."""
    overkill: SmallCount = 0
    """Hits beyond those needed that earn another Victory Point; 0 for none."""
    points: SmallCount
    tracks: dict[Track, SmallCount] = Field(default_factory=dict)
    sites: Draws = Draws()
    bandits: Draws = Draws()
    traits: Traits = ()
    stress: SmallCount = 0
    insanity: InsanityAttack | None = None
    improvement: Annotated[tuple[Improvement, ...], Field(max_length=3)] = ()

    @property
    def overlord(self) -> bool:
        return Trait.OVERLORD in self.traits

    @property
    def stays(self) -> bool:
        """Whether the Target remains in play from the day it is drawn until it is destroyed."""
        return self.overlord or bool(self.improvement)


def _has_a_chosen_pilot(effects: tuple[Effect, ...]) -> bool:
    return any(isinstance(effect, Personal) and effect.who is Whom.CHOSEN for effect in effects)


class Branch(Record):
    """One option of an Event."""

    label: Name = "So be it"
    effects: Annotated[tuple[Effect, ...], Field(max_length=4)] = ()

    @property
    def needs_a_pilot(self) -> bool:
        return _has_a_chosen_pilot(self.effects)


class Happening(Record):
    """A third of an Event card: either its effects, or options for the crew to choose from."""

    name: Name
    text: Sentence = ""
    effects: Annotated[tuple[Effect, ...], Field(max_length=4)] = ()
    options: Annotated[tuple[Branch, ...], Field(max_length=3)] = ()

    @property
    def branches(self) -> tuple[Branch, ...]:
        return self.options or (Branch(label=self.name, effects=self.effects),)

    @property
    def may_offer_a_choice(self) -> bool:
        return bool(self.options) or _has_a_chosen_pilot(self.effects)


class EventCard(Sourced):
    cthulhu: bool = False
    target_bound: Happening
    over_target: Happening
    home_bound: Happening

    def at(self, timing: Timing) -> Happening:
        parts = {
            Timing.TARGET_BOUND: self.target_bound,
            Timing.OVER_TARGET: self.over_target,
            Timing.HOME_BOUND: self.home_bound,
        }
        return parts[timing]


class Band(Record):
    """A region of a campaign's map."""

    name: Name
    payload: Annotated[int, Field(ge=-6, le=0)] = 0
    stress: SmallCount = 0
    insanity_rolls: SmallCount = 0
    targets: Ids


class CampaignDuration(Record):
    """A campaign's days, SO points and grades at one Length."""

    days: Annotated[int, Field(ge=1, le=30)]
    so: Count
    grades: Annotated[tuple[Annotated[int, Field(ge=-999, le=999)], ...], Field(min_length=4, max_length=4)]
    """The Victory Points needed for each grade above the worst."""


class CampaignCard(Sourced):
    name: Name
    text: Sentence = ""
    year: Year
    tier: Tier
    cultists: Count = 0
    """Random Cultist counters added to the cup."""
    ordinary_events: Count = 0
    special_weapons: Ids = ()
    """These cost SO points."""
    bands: Annotated[tuple[Band, ...], Field(min_length=1, max_length=6)]
    lengths: Annotated[dict[Length, CampaignDuration], Field(min_length=1)]

    def band_of(self, target: str) -> Band:
        for band in self.bands:
            if target in band.targets:
                return band
        raise KeyError(target)
