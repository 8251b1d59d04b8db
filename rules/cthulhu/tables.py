"""The shapes of the charts."""

from typing import Annotated

from pydantic import Field

from rules.core.content import Bonus, Count, Name, Record, Sourced, Table
from rules.cthulhu.cards import Rating, Small
from rules.cthulhu.effects import Slight
from rules.cthulhu.terms import Rank, Timing


class RankTable(Sourced):
    newbie: Rating
    green: Rating
    average: Rating
    skilled: Rating
    veteran: Rating
    ace: Rating


class LengthTable(Sourced):
    squadron: Annotated[tuple[Rank, ...], Field(min_length=1, max_length=14)]
    cost_multiplier: Small
    """Multiplies each aircraft's cost."""
    random_squadron: Count
    """SO points for letting the dice choose."""
    missing_pilot: Small
    """Victory Points lost for a pilot who is not found."""


class PhobiaCard(Sourced):
    fear: Name
    figures: tuple[Count, Count] = (0, 0)
    """The number in its rule at Levels 2 and 3, if the rule has one."""


class Replacement(Record):
    rank: Rank
    insanity: Annotated[int, Field(ge=0, le=3)]


class InsanityTables(Sourced):
    experience: tuple[Small, Small, Small]
    """For Advancing into Levels 1, 2 and 3."""
    points_lost: Small
    replacements: Table[Replacement]
    overlords: Annotated[int, Field(ge=1, le=12)]
    """This many still standing at dusk lose the campaign."""


class CombatTables(Sourced):
    turns: Annotated[int, Field(ge=1, le=8)]
    evasion_stress: Small
    hit_stress: Small
    damage_stress: Small
    rest: Small
    """Stress that a day on deck takes away, besides Cool."""
    small_target: Bonus
    dogfight_penalty: Annotated[tuple[Bonus, ...], Field(min_length=1, max_length=12)]
    """For 1, 2, ... Weight Points of ground weapons."""


class RescueTables(Sourced):
    quick: Bonus
    quick_stress: Small
    late: Bonus
    late_stress: Small
    fell: dict[Timing, Bonus]


class Intel(Record):
    sites: Slight = 0
    bandits: Slight = 0


class TrackTables(Sourced):
    """What each space of a track gives, from its start."""

    recon: Annotated[tuple[Annotated[int, Field(ge=1, le=6)], ...], Field(min_length=1, max_length=12)]
    intel: Annotated[tuple[Intel, ...], Field(min_length=1, max_length=12)]
    infra: Annotated[tuple[Bonus, ...], Field(min_length=1, max_length=12)]


class Costs(Sourced):
    """In SO points."""

    special_weapon: Small
    """For each Weight Point."""
    tanker: Small
    more_targets: Small
    targets_bought: Annotated[int, Field(ge=1, le=4)]
    shore_leave: Count
    drone: Count


class Grade(Record):
    name: Name
    win: bool = False


class Scoring(Sourced):
    squadron_name: Name
    """For a crew that gives none."""
    grades: Annotated[tuple[Grade, ...], Field(min_length=5, max_length=5)]
    aircraft_lost: Small
    overkill: Small
    flying_experience: Small
    success_experience: Small
