"""The words of the friction rules, and the shapes of their tables."""

from typing import Annotated

from pydantic import Field

from rules.core.content import Bonus, Count, Face, Id, Record, Sourced, Table, Word
from rules.hornet.model.cards import MAX_ENEMIES, TargetCard
from rules.hornet.model.content import BaseContent
from rules.hornet.model.option_vocabulary import Altitude
from rules.hornet.model.vocabulary import MAX_STEPS, STEPS, Style

Percent = Annotated[int, Field(ge=0, le=100)]


class Pilot(Word):
    """An enemy pilot's quality, from the worst to the best."""

    REGULAR = "regular"
    VETERAN = "veteran"
    ACE = "veteran ace"


class Band(Word):
    """An altitude band, from the lowest."""

    LO = "lo"
    ML = "ml"
    MH = "mh"
    HI = "hi"
    VH = "vh"

    @property
    def label(self) -> str:
        return self.value.upper()

    @property
    def height(self) -> str:
        return ("low", "medium-low", "medium-high", "high", "very high")[_BANDS.index(self)]

    def above(self, other: "Band") -> int:
        """How many bands this one is above another. Negative when it is below."""
        return _BANDS.index(self) - _BANDS.index(other)


_BANDS = tuple(Band)


class Burst(Word):
    NORMAL = "normal"
    HALF = "half"
    LONG = "long"


class Harm(Word):
    """The lasting result of an engine failure."""

    NONE = "recovers"
    DAMAGED = "damaged"
    DESTROYED = "fire"


class PilotTables(Sourced):
    quality: Table[Pilot]
    fire: dict[Pilot, Bonus]
    defense: dict[Pilot, Bonus]
    alertness: dict[Pilot, Bonus]
    """A leader adds it to his formation's roll against surprise."""
    alert: Bonus
    """What that roll must reach."""
    versus_surprised: Bonus
    formation: Annotated[int, Field(ge=1, le=12)]
    """The most aircraft in one formation."""


class LateEnemyTables(Sourced):
    first_step: Annotated[int, Field(ge=2, le=4)]
    highest: Face
    per_step: Bonus
    pilot: Pilot


class JamTables(Sourced):
    cannon: dict[Burst, Percent]
    machine_gun: dict[Burst, Percent]
    machine_gun_low: dict[Burst, Percent]
    per_band: Percent


class BurstTables(Sourced):
    drum: Annotated[int, Field(ge=1, le=200)]
    ammunition: dict[Burst, Count]
    fire: dict[Burst, Bonus]
    result: dict[Burst, Bonus]
    """Added to the result roll of a Hornet that launched no Sidewinder."""
    wingman: Burst
    strafing: Burst
    enemy: dict[Style, Burst]
    jammed_enemy: Bonus


class BandTables(Sourced):
    fight: Table[Band]
    strikers: Band
    by_altitude: dict[Altitude, Band]
    """In place of `strikers`, when another optional rule gives them an altitude."""


class EngineTables(Sourced):
    trigger: Percent
    strain: Percent
    """Taken from the trigger for each Step in which the Hornet has pushed."""
    failure: Face
    high_altitude: Bonus
    idle_die: Annotated[int, Field(ge=1, le=10)]
    edge: Bonus
    idle: Bonus
    """Added to an idling Hornet's dogfight shots, and taken from all fire at it."""
    lasting_harm: Table[Harm]


class SetPiece(Sourced):
    """F.1 to F.5 as a scenario: what the optional rules roll for, it lays down."""

    pilots: Annotated[tuple[Pilot, ...], Field(min_length=1, max_length=MAX_ENEMIES)]
    """Of the first enemy fighters, who are one formation. Its leader comes first."""
    air: Bonus
    """The air-to-air skill that every aviator flies with."""
    steps: Annotated[int, Field(ge=STEPS, le=MAX_STEPS)]
    late_from: Annotated[int, Field(ge=2, le=MAX_STEPS)]
    """The first Step in which the late enemy is rolled for."""


class FrictionTables(Record):
    pilots: PilotTables
    late_enemy: LateEnemyTables
    jams: JamTables
    bursts: BurstTables
    bands: BandTables
    engines: EngineTables


class FrictionContent(Record):
    """The part of the content that belongs to the friction rules."""

    friction: FrictionTables
    set_pieces: dict[Id, SetPiece] = Field(default_factory=dict)


def friction_tables(content: BaseContent) -> FrictionTables:
    assert isinstance(content, FrictionContent)
    return content.friction


def set_pieces(content: BaseContent) -> dict[str, SetPiece]:
    assert isinstance(content, FrictionContent)
    return content.set_pieces


def set_piece_of(content: BaseContent, target: TargetCard) -> SetPiece | None:
    return set_pieces(content)[target.set_piece] if target.set_piece else None
