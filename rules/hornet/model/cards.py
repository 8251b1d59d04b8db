"""§2.5, §2.6: the fields of each card and counter."""

from typing import Annotated

from pydantic import Field, StringConstraints

from rules.core.content import Bonus, CallSign, Count, Face, Id, Name, Record, Sentence, Sourced, Table, Word
from rules.core.ruleset import Tier
from rules.hornet.model.effects import Effect, LastingEffect, Thresholds
from rules.hornet.model.vocabulary import Density, MissionType, Range, Store, Style

MAX_WEIGHT = 10
MAX_ENEMIES = 12

Ladder = Annotated[tuple[Annotated[int, Field(ge=-999, le=999)], ...], Field(min_length=4, max_length=4)]
"""The points needed for each of the four results above the worst."""
Force = Annotated[tuple[Id, ...], Field(max_length=MAX_ENEMIES)]


class Emblem(Word):
    """The drawing that stands for a Target."""

    AIRFIELD = "airfield"
    ARMOUR = "armour"
    BRIDGE = "bridge"
    BUNKER = "bunker"
    CITY = "city"
    CONVOY = "convoy"
    DEPOT = "depot"
    FACTORY = "factory"
    MISSILES = "missiles"
    OIL = "oil"
    PORT = "port"
    RADAR = "radar"
    RAIL = "rail"
    BOATS = "boats"
    WARSHIP = "warship"
    SUBMARINE = "submarine"
    AIRCRAFT = "aircraft"


class TargetCard(Sourced):
    name: Name
    text: Sentence = ""
    type: MissionType = MissionType.STRIKE
    emblem: Emblem = Emblem.BUNKER
    naval: bool = False
    hornets: Annotated[int, Field(ge=2, le=10, multiple_of=2)]
    """The suggested flight size."""
    hits: Annotated[int, Field(ge=0, le=30)] = 0
    points: Count = 0
    """Points Per Hit. On air-only missions, the value of an enemy damaged or destroyed that `values` does not list."""
    values: dict[Id, Count] = Field(default_factory=dict)
    bonus: Count = 0
    """Mission Points for finishing the job."""
    success: Ladder
    target_sams: Density = Density.NONE
    approach_sams: Density = Density.NONE
    migs: Density = Density.NONE
    enemies: Table[Force] | None = None
    """§8.2: an air-only mission's own table, one entry an aircraft."""
    napalm: bool = False
    """A soft Target, on which the air-defence rules let bombs be dropped as napalm."""
    set_piece: Id | None = None
    """The set piece of the friction rules that this fighter sweep is fought as."""

    def needing(self, hits: int) -> "TargetCard":
        """A copy of this Target that fewer hits destroy. Its levels of success are lowered in proportion."""
        if hits == self.hits:
            return self
        share = (hits * self.points + self.bonus) / max(self.hits * self.points + self.bonus, 1)
        success = tuple(max(1, round(points * share)) for points in self.success)
        return self.model_copy(update={"hits": hits, "success": success})


class BriefingCard(Sourced):
    name: Name
    range: Range
    night: bool = False
    weight: Annotated[int, Field(ge=0, le=MAX_WEIGHT)]
    stations: Annotated[int, Field(ge=0, le=3)]
    special: Face
    """The top of the Special range, which starts at 1."""
    certainty: Face


class Occasion(Word):
    """The missions on which a Special Condition or Mission Event makes sense."""

    ANY = "any mission"
    STRIKES = "strikes"
    LAND_STRIKES = "land strikes"

    def suits(self, target: TargetCard) -> bool:
        if self is Occasion.ANY:
            return True
        return target.type is MissionType.STRIKE and not (self is Occasion.LAND_STRIKES and target.naval)


class ConditionCard(Sourced):
    name: Name
    text: Sentence = ""
    drawn_on: Occasion = Occasion.ANY
    effects: Annotated[tuple[LastingEffect, ...], Field(min_length=1, max_length=4)]


