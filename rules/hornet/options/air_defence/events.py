"""What happens only under the air-defence rules."""

from dataclasses import dataclass

from rules.core.events import Event, Who
from rules.core.rolls import Roll
from rules.hornet.model.areas import Area
from rules.hornet.model.option_vocabulary import Altitude
from rules.hornet.model.vocabulary import Result
from rules.hornet.options.air_defence.tables import Approach, Calibre, Crew, Delivery


@dataclass(slots=True)
class AltitudeChosen(Event):
    hornets: list[Who]
    altitude: Altitude
    bombing: Delivery | None
    """For a Section with bombs over the Target."""


@dataclass(slots=True)
class SystemTracked(Event):
    """A SAM system tried to lock on, and did if the roll was made."""

    area: Area
    system: str
    hornet: Who
    roll: Roll


@dataclass(slots=True)
class CountermeasuresRolled(Event):
    aircraft: Who
    crew: Crew
    roll: Roll
    highest: int
    worked: bool


@dataclass(slots=True)
class MissileFired(Event):
    """A SAM was fired, and hit if the roll was made."""

    area: Area
    system: str
    aircraft: Who
    roll: Roll
    kills: bool
    """A hit needs no damage roll."""


@dataclass(slots=True)
class GunsFired(Event):
    """The guns of one calibre fired, and hit if the roll was made."""

    calibre: Calibre
    aircraft: Who
    roll: Roll
    after_release: bool


@dataclass(slots=True)
class OwnBombRolled(Event):
    aircraft: Who
    roll: Roll
    highest: int
    hit: bool


@dataclass(slots=True)
class DamageRolled(Event):
    """The damage roll for the hit in the event before it."""

    aircraft: Who
    roll: Roll
    result: Result


@dataclass(slots=True)
class HelicopterSent(Event):
    aviator: Who
    area: Area
    approach: Approach
