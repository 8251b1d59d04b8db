"""The whole of a saved game."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, Literal, TypeVar

from rules.hornet.model.extensions import OPTION_ID, THEATRE_STATE
from rules.hornet.model.log import CampaignLog, ClosedLog
from rules.hornet.model.mission import Mission
from rules.hornet.model.orders import Assign, FlightSize, Fly, Hang, Start
from rules.hornet.model.squadron import Squadron

PlanOrder = FlightSize | Assign | Fly | Hang | Start


class Stage(StrEnum):
    """Where a campaign stands. During MISSION, the mission's own phase says more."""

    OPENING = "opening"
    SITUATION = "situation"
    TASKING = "tasking"
    MISSION = "mission"
    DEBRIEF = "debrief"
    OVER = "over"


@dataclass(slots=True)
class Decks:
    """What is left of the Target and Briefing decks."""

    kind: Literal["decks"] = "decks"
    targets: list[str] = field(default_factory=list)
    briefings: list[str] = field(default_factory=list)


TheatreT = TypeVar("TheatreT")


@dataclass(slots=True)
class Campaign:
    """Everything that is saved of a game."""

    offering: str
    squadron: Squadron
    log: CampaignLog
    supplier: str
    theatre: Annotated[object, THEATRE_STATE]
    """What the supplier keeps between missions, such as its decks or its map."""
    stage: Stage = Stage.OPENING
    mission: Mission | None = None
    """The one being flown, or else the last."""
    last_plan: list[PlanOrder] = field(default_factory=list)
    earlier: list[ClosedLog] = field(default_factory=list)
    """§18.0: the campaigns that a Tour of Duty has behind it."""
    to_come: list[str] = field(default_factory=list)
    rules: tuple[Annotated[str, OPTION_ID], ...] = ()
    """The optional rules in play."""

    @property
    def current(self) -> Mission:
        """The mission, for the stages that are sure to have one."""
        assert self.mission is not None
        return self.mission

    def theatre_as(self, kind: type[TheatreT]) -> TheatreT:
        """The supplier's own state, as the type that the supplier keeps."""
        assert isinstance(self.theatre, kind)
        return self.theatre
