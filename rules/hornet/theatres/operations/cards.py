"""The fields of an operation: its objectives, the enemy's clocks, its ace and its endings."""

from statistics import fmean
from typing import Annotated

from pydantic import BeforeValidator, Field, StringConstraints

from rules.core.content import Count, Face, Id, Name, Record, Sentence, Sourced, as_id
from rules.core.ruleset import Tier
from rules.hornet.model.cards import AviatorCard, Emblem, Ladder, Opposition, TargetCard
from rules.hornet.model.consistency import MAX_AVIATORS
from rules.hornet.model.content import BaseContent
from rules.hornet.model.effects import AceCallSign, Few, LastingEffect
from rules.hornet.model.vocabulary import Density, MissionType, Range

MAX_MISSIONS = 12
MAX_OBJECTIVES = 16
MAX_CLOCKS = 4
MAX_STORY_LINES = 8
GRID = 100
RESCUE = "rescue"
"""The id of the objective that a captured aviator makes."""
WHO = "{who}"
"""In a line of story, the aviators whom its fact is about."""
SUCCESS_SHARES = (0.33, 0.58, 0.88, 1.1)
"""The levels of success of an objective that gives none, as shares of the points for doing the job exactly."""
_A_LINE = 'all-home = "Every chair is taken."'


def _rounded(value: object) -> object:
    if isinstance(value, int | float) and not 0 <= value <= GRID:
        raise ValueError(f"a place is [east, north], each from 0 to {GRID} across the map, and not in degrees")
    return round(value) if isinstance(value, float) else value


def _coasts(value: object) -> object:
    """One coast may be written without the brackets of a list of them."""
    match value:
        case [[int() | float(), *_], *_]:
            return [value]
    return value


Coordinate = Annotated[int, Field(ge=0, le=GRID), BeforeValidator(_rounded)]
Place = Annotated[tuple[Coordinate, ...], Field(min_length=2, max_length=2)]
"""East and north, from the map's south-west corner."""
Coast = Annotated[tuple[Place, ...], Field(min_length=3, max_length=80)]
Missions = Annotated[int, Field(ge=1, le=MAX_MISSIONS)]
Points = Annotated[int, Field(ge=0, le=20)]
Ids = Annotated[tuple[Id, ...], Field(max_length=MAX_OBJECTIVES)]
Effects = Annotated[tuple[LastingEffect, ...], Field(max_length=4)]
Fact = Annotated[str, StringConstraints(max_length=48), BeforeValidator(as_id)]
"""Something that may have happened, such as "radar-destroyed". `facts.py` has them all."""
Story = Annotated[dict[Fact, Sentence], Field(max_length=MAX_STORY_LINES)]
"""Lines that are told only while their facts hold."""


class Task(TargetCard):
    """A Target card that needs fewer lines to write, with what it is worth to the operation."""

    hornets: Annotated[int, Field(ge=2, le=10, multiple_of=2)] = 4
    points: Count = 2
    bonus: Count = 4
    success: Annotated[tuple[Annotated[int, Field(ge=-999, le=999)], ...], Field(max_length=4)] = ()
    range: Range = Range.MEDIUM
    gain: Points = 0
    """Campaign Points for finishing the job, the first time."""
    cost: Points = 0
    """Campaign Points lost if its time runs out before it is ever finished."""
    briefing: Story = Field(default_factory=dict, examples=[f"briefing.{_A_LINE} What is always told goes in text."])

    def card(self) -> TargetCard:
        fields = {name: getattr(self, name) for name in TargetCard.model_fields}
        fields["success"] = self.success or self._usual_success()
        return TargetCard.model_construct(**fields)

    def _usual_success(self) -> tuple[int, ...]:
        earned = float(self.hits * self.points)
        if self.type is not MissionType.STRIKE:
            forces = self.enemies or [()]
            earned = 0.8 * fmean(sum(self.values.get(kind, self.points) for kind in force) for force in forces)
        levels = [0]
        for share in SUCCESS_SHARES:
            levels.append(max(min(round(share * (earned + self.bonus)), 990), levels[-1] + 1))
        return tuple(levels[1:])


