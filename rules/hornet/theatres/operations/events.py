"""What happens in an operation. Objectives and clocks go by their names."""

from dataclasses import dataclass

from rules.core.events import Event, Who
from rules.core.rolls import Roll
from rules.hornet.model.campaign_views import LogView
from rules.hornet.model.effects import LastingEffect
from rules.hornet.theatres.operations.scene import OperationScene


@dataclass(slots=True)
class OperationReported(Event):
    """The map on which the crew chooses."""

    scene: OperationScene
    log: LogView


@dataclass(slots=True)
class ObjectiveOpened(Event):
    objective: str
    finale: bool


@dataclass(slots=True)
class ObjectiveDestroyed(Event):
    objective: str
    points: int
    reward: tuple[LastingEffect, ...]
    clocks_stopped: list[str]


@dataclass(slots=True)
class ObjectiveDamaged(Event):
    objective: str
    hits_left: int
    clocks_set_back: list[str]


@dataclass(slots=True)
class ObjectiveMissed(Event):
    """Its time ran out."""

    objective: str
    points: int


@dataclass(slots=True)
class ClockRolled(Event):
    clock: str
    roll: Roll


@dataclass(slots=True)
class ClockStruck(Event):
    clock: str
    text: str
    points: int
    hornets_damaged: list[int]
    repaired: list[str]
    reinforcements: tuple[LastingEffect, ...]

    @property
    def setback(self) -> bool:
        return True


@dataclass(slots=True)
class AviatorHeld(Event):
    """A captured aviator can be freed, up to the mission with the number `until`."""

    aviator: Who
    near: str
    until: int


@dataclass(slots=True)
class AviatorsFreed(Event):
    aviators: list[Who]
    points: int


@dataclass(slots=True)
class AviatorTakenAway(Event):
    """Nobody came for him in time."""

    aviator: Who
    points: int


@dataclass(slots=True)
class AceEscaped(Event):
    ace: str
    in_repair: bool
    victims: list[Who]
    """Those whom he hit for the first time."""


@dataclass(slots=True)
class AceShotDown(Event):
    ace: str
    by: Who | None
    """None if it was no aviator of the squadron."""
    points: int


@dataclass(slots=True)
class OperationEnded(Event):
    ending: str
    text: str
    epilogue: tuple[str, ...]
    scene: OperationScene
    log: LogView
