"""The events from the landing to the debrief, and the campaign's end."""

from dataclasses import dataclass

from rules.core.events import Event, Who
from rules.core.rolls import Roll
from rules.hornet.model.campaign_views import EntryView, LogView, SquadronView
from rules.hornet.model.vocabulary import Fate, Skill


@dataclass(slots=True)
class FleetAttacked(Event):
    """A strike aircraft got through to the fleet. It hit if the roll was made."""

    raider: Who
    roll: Roll


@dataclass(slots=True)
class LandedDamaged(Event):
    """A damaged Hornet tried to land. It crashed if the roll was made."""

    hornet: Who
    number: int
    roll: Roll
    repairs: int


@dataclass(slots=True)
class RescueRolled(Event):
    aviator: Who
    roll: Roll
    fate: Fate


@dataclass(slots=True)
class PilotChecked(Event):
    """A Pilot Check. The aviator is Shaken unless the roll was made, and grounded too if he flew Shaken."""

    aviator: Who
    roll: Roll
    was_shaken: bool
    grounded: int


@dataclass(slots=True)
class PilotRested(Event):
    """A Shaken aviator sat the mission out, and is steady again if the roll was made."""

    aviator: Who
    roll: Roll


@dataclass(slots=True)
class HornetChecked(Event):
    """A Hornet Check. The Hornet needs repair unless the roll was made."""

    number: int
    roll: Roll
    repairs: int


@dataclass(slots=True)
class SkillGained(Event):
    aviator: Who
    skill: Skill
    marker: int


@dataclass(slots=True)
class HornetReturned(Event):
    number: int
    replacement: bool


@dataclass(slots=True)
class AviatorRated(Event):
    """§17.0: one of a new aviator's four rolls."""

    aviator: Who
    rating: str
    roll: Roll
    value: str


@dataclass(slots=True)
class AviatorReported(Event):
    aviator: Who


@dataclass(slots=True)
class Debriefed(Event):
    entry: EntryView
    log: LogView
    """With `entry` as its last line."""

    @property
    def ends_mission(self) -> bool:
        return True


@dataclass(slots=True)
class CampaignEnded(Event):
    log: LogView
    squadron: SquadronView
    earlier: list[LogView]
    """§18.0: the campaigns before it in a Tour of Duty."""
    last: bool
    """False when a Tour of Duty goes on to another campaign."""
