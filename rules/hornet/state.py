"""The whole of a saved game."""

from dataclasses import dataclass, field
from enum import StrEnum

from rules.hornet.log import CampaignLog
from rules.hornet.mission import Mission
from rules.hornet.orders import Assign, FlightSize, Fly, Hang, Start
from rules.hornet.squadron import Squadron

PlanOrder = FlightSize | Assign | Fly | Hang | Start


class Stage(StrEnum):
    """Where a campaign stands. During MISSION, the mission's own phase says more."""

    OPENING = "opening"
    TASKING = "tasking"
    MISSION = "mission"
    DEBRIEF = "debrief"
    OVER = "over"


@dataclass(slots=True)
class Campaign:
    offering: str
    squadron: Squadron
    log: CampaignLog
    stage: Stage = Stage.OPENING
    targets: list[str] = field(default_factory=list)
    """What is left of the Target deck."""
    briefings: list[str] = field(default_factory=list)
    mission: Mission | None = None
    """The one being flown, or else the last."""
    last_plan: list[PlanOrder] = field(default_factory=list)
    earlier: list[CampaignLog] = field(default_factory=list)
    """§18.0: the campaigns that a Tour of Duty has behind it."""
    to_come: list[str] = field(default_factory=list)

    @property
    def current(self) -> Mission:
        """The mission, for the stages that are sure to have one."""
        assert self.mission is not None
        return self.mission