class EventHalf(Record):
    """The outbound or the homebound half of a Mission Event card."""

    name: Name
    text: Sentence = ""
    drawn_on: Occasion = Occasion.ANY
    effects: Annotated[tuple[Effect, ...], Field(max_length=4)]


class EventCard(Sourced):
    outbound: EventHalf
    homebound: EventHalf


class Ratings(Record):
    """One side of an aviator's card."""

    style: Style
    air: Bonus
    ground: Bonus
    cool: Bonus


class AviatorCard(Sourced):
    call_sign: CallSign
    biography: Sentence = ""
    steady: Ratings
    shaken: Ratings


class StoreCounter(Sourced):
    aliases: tuple[Name, ...] = ()
    weight: Annotated[int, Field(ge=0, le=MAX_WEIGHT)]
    """On a wing or the centreline. A wingtip Sidewinder weighs nothing."""
    hits: Annotated[tuple[Thresholds, ...], Field(max_length=3)] = ()
    """A ground weapon's thresholds at range 0, 1 and 2, as far as it reaches."""
    salvo: tuple[Bonus, Bonus] = (0, 0)
    """An air-to-air missile's bonus for one fired and for two."""
    all_weather: bool = False
    """It suffers no night penalty."""


class CounterPool(Sourced):
    """§7.3: counters with these stores on their sides."""

    stores: Annotated[tuple[Store, ...], Field(min_length=1)]
    count: Count


class MigCounter(Record):
    style: Style
    defense: Bonus


class AircraftType(Sourced):
    name: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=10)]
    long_range: Bonus | None = None
    """Its Step 1 value, or None if it has no long-range shot."""
    dogfight: tuple[Bonus, Bonus, Bonus] | None = None
    """Its values in Steps 2, 3 and 4, or None for a strike aircraft."""
    result: Bonus = 0
    """Added to its dogfight result rolls."""
    counters: Annotated[tuple[MigCounter, ...], Field(min_length=1, max_length=MAX_ENEMIES)]

    @property
    def strike(self) -> bool:
        return self.dogfight is None

    def value(self, step: int) -> int | None:
        """§10.0: what this type adds to a Fire Position roll, or None if it cannot fire in that Step."""
        if step == 1:
            return self.long_range
        values = self.dogfight
        return None if values is None else values[step - 2]

    def values_from(self, step: int) -> tuple[int | None, ...]:
        """Its values in this Step and in each later one in which it could fire."""
        return (self.long_range, *(self.dogfight or ()))[step - 1 :]


class Quality(Sourced):
    """The quality of the enemy's pilots."""

    name: Name
    positioning: Bonus
    fire: Bonus
    """Added to their Fire Position rolls."""
    defense: Bonus
    """Added to Fire Position rolls against them."""


class Opposition(Record):
    """§2.5: how a campaign changes the enemy. Each change is made once, and never chained."""

    quality: Id
    sams: dict[Density, Density] = Field(default_factory=dict)
    migs: dict[Id, Id] = Field(default_factory=dict)
    arsenal: Id | None = None
    """Under the air-defence rules, his SAMs, in place of those of the arsenal that lists the campaign."""
    guns: Id | None = None
    """Under the air-defence rules, his gun park, in place of the usual calibres."""


class CampaignCard(Sourced):
    name: Name
    text: Sentence = ""
    tier: Tier
    carrier: Name
    missions: Annotated[int, Field(ge=1, le=20)]
    removed_targets: tuple[Id, ...] = ()
    enemy: Opposition
    outcomes: Ladder


class TrainingCard(Sourced):
    """A campaign of one set mission."""

    name: Name
    text: Sentence = ""
    carrier: Name
    target: TargetCard
    briefing: BriefingCard
    enemy: Opposition
    outcomes: Ladder


class TourCard(Sourced):
    """§18.0: one squadron through several campaigns."""

    name: Name
    text: Sentence = ""
    campaigns: Annotated[tuple[Id, ...], Field(min_length=2, max_length=9)]
