"""The orders that a player can give. Before launch a pilot is known by his seat, and after it by his id."""

from collections.abc import Hashable
from dataclasses import dataclass

from rules.core.content import Word
from rules.core.decisions import Order
from rules.cthulhu.model.areas import Area
from rules.cthulhu.model.vocabulary import Altitude, Occasion, Timing


@dataclass(frozen=True, slots=True)
class Muster(Order):
    """How the squadron is chosen: pilot by pilot, or by the dice."""

    at_random: bool

    @property
    def key(self) -> str:
        return "muster"


@dataclass(frozen=True, slots=True)
class Enlist(Order):
    """A pilot for one place in the squadron. The campaign's length gives each place its rank."""

    place: int
    pilot: str

    @property
    def key(self) -> str:
        return f"enlist.{self.place}"


@dataclass(frozen=True, slots=True)
class Recruit(Order):
    """A Replacement Pilot, when none is left who flies the lost pilot's aircraft."""

    replacing: str
    pilot: str

    @property
    def key(self) -> str:
        return f"recruit.{self.replacing}"


class Duty(Word):
    STRIKE = "strike"
    RECONNOITRE = "reconnoitre"
    STAND_DOWN = "stand down"


@dataclass(frozen=True, slots=True)
class Task(Order):
    """What the squadron does next: strike a Target, draw more Targets, or stand down."""

    duty: Duty
    target: str | None = None

    @property
    def key(self) -> str:
        return "task"


@dataclass(frozen=True, slots=True)
class ShoreLeave(Order):
    granted: bool

    @property
    def key(self) -> str:
        return "shore-leave"


@dataclass(frozen=True, slots=True)
class Rebuild(Order):
    """Whether to buy a replacement for a destroyed drone."""

    drone: str
    bought: bool

    @property
    def key(self) -> str:
        return f"rebuild.{self.drone}"


@dataclass(frozen=True, slots=True)
class Assign(Order):
    """The pilot of one seat in the flight. Seats count from 0, and the one past the Target's limit is for an E-2C."""

    seat: int
    pilot: str | None

    @property
    def key(self) -> str:
        return f"pilot.{self.seat}"

    @property
    def claim(self) -> Hashable:
        return "pilot", self.pilot


@dataclass(frozen=True, slots=True)
class Refuel(Order):
    """Whether a seat's aircraft gets tanker priority."""

    seat: int
    tanker: bool

    @property
    def key(self) -> str:
        return f"tanker.{self.seat}"


@dataclass(frozen=True, slots=True)
class Arm(Order):
    seat: int
    weapon: str
    count: int

    @property
    def key(self) -> str:
        return f"arm.{self.seat}.{self.weapon}"

    @property
    def claim(self) -> Hashable:
        return "weapons", self.weapon, self.count


@dataclass(frozen=True, slots=True)
class Choose(Order):
    """A branch of an Event, with the pilot that it falls on if it needs one."""

    timing: Timing
    branch: int
    pilot: str | None = None

    @property
    def key(self) -> str:
        return f"card.{self.timing}"


@dataclass(frozen=True, slots=True)
class Enter(Order):
    """The altitude at which an aircraft starts on the Tactical Display."""

    pilot: str
    altitude: Altitude

    @property
    def key(self) -> str:
        return f"enter.{self.pilot}"


@dataclass(frozen=True, slots=True)
class Aim(Order):
    """What a pilot attacks: an enemy's number, TARGET, or None to hold fire."""

    pilot: str
    occasion: Occasion
    foe: int | None

    @property
    def key(self) -> str:
        return f"aim.{self.pilot}.{self.occasion}"


@dataclass(frozen=True, slots=True)
class Spend(Order):
    """How many counters of one weapon a pilot fires or gives up."""

    pilot: str
    occasion: Occasion
    weapon: str
    count: int

    @property
    def key(self) -> str:
        return f"{self.occasion}.{self.pilot}.{self.weapon}"


@dataclass(frozen=True, slots=True)
class Launch(Order):
    """The pilot's `nth` counter of a weapon that takes a target of its own."""

    pilot: str
    occasion: Occasion
    weapon: str
    nth: int
    foe: int | None

    @property
    def key(self) -> str:
        return f"{self.occasion}.{self.pilot}.{self.weapon}.{self.nth}"


@dataclass(frozen=True, slots=True)
class FireFirst(Order):
    """Who fires next. With nobody named, attacks on Sites and Bandits come before those on the Target."""

    occasion: Occasion
    pilot: str | None

    @property
    def key(self) -> str:
        return f"fire-first.{self.occasion}"


@dataclass(frozen=True, slots=True)
class NextAttacker(Order):
    """The enemy, or TARGET, whose attack is resolved next."""

    foe: int

    @property
    def key(self) -> str:
        return "next-attacker"


@dataclass(frozen=True, slots=True)
class Suppress(Order):
    pilot: str | None

    @property
    def key(self) -> str:
        return "suppress"


@dataclass(frozen=True, slots=True)
class Evade(Order):
    pilot: str
    evading: bool

    @property
    def key(self) -> str:
        return f"evade.{self.pilot}"


@dataclass(frozen=True, slots=True)
class Move(Order):
    pilot: str
    area: Area
    altitude: Altitude

    @property
    def key(self) -> str:
        return f"move.{self.pilot}"


@dataclass(frozen=True, slots=True)
class Withdraw(Order):
    leaving: bool

    @property
    def key(self) -> str:
        return "withdraw"
