"""What happens in the war. Ships, forces and weapons go by their names."""

from dataclasses import dataclass

from rules.atlantic.percentile_rolls import PercentileRoll
from rules.atlantic.plot import Plot
from rules.atlantic.vocabulary import BaseId, Side
from rules.core.events import Event


@dataclass(slots=True)
class Sailed(Event):
    """A NATO force left port. Soviet sailings are not known."""

    force: str
    port: BaseId


@dataclass(slots=True)
class TurnedHome(Event):
    """A NATO carrier group gives up its station."""

    force: str
    reason: str


@dataclass(slots=True)
class AirAttack(Event):
    """Aircraft attacked ships. Any missiles follow as an event of their own."""

    side: Side
    origin: str
    aircraft: int
    target: str
    shot_down: int


@dataclass(slots=True)
class SalvoFired(Event):
    """Missiles were fired at a force. Each of them is in exactly one of the counts after `fired`."""

    side: Side
    weapon: str
    target: str
    fired: int
    fighters: int = 0
    sams: int = 0
    guns: int = 0
    jammed: int = 0
    missed: int = 0
    hits: int = 0


@dataclass(slots=True)
class SurfaceBattle(Event):
    area: str
    nato: str
    soviet: str


@dataclass(slots=True)
class TorpedoesFired(Event):
    side: Side
    target: str
    hits: int
    boat_lost: str = ""
    """The submarine that fired, if the counterattack sank her."""


@dataclass(slots=True)
class Explosion(Event):
    """A critical hit."""

    side: Side
    ship: str


@dataclass(slots=True)
class ShipCrippled(Event):
    side: Side
    ship: str


@dataclass(slots=True)
class ShipSunk(Event):
    side: Side
    ship: str
    points: int
    transport: bool

    @property
    def setback(self) -> bool:
        return self.side is Side.NATO


@dataclass(slots=True)
class DeckClosed(Event):
    side: Side
    ship: str
    diverted: int
    ditched: int


@dataclass(slots=True)
class CargoLanded(Event):
    side: Side
    base: BaseId
    troops: int
    supplies: int
    points: int = 0


@dataclass(slots=True)
class AirfieldBombed(Event):
    base: BaseId
    aircraft: int
    supplies: int


@dataclass(slots=True)
class LandBattle(Event):
    base: BaseId
    losses: dict[Side, int]


@dataclass(slots=True)
class IslandTaken(Event):
    side: Side
    base: BaseId
    prisoners: int


@dataclass(slots=True)
class Reinforced(Event):
    side: Side
    base: BaseId
    penalty: int
    """The Victory Points that the enemy gained, if it came as an emergency."""


@dataclass(slots=True)
class CarrierHurried(Event):
    force: str
    penalty: int


@dataclass(slots=True)
class MoraleFell(Event):
    morale: int


@dataclass(slots=True)
class DiceThrown(Event):
    """The combat rolls since the last such event, in order."""

    turn: int
    throws: list[PercentileRoll]


@dataclass(slots=True)
class WarReported(Event):
    plot: Plot


@dataclass(slots=True)
class WarEnded(Event):
    plot: Plot
    result: str
