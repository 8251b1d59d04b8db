"""The orders that a player can give. Before launch a Hornet is known by its seat, and after it by its number."""

from collections.abc import Hashable
from dataclasses import dataclass

from rules.core.decisions import Order
from rules.hornet.model.aims import Aim
from rules.hornet.model.areas import Area
from rules.hornet.model.vocabulary import Slot, Store, Threat


@dataclass(frozen=True, slots=True)
class FlightSize(Order):
    """How many Hornets fly. None at all scrubs the mission."""

    hornets: int

    @property
    def key(self) -> str:
        return "size"


@dataclass(frozen=True, slots=True)
class Assign(Order):
    """Put an aviator in a seat. Seats count from 0: seats 0 and 1 are Section 0, and so on."""

    seat: int
    aviator: str

    @property
    def key(self) -> str:
        return f"aviator.{self.seat}"

    @property
    def claim(self) -> Hashable:
        return "aviator", self.aviator


@dataclass(frozen=True, slots=True)
class Fly(Order):
    """Give a seat the Hornet with this number."""

    seat: int
    number: int

    @property
    def key(self) -> str:
        return f"airframe.{self.seat}"

    @property
    def claim(self) -> Hashable:
        return "airframe", self.number


@dataclass(frozen=True, slots=True)
class Hang(Order):
    """Put a store in one slot of a seat's Hornet, or leave the slot empty."""

    seat: int
    slot: Slot
    store: Store | None

    @property
    def key(self) -> str:
        return f"hang.{self.seat}.{self.slot.name.lower()}"

    @property
    def claim(self) -> Hashable:
        return "store", self.store


@dataclass(frozen=True, slots=True)
class Start(Order):
    """The area in which a Section starts."""

    section: int
    area: Area

    @property
    def key(self) -> str:
        return f"start.{self.section}"


@dataclass(frozen=True, slots=True)
class Choose(Order):
    """A branch of a card's choice. `place` tells the choices of one card apart, counting from its end."""

    place: int
    branch: int

    @property
    def key(self) -> str:
        return f"card.{self.place}"


@dataclass(frozen=True, slots=True)
class Join(Order):
    """Form a Section with another single Hornet, or stay single."""

    hornet: int
    partner: int | None

    @property
    def key(self) -> str:
        return f"join.{self.hornet}"


@dataclass(frozen=True, slots=True)
class Move(Order):
    """Move the Section that this Hornet leads."""

    hornet: int
    area: Area

    @property
    def key(self) -> str:
        return f"move.{self.hornet}"


@dataclass(frozen=True, slots=True)
class Expose(Order):
    """Whether a Hornet attacks with High Visibility."""

    hornet: int
    high_visibility: bool

    @property
    def key(self) -> str:
        return f"visibility.{self.hornet}"


@dataclass(frozen=True, slots=True)
class Jettison(Order):
    hornet: int
    stores: tuple[Store, ...]

    @property
    def key(self) -> str:
        return f"jettison.{self.hornet}"


@dataclass(frozen=True, slots=True)
class Cover(Order):
    """Fly as this Leader's Wingman."""

    hornet: int
    leader: int | None

    @property
    def key(self) -> str:
        return f"cover.{self.hornet}"

    @property
    def claim(self) -> Hashable:
        return "leader", self.leader


@dataclass(frozen=True, slots=True)
class Engage(Order):
    hornet: int
    mig: int

    @property
    def key(self) -> str:
        return f"engage.{self.hornet}"

    @property
    def claim(self) -> Hashable:
        return "mig", self.mig


@dataclass(frozen=True, slots=True)
class Evade(Order):
    hornet: int
    threat: Threat
    evasive: bool

    @property
    def key(self) -> str:
        return f"evade.{self.hornet}.{self.threat}"


@dataclass(frozen=True, slots=True)
class Attack(Order):
    """Aim one counter, the Hornet's `nth` of that store, or the cannon if the store is None. No aim holds fire."""

    hornet: int
    store: Store | None
    nth: int
    aim: Aim | None

    @property
    def key(self) -> str:
        return f"attack.{self.hornet}.{self.store or 'cannon'}.{self.nth}"
