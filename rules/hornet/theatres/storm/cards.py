"""The shapes of the Desert Storm map and its counters."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from rules.core.content import Count, Id, Name, Record, Sentence, Sourced, Word
from rules.core.ruleset import Tier
from rules.hornet.model.cards import ConditionCard, Ladder, Opposition, TargetCard
from rules.hornet.model.content import BaseContent
from rules.hornet.model.vocabulary import Range

CAMPAIGN = "desert-storm"
MAX_SITES = 16
WEST, EAST, SOUTH, NORTH = 38.5, 50.5, 27.5, 37.5
"""The edges of the map, in degrees."""

Needed = Annotated[int, Field(ge=1, le=20)]


class Role(Word):
    """Which counters a site can hold."""

    ARMY = "army"
    """Starts with a Target counter."""
    WEAPONS = "weapons"
    """Gathers Arming counters."""
    COMMAND = "command"
    """May hide the Hussein counter."""
    SUPPORT = "support"


class Place(Record):
    east: Annotated[float, Field(ge=WEST, le=EAST)]
    north: Annotated[float, Field(ge=SOUTH, le=NORTH)]


class Site(Record):
    role: Role
    range: Range
    at: Place
    label: Place
    """The middle of its plate on the map."""
    target: TargetCard
    arming: Annotated[int, Field(ge=0, le=5)] = 0
    """The Arming counters that a weapons site starts with."""
    reward: ConditionCard | None = None
    """In force on every mission after the site is destroyed."""


class TargetCounters(Record):
    cost: Count
    """Campaign Points lost for each one still on the map when the ground war begins."""


class ArmingCounters(Record):
    needed: Needed
    """The roll that adds a counter to a weapons site."""
    launch: Annotated[int, Field(ge=1, le=5)]
    """The counters at which the site fires, and starts again from none."""
    cost: Count
    leaderless: Annotated[int, Field(ge=-10, le=0)]
    """Added to the roll once Hussein is cut off."""


class HighProfileCounter(Record):
    gain: Count
    """For destroying the site under it."""
    cost: Count
    """For flying there and failing to, or losing a Hornet."""


class HusseinCounter(Record):
    needed: Needed
    """The roll that cuts him off, when the site that he is in is destroyed."""
    per_site: Count
    """Added for each other command site already destroyed."""
    gain: Count
    guard: ConditionCard


class StormCard(Sourced):
    name: Name
    text: Sentence = ""
    tier: Tier
    carrier: Name
    station: Place
    missions: Annotated[int, Field(ge=1, le=MAX_SITES)]
    enemy: Opposition
    outcomes: Ladder
    target: TargetCounters
    arming: ArmingCounters
    high_profile: HighProfileCounter
    hussein: HusseinCounter
    sites: Annotated[dict[Id, Site], Field(max_length=MAX_SITES)]

    @model_validator(mode="after")
    def _has_a_site_for_every_mission(self) -> Self:
        if len(self.sites) < self.missions:
            raise ValueError(f"{self.missions} missions need at least as many sites, and there are {len(self.sites)}")
        return self


class StormContent(Record):
    """The part of the content that belongs to the Desert Storm theatre."""

    desert_storm: StormCard


def desert_storm_card(content: BaseContent) -> StormCard:
    assert isinstance(content, StormContent)
    return content.desert_storm
