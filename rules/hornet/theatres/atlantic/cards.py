"""The cards that put the squadron into the war, and the whole theatre's content."""

from typing import Annotated

from pydantic import Field

from rules.atlantic.cards import OrderOfBattle, WarContent, WarTables
from rules.atlantic.tables import Few, Percent, Some
from rules.atlantic.vocabulary import Call, Weather
from rules.core.content import Face, Name, Record, Sourced
from rules.hornet.model.cards import MAX_WEIGHT, ConditionCard, TargetCard
from rules.hornet.model.content import BaseContent
from rules.hornet.model.vocabulary import Range


class Leg(Record):
    range: Range
    weight: Annotated[int, Field(ge=0, le=MAX_WEIGHT)]
    stations: Annotated[int, Field(ge=0, le=3)]


class Sky(Record):
    special: Face
    certainty: Face
    condition: ConditionCard | None = None


class MissionCards(Sourced):
    carrier: Name
    """The ship that the squadron belongs to."""
    legs: Annotated[tuple[Leg, ...], Field(min_length=1, max_length=5)]
    """By the distance in areas. The squadron reaches no farther."""
    skies: Annotated[dict[Weather, Sky], Field(min_length=3)]
    targets: Annotated[dict[Call, TargetCard], Field(min_length=len(Call))]


class SquadronTables(Sourced):
    """How the squadron's missions weigh on the war."""

    bombs_per_hit: Some
    aircraft_per_hit: Few
    fighters_per_kill: Few
    first_tempo: Percent
    tempo: Percent
    tempo_per_point: Percent
    ditched: Few
    review: Some
    sams_per_density: Some
    fighters_per_density: Some


class _Missions(Record):
    missions: MissionCards


# The bases put `missions` between the order of battle and the tables, which is where it is stored.
class NorthAtlantic(WarContent, WarTables, _Missions, OrderOfBattle):
    """The war's own content, with the squadron's."""

    squadron: SquadronTables


class AtlanticContent(Record):
    """The part of the content that belongs to the North Atlantic theatre."""

    north_atlantic: NorthAtlantic


def north_atlantic_card(content: BaseContent) -> NorthAtlantic:
    assert isinstance(content, AtlanticContent)
    return content.north_atlantic
