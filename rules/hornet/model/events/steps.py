"""The events of the four Steps over the target."""

from dataclasses import dataclass

from rules.core.events import Event, Who
from rules.core.rolls import Roll
from rules.hornet.model.aims import Aim
from rules.hornet.model.areas import Area
from rules.hornet.model.sams import Sams, Site
from rules.hornet.model.scene import Scene
from rules.hornet.model.vocabulary import Density, Positioning, Result, Store, Threat


@dataclass(slots=True)
class Joined(Event):
    hornets: list[Who]


@dataclass(slots=True)
class Moved(Event):
    hornets: list[Who]
    origin: Area
    area: Area


@dataclass(slots=True)
class WentHighVisibility(Event):
    hornet: Who


@dataclass(slots=True)
class Jettisoned(Event):
    hornet: Who
    stores: tuple[Store, ...]
    forced: bool
    """True when a card forced it. The stores that damage costs are in `HornetDamaged`."""


@dataclass(slots=True)
class PositioningRolled(Event):
    roll: Roll
    result: Positioning

    @property
    def setback(self) -> bool:
        return self.result is Positioning.MIG_SURPRISE


@dataclass(slots=True)
class WingmanPosted(Event):
    leader: Who
    wingman: Who


@dataclass(slots=True)
class Engaged(Event):
    hornet: Who
    mig: Who
    by_mig: bool
    bounce: bool


@dataclass(slots=True)
class Evaded(Event):
    hornet: Who
    threat: Threat


@dataclass(slots=True)
class ActionForfeited(Event):
    """An aircraft lost its shot or its attack to a Near Miss."""

    aircraft: Who


@dataclass(slots=True)
class FirePositionRolled(Event):
    shooter: Who
    victim: Who
    by_mig: bool
    missiles: tuple[Store, ...]
    roll: Roll


@dataclass(slots=True)
class WingmanCovered(Event):
    """A Wingman fired at a MiG that was attacking his Leader. The attack is cancelled if the roll was made."""

    wingman: Who
    leader: Who
    mig: Who
    missiles: tuple[Store, ...]
    roll: Roll


@dataclass(slots=True)
class ShotResolved(Event):
    shooter: Who
    victim: Who
    by_mig: bool
    roll: Roll
    result: Result


@dataclass(slots=True)
class MigDamaged(Event):
    mig: Who
    by: Who


@dataclass(slots=True)
class MigDestroyed(Event):
    mig: Who
    by: Who


@dataclass(slots=True)
class HornetDamaged(Event):
    hornet: Who
    dumped: tuple[Store, ...]

    @property
    def setback(self) -> bool:
        return True


@dataclass(slots=True)
class HornetDestroyed(Event):
    """A Hornet was destroyed. The roll is the bail-out check: if it was made, the aviator ejected."""

    hornet: Who
    number: int
    roll: Roll

    @property
    def setback(self) -> bool:
        return True


@dataclass(slots=True)
class LeftTheFight(Event):
    """A damaged aircraft has got away."""

    aircraft: Who
    enemy: bool


@dataclass(slots=True)
class GroundAttacked(Event):
    hornet: Who
    store: Store | None
    """None for the cannon."""
    aim: Aim
    roll: Roll
    thresholds: tuple[int, ...]
    hits: int


@dataclass(slots=True)
class TargetHit(Event):
    hits: int
    total: int
    needed: int


@dataclass(slots=True)
class SamsHit(Event):
    area: Area
    before: Sams
    after: Sams


@dataclass(slots=True)
class AaaHit(Event):
    before: Density
    after: Density


@dataclass(slots=True)
class LockOnRolled(Event):
    area: Area
    site: Site
    hornet: Who
    roll: Roll


@dataclass(slots=True)
class SamFired(Event):
    area: Area
    site: Site
    hornet: Who
    roll: Roll
    result: Result


@dataclass(slots=True)
class AaaFired(Event):
    level: Density
    hornet: Who
    roll: Roll
    result: Result


@dataclass(slots=True)
class StepEnded(Event):
    scene: Scene
