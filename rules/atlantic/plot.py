"""A copy of the war as NATO knows it, for the map and the situation report."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from rules.atlantic.convoys import has_a_convoy_to_route, laden_convoys
from rules.atlantic.theatre import Theatre
from rules.atlantic.victory import account
from rules.atlantic.vocabulary import TRANSPORTS, BaseId, Duty, Side, Task, Weather
from rules.atlantic.war import Force
from rules.core.scores import Award


class Marker(NamedTuple):
    """A NATO force, or a Soviet contact."""

    side: Side
    name: str
    duty: Duty
    task: Task
    area: str
    ships: int
    hosts_squadron: bool


class Holding(NamedTuple):
    """Who holds a base, and with what."""

    base: BaseId
    holder: Side
    troops: int
    invaders: int
    supplies: int
    aircraft: int
    open: bool


class Threat(NamedTuple):
    """Bombers massing at a base against a NATO force."""

    base: BaseId
    force: str
    area: str


@dataclass(slots=True)
class Plot:
    name: str
    turn: int
    turns: int
    today: date
    night: bool
    weather: Weather
    morale: int | None
    account: list[Award]
    markers: list[Marker]
    holdings: list[Holding]
    ice: list[str]
    home: str
    """Where the squadron flies from."""
    home_area: str
    station: str
    active_ew: bool
    route: str | None
    """None in a war without convoys."""
    tempo: int
    raid: Threat | None
    mission: str | None
    """The area that the squadron has been ordered to."""
    sunk: dict[Side, list[str]]
    """REPLACING CARGO SHIPS 2: a campaign game does not list its transports."""

    @property
    def score(self) -> int:
        return sum(award.points for award in self.account)

    @property
    def embarked(self) -> bool:
        return any(marker.hosts_squadron for marker in self.markers)

    @property
    def when(self) -> str:
        return f"{self.today.day} {self.today:%B}, {'P.M.' if self.night else 'A.M.'}"


def plot_of(theatre: Theatre) -> Plot:
    war = theatre.war
    quarry = war.force(war.raid.force) if war.raid else None
    listed = [ship for ship in war.sunk if not theatre.campaign_game or theatre.model(ship).hull not in TRANSPORTS]
    return Plot(
        name=theatre.scenario.name,
        turn=war.turn,
        turns=theatre.scenario.turns,
        today=theatre.today,
        night=war.night,
        weather=war.weather,
        morale=war.morale,
        account=[award for award in account(theatre) if award.points],
        markers=[_marker(theatre, force) for force in war.afloat() if force.side is Side.NATO or force.tracked],
        holdings=[_holding(theatre, key) for key in BaseId],
        ice=[area for area in theatre.card.map.areas if theatre.iced(area)],
        home=theatre.squadron_home(),
        home_area=theatre.squadron_area(),
        station=war.station,
        active_ew=war.active_ew,
        route=war.route if laden_convoys(theatre) or has_a_convoy_to_route(theatre) else None,
        tempo=war.tempo,
        raid=Threat(war.raid.base, theatre.name(quarry), quarry.area) if war.raid and quarry else None,
        mission=war.flying.area if war.flying else None,
        sunk={side: [ship.name for ship in listed if theatre.group(ship).side is side] for side in Side},
    )


def _marker(theatre: Theatre, force: Force) -> Marker:
    duty, hosts = theatre.group(force).duty, force is theatre.host()
    return Marker(force.side, theatre.name(force), duty, force.task, force.area, len(force.ships), hosts)


def _holding(theatre: Theatre, key: BaseId) -> Holding:
    base = theatre.war.bases[key]
    troops, invaders = base.troops[base.holder], base.troops[base.holder.enemy]
    aircraft, working = sum(base.aircraft.values()), base.opens <= theatre.war.turn
    return Holding(key, base.holder, troops, invaders, base.supplies[base.holder], aircraft, working)