class Objective(Task):
    at: Place
    finale: bool = False
    """It is flown as the last mission, and at no other time."""
    after: Ids = ()
    """It is locked until all of these are destroyed."""
    after_any: Ids = ()
    """It is locked until one of these is destroyed."""
    from_mission: Missions = 1
    lasts: Missions | None = None
    """For how many missions it stays open. Otherwise it does until the finale."""
    reward: Effects = Field(default=(), examples=['reward = [{ effect = "fewer sams" }]. Points go in gain.'])
    """In force on every mission while it lies destroyed."""


class Rescue(Task):
    """The mission to free captured aviators. It takes its place and range from where the latest was lost."""

    name: Name = "Rescue"
    text: Sentence = "A ground team is ready to go in for {who}, as soon as the guard post is down."
    emblem: Emblem = Emblem.BUNKER
    hits: Annotated[int, Field(ge=0, le=30)] = 5
    target_sams: Density = Density.LIGHT
    approach_sams: Density = Density.MINIMAL
    migs: Density = Density.LIGHT
    cost: Points = 1
    """Like `gain`, for each aviator."""
    lasts: Missions = 2
    search: Annotated[int, Field(ge=-10, le=0)] = -4
    """Added to the rescue roll of an aviator who comes down away from the carrier."""


class Clock(Record):
    """Something that the enemy is working towards. It runs for as long as it has anything left to do."""

    name: Name
    text: Sentence = ""
    """Told when it strikes."""
    length: Annotated[int, Field(ge=1, le=8)]
    needed: Face = 0
    """The roll that advances it between missions. With none, it always advances."""
    stopped_by: Id | None = None
    """The objective that stops it by lying destroyed."""
    cost: Points = 0
    damages: Annotated[int, Field(ge=0, le=6)] = 0
    """Hornets on deck that must miss the next mission."""
    repairs: Ids = ()
    """Objectives that lose their damage, or stand again with half of their hits."""
    reinforces: Effects = Field(default=(), examples=['reinforces = [{ effect = "mobile sams", levels = 1 }].'])
    """In force on every mission after it first strikes."""
    opens: Id | None = None
    """An objective that is locked until it strikes."""


class AceCard(Record):
    name: Name
    call_sign: AceCallSign
    text: Sentence = ""
    aircraft: Id
    skill: Few = 2
    gain: Points = 2
    """Campaign Points for shooting him down."""


class Ending(Record):
    name: Name
    when: Annotated[tuple[Fact, ...], Field(max_length=6)] = ()
    """The first ending whose facts all hold is the one told."""
    text: Annotated[str, StringConstraints(strip_whitespace=True, max_length=600)]


class PlaceName(Record):
    """A name on the map that is no objective, such as a sea or a town."""

    name: Name
    at: Place


class OperationCard(Sourced):
    name: Name
    text: Sentence = ""
    tier: Tier
    recommended: bool = False
    """A channel's first lobby suggests it."""
    carrier: Name
    squadron: Name | None = None
    aviators: Annotated[dict[Id, AviatorCard], Field(max_length=MAX_AVIATORS)] = Field(default_factory=dict)
    """They head the roster, and the usual aviators make up its number."""
    station: Place
    missions: Annotated[int, Field(ge=2, le=MAX_MISSIONS)]
    """With the finale."""
    enemy: Opposition
    outcomes: Ladder
    land: Annotated[tuple[Coast, ...], Field(max_length=12), BeforeValidator(_coasts)] = ()
    places: Annotated[tuple[PlaceName, ...], Field(max_length=8)] = ()
    objectives: Annotated[dict[Id, Objective], Field(min_length=2, max_length=MAX_OBJECTIVES)]
    clocks: Annotated[dict[Id, Clock], Field(max_length=MAX_CLOCKS)] = Field(default_factory=dict)
    ace: AceCard | None = None
    rescue: Rescue = Rescue()
    endings: Annotated[tuple[Ending, ...], Field(min_length=1, max_length=10)]
    epilogue: Story = Field(default_factory=dict, examples=[f"epilogue.{_A_LINE}"])
    """Told after any ending."""


class OperationsContent(Record):
    """The part of the content that belongs to the operations."""

    operations: dict[Id, OperationCard] = Field(default_factory=dict)


def operations_of(content: BaseContent) -> dict[str, OperationCard]:
    assert isinstance(content, OperationsContent)
    return content.operations
