"""The fields of each chart, with their limits."""

from typing import Annotated

from pydantic import Field

from rules.core.content import Bonus, Count, Name, Record, Sourced, Table
from rules.cthulhu.model.cards import Rating, SmallCount
from rules.cthulhu.model.effects import SmallBonus
from rules.cthulhu.model.vocabulary import Rank, Timing


class RankTable(Sourced):
    newbie: Rating
    green: Rating
    average: Rating
    skilled: Rating
    veteran: Rating
    ace: Rating


class LengthTable(Sourced):
    squadron: Annotated[tuple[Rank, ...], Field(min_length=1, max_length=14)]
    cost_multiplier: SmallCount
    """Multiplies each aircraft's cost."""
    random_squadron: Count
    """SO points for letting the dice choose."""
    missing_pilot: SmallCount
    """Victory Points lost for a pilot who is not found."""


class PhobiaCard(Sourced):
    fear: Name
    figures: tuple[Count, Count] = (0, 0)
    """The number in its rule at Levels 2 and 3, if the rule has one."""


class Replacement(Record):
    rank: Rank
    insanity: Annotated[int, Field(ge=0, le=3)]


class InsanityTables(Sourced):
    experience: tuple[SmallCount, SmallCount, SmallCount]
    """The Experience for Advancing into Levels 1, 2 and 3."""
    points_lost: SmallCount
    replacements: Table[Replacement]
    overlords: Annotated[int, Field(ge=1, le=12)]
    """This many Overlords in play at the end of a day lose the campaign."""


class CombatTables(Sourced):
    turns: Annotated[int, Field(ge=1, le=8)]
    evasion_stress: SmallCount
    hit_stress: SmallCount
    damage_stress: SmallCount
    rest: SmallCount
    """Stress that a day on deck takes away, besides Cool."""
    small_target: Bonus
    dogfight_penalty: Annotated[tuple[Bonus, ...], Field(min_length=1, max_length=12)]
    """The modifier for carrying 1, 2, ... Weight Points of ground weapons."""


class RescueTables(Sourced):
    """Search and Rescue: the totals for a quick and a late rescue, and the Stress of each."""

    quick: Bonus
    quick_stress: SmallCount
    late: Bonus
    late_stress: SmallCount
    fell: dict[Timing, Bonus]


class Intel(Record):
    """The change in the number of counters drawn for the Center."""

    sites: SmallBonus = 0
    bandits: SmallBonus = 0


class TrackTables(Sourced):
    """What each space of a track gives, from its start."""

    recon: Annotated[tuple[Annotated[int, Field(ge=1, le=6)], ...], Field(min_length=1, max_length=12)]
    intel: Annotated[tuple[Intel, ...], Field(min_length=1, max_length=12)]
    infra: Annotated[tuple[Bonus, ...], Field(min_length=1, max_length=12)]


class Costs(Sourced):
    """Prices in SO points."""

    special_weapon: SmallCount
    """For each Weight Point."""
    tanker: SmallCount
    more_targets: SmallCount
    targets_bought: Annotated[int, Field(ge=1, le=4)]
    shore_leave: Count
    drone: Count


class Grade(Record):
    name: Name
    win: bool = False


class Scoring(Sourced):
    squadron_name: Name
    """The name of a squadron whose crew gives none."""
    grades: Annotated[tuple[Grade, ...], Field(min_length=5, max_length=5)]
    aircraft_lost: SmallCount
    overkill: SmallCount
    flying_experience: SmallCount
    success_experience: SmallCount
