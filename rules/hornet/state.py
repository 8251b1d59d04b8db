"""The whole of a saved game."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal, TypeVar

from rules.hornet.atlantic.war import War
from rules.hornet.log import CampaignLog
from rules.hornet.mission import Mission
from rules.hornet.options.terms import OptionId
from rules.hornet.orders import Assign, FlightSize, Fly, Hang, Start
from rules.hornet.squadron import Squadron
from rules.hornet.storm.board import Board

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


Theatre = Decks | Board | War | None
"""What a supplier of missions keeps between them. Each has its own `kind`, by which a saved one is known."""
TheatreT = TypeVar("TheatreT")


@dataclass(slots=True)
class Campaign:
    offering: str
    squadron: Squadron
    log: CampaignLog
    supplier: str
    theatre: Theatre
    stage: Stage = Stage.OPENING
    mission: Mission | None = None
    """The one being flown, or else the last."""
    last_plan: list[PlanOrder] = field(default_factory=list)
    earlier: list[CampaignLog] = field(default_factory=list)
    """§18.0: the campaigns that a Tour of Duty has behind it."""
    to_come: list[str] = field(default_factory=list)
    rules: tuple[OptionId, ...] = ()
    """The optional rules in play."""

    @property
    def current(self) -> Mission:
        """The mission, for the stages that are sure to have one."""
        assert self.mission is not None
        return self.mission

    def theatre_as(self, kind: type[TheatreT]) -> TheatreT:
        """For the supplier, which knows what it keeps."""
        assert isinstance(self.theatre, kind)
        return self.theatre
