"""What happens only under the friction rules."""

from dataclasses import dataclass

from rules.core.events import Event, Who
from rules.core.rolls import Roll
from rules.hornet.options.friction.chances import Jam
from rules.hornet.options.friction.tables import Band, Burst, Harm, Pilot


@dataclass(slots=True)
class BandRolled(Event):
    roll: Roll
    band: Band


@dataclass(slots=True)
class PilotRated(Event):
    mig: Who
    roll: Roll
    pilot: Pilot


@dataclass(slots=True)
class SurpriseRolled(Event):
    """The formation is surprised unless the roll was made. Its leader is listed first."""

    formation: list[Who]
    roll: Roll


@dataclass(slots=True)
class FormationMet(Event):
    """A set piece's formation, its leader first. No die is rolled for its pilots."""

    fliers: list[tuple[Who, Pilot]]


@dataclass(slots=True)
class SurpriseSprung(Event):
    """In a set piece these are surprised without a roll."""

    migs: list[Who]


@dataclass(slots=True)
class LateEnemyRolled(Event):
    roll: Roll
    highest: int
    mig: Who | None

    @property
    def setback(self) -> bool:
        return self.mig is not None


@dataclass(slots=True)
class EnginePushed(Event):
    hornet: Who


@dataclass(slots=True)
class JamRolled(Event):
    aircraft: Who
    burst: Burst
    roll: Roll
    jam: Jam
    jammed: bool


@dataclass(slots=True)
class CannonEmptied(Event):
    hornet: Who


@dataclass(slots=True)
class StrainRolled(Event):
    """One percentile roll for all who pushed. Each whose trigger it reaches checks for a failure."""

    roll: Roll
    triggers: list[tuple[Who, int]]


@dataclass(slots=True)
class EngineChecked(Event):
    hornet: Who
    roll: Roll
    highest: int
    failed: bool


@dataclass(slots=True)
class EngineIdled(Event):
    """An engine failed, and idles for as many Steps as the die shows."""

    hornet: Who
    roll: Roll

    @property
    def setback(self) -> bool:
        return True


@dataclass(slots=True)
class LastingHarmRolled(Event):
    hornet: Who
    roll: Roll
    harm: Harm
