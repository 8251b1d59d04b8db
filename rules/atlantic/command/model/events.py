"""What happens in the game, and who may know of it.

The war's own events of combat are seen by both sides, since a force that fights is found. So are the sinkings and
all else that changes the score. The rest is one side's.
"""

from dataclasses import dataclass

from rules.atlantic.command.model.scene import Scene
from rules.atlantic.command.model.state import Alert, Fix
from rules.atlantic.command.model.vocabulary import Homeward
from rules.atlantic.events import (
    AirAttack,
    AirfieldBombed,
    CarrierHurried,
    DiceThrown,
    Explosion,
    IslandTaken,
    LandBattle,
    MoraleFell,
    SalvoFired,
    ShipCrippled,
    ShipSunk,
    SurfaceBattle,
    TorpedoesFired,
)
from rules.atlantic.vocabulary import BaseId, Duty, Side, Task, Weather
from rules.core.events import Event

SHARED = (
    *(AirAttack, AirfieldBombed, CarrierHurried, DiceThrown, Explosion, IslandTaken, LandBattle, MoraleFell),
    *(SalvoFired, ShipCrippled, ShipSunk, SurfaceBattle, TorpedoesFired),
)
"""The war's events that this game records as they are."""


@dataclass(slots=True)
class TurnBegan(Event):
    turn: int
    when: str
    weather: Weather


@dataclass(slots=True)
class OwnEvent(Event):
    """Only this side knows of it."""

    side: Side

    @property
    def audience(self) -> tuple[str, ...] | None:
        return (self.side.value,)


@dataclass(slots=True)
class ForceSailed(OwnEvent):
    force: str
    port: BaseId
    task: Task
    ships: int
    destination: str
    troops: int
    supplies: int


@dataclass(slots=True)
class ForceArrived(OwnEvent):
    force: str
    area: str


@dataclass(slots=True)
class ForceTurnedHome(OwnEvent):
    force: str
    why: Homeward
    port: BaseId
    parent: str = ""
    """The force that it has left, if it is a detachment of unfit ships."""


@dataclass(slots=True)
class ForceDocked(OwnEvent):
    force: str
    port: BaseId
    ready: int
    """The turn on which its first ships can sail again."""


@dataclass(slots=True)
class ContactMade(OwnEvent):
    """`side` has found an enemy force that was not on its plot."""

    force: str
    duty: Duty
    area: str
    ships: int


@dataclass(slots=True)
class CargoLoaded(OwnEvent):
    force: str
    base: BaseId
    troops: int
    supplies: int


@dataclass(slots=True)
class CargoUnloaded(OwnEvent):
    base: BaseId
    troops: int
    supplies: int
    points: int
    opposed: bool
    """The enemy has the island, or troops on it."""


@dataclass(slots=True)
class EnemyLanded(OwnEvent):
    """The other side's CargoUnloaded, where `side` can see it or it scores."""

    base: BaseId
    troops: int
    """0 where it cannot be seen."""
    points: int


@dataclass(slots=True)
class AircraftDiverted(OwnEvent):
    """A carrier's deck has closed."""

    ship: str
    diverted: int
    ditched: int


@dataclass(slots=True)
class AircraftTransferred(OwnEvent):
    aircraft: str
    arrived: int
    origin: str
    destination: str


@dataclass(slots=True)
class IslandAbandoned(OwnEvent):
    base: BaseId


@dataclass(slots=True)
class ReinforcementsArrived(Event):
    side: Side
    base: BaseId
    penalty: int
    """The Victory Points that the enemy gained, if it came as an emergency. Only then does he hear of it."""

    @property
    def audience(self) -> tuple[str, ...] | None:
        return None if self.penalty else (self.side.value,)


@dataclass(slots=True)
class GroundSupported(Event):
    side: Side
    base: BaseId
    origin: str
    aircraft: int
    shot_down: int
    points: int


@dataclass(slots=True)
class AirfieldRaided(Event):
    """Any damage follows as an AirfieldBombed."""

    side: Side
    base: BaseId
    origin: str
    aircraft: int
    shot_down: int = 0


@dataclass(slots=True)
class SituationReported(OwnEvent):
    """The war has stopped for this side. It ends the side's report."""

    scene: Scene
    alerts: list[Alert]
    """Why, the most urgent first."""


@dataclass(slots=True)
class TruthPlotted(Event):
    """Every force at the end of a turn. Nobody sees it until the replay."""

    turn: int
    when: str
    forces: list[Fix]
    holders: dict[BaseId, Side]
    score: int
    """NATO's lead."""

    @property
    def audience(self) -> tuple[str, ...] | None:
        return ()


@dataclass(slots=True)
class ResultReported(OwnEvent):
    """The war is over. The scene hides nothing."""

    scene: Scene
    result: str
    """From this side, such as "Marginal Victory"."""


@dataclass(slots=True)
class WarOver(Event):
    """The last event, after each side's ResultReported."""

    winner: Side | None
    score: int
    """NATO's lead."""

    @property
    def ends_mission(self) -> bool:
        return True
