"""The war as one side knows it, for its reports, its map and its fleet list. Tuples are stored by position."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from rules.atlantic.command.model.cards import NavalContent
from rules.atlantic.command.model.state import Contact, NavalState
from rules.atlantic.command.model.theatre import CommandTheatre
from rules.atlantic.command.model.view import view_of
from rules.atlantic.command.model.vocabulary import Cargo, Homeward
from rules.atlantic.passage import speed
from rules.atlantic.victory import account
from rules.atlantic.vocabulary import TRANSPORTS, BaseId, Duty, Hull, Side, Task, Weather
from rules.atlantic.war import Force, Ship, laden
from rules.core.scores import Award

_AS_THE_SOVIETS_SAY = {
    "Ships sunk": "Ships lost",
    "Ships lost": "Ships sunk",
    "Their emergency reserves": "Our emergency reserves",
    "Our emergency reserves": "Their emergency reserves",
    "Cargo landed": "NATO cargo landed",
    "Morale": "NATO morale",
}


class ShipStatus(NamedTuple):
    """Of an enemy ship, only the first four are known."""

    name: str
    hull: Hull
    worth: int
    damage: int
    """As a percentage of her Defense Factor."""
    troops: int = 0
    supplies: int = 0
    aircraft: int = 0
    missiles: int = 0


class ForceMarker(NamedTuple):
    """One of the side's forces, or a contact."""

    side: Side
    name: str
    duty: Duty
    area: str
    ships: list[ShipStatus]
    laden: bool
    active_ew: bool
    seen: int
    """The turn of this position. For a contact that has been lost it is before the scene's."""
    task: Task | None = None
    """This and the rest are not known of a contact."""
    course: tuple[str, ...] = ()
    """The areas ahead of it, ending at its destination."""
    endurance: int = 0
    knots: int = 0
    why: Homeward | None = None
    """Why it is going home, while it is."""
    escorts: str = ""
    hunts: bool = False
    cargo: Cargo = Cargo.UNLOAD
    """What it will do on arrival, on a transport mission."""


class Berth(NamedTuple):
    """The ships of one formation in one port that are ready on one turn."""

    formation: str
    port: BaseId
    ships: list[str]
    ready: int
    """The turn, or the scene's if they are ready now."""


class BaseMarker(NamedTuple):
    base: BaseId
    holder: Side
    troops: int
    invaders: int
    supplies: int | None
    """The side's own supplies there. None where it has no troops and is not the holder."""
    aircraft: dict[str, int]
    """By the name of each type."""
    open: bool
    seen: int
    """The turn from which the enemy's figures date."""
    abandoned: bool


@dataclass(slots=True)
class Scene:
    side: Side
    name: str
    turn: int
    turns: int
    today: date
    night: bool
    weather: Weather
    morale: int | None
    """NATO's."""
    account: list[Award]
    """The score if the war ended now, from this side: the enemy's points are negative."""
    forces: list[ForceMarker]
    in_port: list[Berth]
    bases: list[BaseMarker]
    ice: list[str]
    sunk: dict[Side, list[str]]
    """REPLACING CARGO SHIPS 2: a campaign game does not list its transports."""
    cargo_points: int = 0
    """What NATO scores for each unit of cargo landed at Scapa Flow."""

    @property
    def score(self) -> int:
        return sum(award.points for award in self.account)

    @property
    def when(self) -> str:
        return when(self.today, self.turn)


def when(today: date, turn: int) -> str:
    half = "A.M." if turn % 2 else "P.M."
    return f"{today.day} {today:%B}, {half if turn else 'before dawn'}"


def scene_of(content: NavalContent, state: NavalState, side: Side | None = None) -> Scene:
    """Of a view, or of one side of the state. When the war is over it shows every force as it truly is."""
    side = side or state.perspective
    theatre = CommandTheatre(content, view_of(state, side))
    war = theatre.war
    contacts = () if state.over else theatre.commands[side].contacts.values()
    listed = [ship for ship in war.sunk if not theatre.campaign_game or theatre.model(ship).hull not in TRANSPORTS]
    return Scene(
        side=side,
        name=theatre.scenario.name,
        turn=war.turn,
        turns=theatre.scenario.turns,
        today=theatre.today,
        night=war.turn > 0 and war.night,
        weather=war.weather,
        morale=war.morale,
        account=list(_account(theatre, side)),
        forces=[
            *(_force(theatre, each) for each in war.afloat()),
            *(_contact(theatre, side, each) for each in contacts),
        ],
        in_port=_berths(theatre, side),
        bases=[_base(theatre, side, key) for key in BaseId],
        ice=[area for area in content.map.areas if theatre.iced(area)],
        sunk={each: [ship.name for ship in listed if theatre.group(ship).side is each] for each in Side},
        cargo_points=theatre.scenario.cargo_points,
    )


def _account(theatre: CommandTheatre, side: Side) -> Iterator[Award]:
    for reason, points in account(theatre):
        if points:
            yield (
                Award(reason, points) if side is Side.NATO else Award(_AS_THE_SOVIETS_SAY.get(reason, reason), -points)
            )


def _ship(theatre: CommandTheatre, ship: Ship) -> ShipStatus:
    known = ship.name, theatre.model(ship).hull, theatre.worth(ship), round(theatre.percent_damaged(ship))
    return ShipStatus(*known, ship.troops, ship.supplies, sum(ship.aircraft.values()), ship.missiles)


def _force(theatre: CommandTheatre, force: Force) -> ForceMarker:
    orders = theatre.orders(force)
    return ForceMarker(
        force.side,
        force.name,
        theatre.duty(force),
        force.area,
        [_ship(theatre, ship) for ship in force.ships],
        laden(force),
        orders.active_ew,
        theatre.war.turn,
        force.task,
        tuple(theatre.course(force.area, orders.via, force.goal)[1:]),
        force.endurance,
        speed(theatre, force),
        orders.why if force.task is Task.RETURN else None,
        orders.escorts,
        orders.hunts,
        orders.cargo,
    )


def _contact(theatre: CommandTheatre, side: Side, contact: Contact) -> ForceMarker:
    ships = [_ship(theatre, Ship(*ship)) for ship in contact.ships]
    return ForceMarker(
        side.enemy, contact.name, contact.duty, contact.area, ships, contact.laden, contact.active_ew, contact.seen
    )


def _berths(theatre: CommandTheatre, side: Side) -> list[Berth]:
    berths: dict[tuple[str, BaseId, int], list[str]] = {}
    for ship in theatre.in_port(side):
        key = theatre.formation_of(ship), theatre.port(ship), max(ship.ready, theatre.war.turn)
        berths.setdefault(key, []).append(ship.name)
    listed = [Berth(name, port, ships, ready) for (name, port, ready), ships in berths.items()]
    return sorted(listed, key=lambda berth: berth.ready)


def _base(theatre: CommandTheatre, side: Side, key: BaseId) -> BaseMarker:
    base, command, turn = theatre.war.bases[key], theatre.commands[side], theatre.war.turn
    is_there = base.holder is side or base.troops[side] > 0
    return BaseMarker(
        key,
        base.holder,
        base.troops[base.holder],
        base.troops[base.holder.enemy],
        base.supplies[side] if is_there else None,
        {theatre.card.aircraft[model].name: count for model, count in base.aircraft.items() if count},
        base.opens <= turn,
        turn if is_there or theatre.state.over else command.sightings[key].turn,
        key in command.abandoned,
    )
