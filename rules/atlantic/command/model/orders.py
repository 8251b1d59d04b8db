"""A commander's orders. Each stands until it is changed. A force goes by its name, and a field by its id."""

from dataclasses import dataclass

from rules.atlantic.command.model.vocabulary import Cap, Cargo, Lift, Strike
from rules.atlantic.vocabulary import BaseId, Role, Side, Task
from rules.core.decisions import Aim, Order


@dataclass(frozen=True, slots=True)
class SideOrder(Order):
    side: Side

    @property
    def key(self) -> str:
        return f"{self.side}.{type(self).__name__}.{self.about}"

    @property
    def about(self) -> str:
        return ""


@dataclass(frozen=True, slots=True)
class SetReports(SideOrder):
    every: int
    """In turns. With 0 the war stops only for a decision."""


@dataclass(frozen=True, slots=True)
class SetPriority(SideOrder):
    aim: Aim
    """What the staff's favourite plan is to put first."""


@dataclass(frozen=True, slots=True)
class SetAirlift(SideOrder):
    lift: Lift
    to: BaseId | None = None


@dataclass(frozen=True, slots=True)
class AssignShip(SideOrder):
    ship: str
    formation: str

    @property
    def about(self) -> str:
        return self.ship


@dataclass(frozen=True, slots=True)
class ForceOrder(SideOrder):
    force: str

    @property
    def about(self) -> str:
        return self.force


@dataclass(frozen=True, slots=True)
class SetMission(ForceOrder):
    task: Task | None
    """None keeps a formation in port."""


@dataclass(frozen=True, slots=True)
class LoadShips(ForceOrder):
    """In port, as a transport force sails."""

    cargo: Cargo
    """WAIT sails empty."""


@dataclass(frozen=True, slots=True)
class SetDestination(ForceOrder):
    area: str = ""
    escorts: str = ""
    """The force to keep company with, in place of an area."""


@dataclass(frozen=True, slots=True)
class SetRoute(ForceOrder):
    via: str
    """Empty for the shortest course."""


@dataclass(frozen=True, slots=True)
class SetCargoWork(ForceOrder):
    cargo: Cargo


@dataclass(frozen=True, slots=True)
class SetPosture(ForceOrder):
    hunts: bool


@dataclass(frozen=True, slots=True)
class SetEwMode(ForceOrder):
    active: bool


@dataclass(frozen=True, slots=True)
class FieldOrder(SideOrder):
    field: str

    @property
    def about(self) -> str:
        return self.field


@dataclass(frozen=True, slots=True)
class SetCap(FieldOrder):
    cap: Cap


@dataclass(frozen=True, slots=True)
class SetSearch(FieldOrder):
    area: str
    """Empty to search all round."""


@dataclass(frozen=True, slots=True)
class SetStrike(FieldOrder):
    role: Role
    strike: Strike
    subject: str = ""

    @property
    def about(self) -> str:
        return f"{self.field}.{self.role}"


@dataclass(frozen=True, slots=True)
class TransferAircraft(FieldOrder):
    model: str
    """Empty for no transfer."""
    planes: int = 0


@dataclass(frozen=True, slots=True)
class TransferTo(FieldOrder):
    to: str


@dataclass(frozen=True, slots=True)
class IslandOrder(SideOrder):
    island: BaseId

    @property
    def about(self) -> str:
        return self.island


@dataclass(frozen=True, slots=True)
class SetAttackLevel(IslandOrder):
    level: int
    """With 0 it follows the odds."""


@dataclass(frozen=True, slots=True)
class SetGarrison(IslandOrder):
    abandon: bool
