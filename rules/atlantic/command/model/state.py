"""The game as plain data: the war, and each side's orders and knowledge."""

from dataclasses import dataclass, field
from typing import NamedTuple

from rules.atlantic.command.model.vocabulary import Cap, Cargo, Cause, Homeward, Lift, Strike
from rules.atlantic.vocabulary import BaseId, Duty, Side
from rules.atlantic.war import War
from rules.core.decisions import Aim


@dataclass(slots=True)
class ForceOrders:
    """A force's standing orders, besides the mission and goal that the war keeps."""

    via: str = ""
    """An area to pass through first."""
    active_ew: bool = False
    hunts: bool = False
    """It closes on contacts in and beside its destination."""
    escorts: str = ""
    """The force of transports that it keeps company with, in place of a destination."""
    cargo: Cargo = Cargo.UNLOAD
    why: Homeward | None = None
    """Why it last turned for home. If it is sent back, the same reason does not turn it again."""


class Target(NamedTuple):
    strike: Strike
    subject: str = ""
    """The name of a force, or the id of a base."""


class Ferry(NamedTuple):
    """A transfer that is flown as soon as the weather allows."""

    model: str
    planes: int
    to: str = ""


@dataclass(slots=True)
class AirOrders:
    """The standing orders of an airbase or a carrier."""

    cap: Cap = Cap.BALANCED
    search: str = ""
    """The area on which its search is focused, if any."""
    attack: Target = Target(Strike.CAUTIOUS)  # noqa: RUF009
    bombers: Target = Target(Strike.SHIPS)  # noqa: RUF009
    ferry: Ferry | None = None
    rearmed: dict[str, int] = field(default_factory=dict)
    """By role, the turn on which its aircraft can strike again."""


class SeenShip(NamedTuple):
    name: str
    model: str
    group: str
    damage: float


@dataclass(slots=True)
class Contact:
    """An enemy force as it was last seen."""

    name: str
    duty: Duty
    area: str
    ships: list[SeenShip]
    laden: bool
    active_ew: bool
    seen: int
    """The turn."""


class Sighting(NamedTuple):
    """What the enemy had at a base when it was last seen. At first, the opening order of battle."""

    turn: int
    troops: int
    aircraft: dict[str, int]
    opens: int = 0


class Alert(NamedTuple):
    """A piece of news that needs a decision."""

    cause: Cause
    subject: str = ""
    """The name of a force, a ship or a base."""
    area: str = ""
    urgent: bool = False


@dataclass(slots=True)
class Command:
    """All that is one side's own, outside the war itself."""

    groups: list[str] = field(default_factory=list)
    """The ids of its groups, which say whose a ship in port is."""
    forces: dict[str, ForceOrders] = field(default_factory=dict)
    """By the name of each force at sea."""
    fields: dict[str, AirOrders] = field(default_factory=dict)
    """By the id of each base and the name of each carrier."""
    lift: Lift = Lift.AS_NEEDED
    lift_to: BaseId | None = None
    attack_levels: dict[BaseId, int] = field(default_factory=dict)
    """Where there is none, the level follows the odds."""
    abandoned: list[BaseId] = field(default_factory=list)
    priority: Aim = Aim.JOB
    """The aim of the plan that the staff favours, while it has one to offer."""
    report_every: int = 0
    """The turns between the reports that the commander has asked for, or 0."""
    contacts: dict[str, Contact] = field(default_factory=dict)
    sightings: dict[BaseId, Sighting] = field(default_factory=dict)
    alerts: list[Alert] = field(default_factory=list)
    """Since its last orders."""
    last_stop: int = 0
    stops: int = 0
    """Not counting those that it asked for."""
    formed: int = 0
    aircraft_lost: int = 0
    """Not counting those that sank with a carrier."""


class Fix(NamedTuple):
    """Where a force truly was."""

    side: Side
    name: str
    duty: Duty
    area: str
    ships: int
    found: bool
    """Whether the enemy was tracking it."""


class Outlook(NamedTuple):
    """Where a play-out began, and where it ends."""

    until: int
    sunk: int
    islands: int
    morale: int | None


@dataclass(slots=True)
class NavalState:
    war: War
    commands: dict[Side, Command]
    side: Side = Side.NATO
    """The side that started the war. The level scales the other's fire."""
    opened: bool = False
    over: bool = False
    asked: list[Side] = field(default_factory=list)
    viewer: Side | None = None
    """In a view, whose it is."""
    outlook: Outlook | None = None
    """Set once a view is played on, and what it hid has been guessed."""

    @property
    def perspective(self) -> Side:
        return self.viewer or self.side
