"""The war as plain data."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from rules.atlantic.vocabulary import BaseId, Call, Duty, Side, Task, Weather


@dataclass(slots=True, eq=False)
class Ship:
    name: str
    model: str
    """The id of its class."""
    group: str
    damage: float = 0
    knots_lost: int = 0
    missiles: int = 0
    torpedoes: bool = True
    troops: int = 0
    supplies: int = 0
    aircraft: dict[str, int] = field(default_factory=dict)
    ready: int = 0
    """In port, the turn on which she is ready to sail."""
    port: BaseId | None = None
    """In port, where she lies, if not at her group's home."""
    formation: str = ""
    """The name of the task force that she sails with, if not her group's."""


@dataclass(slots=True, eq=False)
class Force:
    """A task force at sea."""

    number: int
    group: str
    side: Side
    task: Task
    area: str
    ships: list[Ship]
    endurance: int
    fuel: int = 0
    """The supplies that it drew on sailing."""
    goal: str = ""
    """The area that it is making for."""
    landing: BaseId | None = None
    """Where it will load or unload."""
    routed: bool = False
    """A convoy has passed its route's turning point."""
    miles: int = 0
    """Miles sailed toward the next area."""
    detached: bool = False
    """It is a part of its group, sent home alone."""
    halted: bool = False
    """True for the turn that it loses to ice."""
    active_ew: bool = False
    """True for active EW, and False for passive."""
    tracked: int = 0
    """Turns for which the enemy still knows where it is."""
    name: str = ""
    """Like `duty` and `port`, set only for a force that players formed. Any other takes its group's."""
    duty: Duty | None = None
    port: BaseId | None = None


@dataclass(slots=True, eq=False)
class Base:
    holder: Side
    troops: dict[Side, int]
    supplies: dict[Side, int]
    aircraft: dict[str, int]
    opens: int = 0
    """The first turn on which its airfield works again."""

    @property
    def contested(self) -> bool:
        return self.troops[self.holder.enemy] > 0


class Raid(NamedTuple):
    """Bombers massing against a force."""

    base: BaseId
    force: int
    turn: int


class Need(NamedTuple):
    """Something that the squadron could do."""

    call: Call
    subject: str
    """A force's number or a base's id."""
    area: str


@dataclass(slots=True)
class Account:
    """All of one kind of thing that has entered the war since it began, and all that has left it."""

    gained: int = 0
    lost: int = 0


@dataclass(slots=True, eq=False)
class War:
    scenario: str
    level: int
    bases: dict[BaseId, Base]
    morale: int | None
    station: str
    route: str
    deck: str
    """The name of the carrier, or the id of the base, that the squadron flies from."""
    tempo: int
    """The share of NATO's sorties that are flown."""
    kind: Literal["north atlantic"] = "north atlantic"
    turn: int = 0
    """The one being played, or else the last. Odd turns are A.M."""
    weather: Weather = Weather.CLEAR
    active_ew: bool = False
    """The EW mode ordered for the squadron's carrier group."""
    forces: list[Force] = field(default_factory=list)
    in_port: list[Ship] = field(default_factory=list)
    sunk: list[Ship] = field(default_factory=list)
    delivered: int = 0
    """NATO's Victory Points for cargo."""
    penalties: dict[Side, int] = field(default_factory=lambda: dict.fromkeys(Side, 0))
    """The Victory Points that each side has given the other by calling for help early."""
    forces_formed: int = 0
    cargo_built: int = 0
    hurried: bool = False
    """The early carrier has been sent for."""
    raid: Raid | None = None
    flying: Need | None = None
    close_support: dict[BaseId, int] = field(default_factory=dict)
    """The squadron's ground support points, which last until its next mission."""
    troops: Account = field(default_factory=Account)
    supplies: Account = field(default_factory=Account)
    aircraft: Account = field(default_factory=Account)

    @property
    def night(self) -> bool:
        return self.turn % 2 == 0

    @property
    def stormy(self) -> bool:
        return self.weather is Weather.STORM

    def afloat(self, side: Side | None = None) -> list[Force]:
        return [force for force in self.forces if force.ships and side in (None, force.side)]

    def force(self, number: int) -> Force | None:
        return next((force for force in self.afloat() if force.number == number), None)


def laden(force: Force) -> bool:
    return any(ship.troops or ship.supplies for ship in force.ships)
