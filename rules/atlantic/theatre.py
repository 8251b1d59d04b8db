"""Queries on the war that need its cards but no dice."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from rules.atlantic.cards import Group, WarCard, WarContent
from rules.atlantic.chart import chart_of
from rules.atlantic.hardware import ShipClass
from rules.atlantic.vocabulary import CARRIERS, BaseId, Duty, Hull, Role, Side
from rules.atlantic.war import Force, Ship, War

TURNS_A_DAY = 2


def date_of(scenario: WarCard, turn: int) -> date:
    return scenario.begins.date + timedelta(max(turn - 1, 0) // TURNS_A_DAY)


@dataclass(slots=True, eq=False)
class Field:
    """An airbase or a flight deck."""

    id: str
    name: str
    side: Side
    area: str
    aircraft: dict[str, int]
    """The base's or ship's own, not a copy."""
    capacity: int
    base: BaseId | None = None
    hull: Hull | None = None

    @property
    def room(self) -> int:
        return max(0, self.capacity - sum(self.aircraft.values()))


class Flight(NamedTuple):
    """Some aircraft of one type from one field."""

    field: Field
    model: str
    planes: int


class FighterShares(NamedTuple):
    """The percentages of a field's fighters that fly CAP over its area, CAP over each beside it, and escort."""

    overhead: int
    distant: int
    escort: int


class Theatre:
    """A war with its cards, and what can be read from the two."""

    def __init__(self, card: WarContent, war: War) -> None:
        self.card, self.war = card, war
        self.chart = chart_of(card.map)
        self.distance = self.chart.distance

    @property
    def scenario(self) -> WarCard:
        return self.card.wars[self.war.scenario]

    @property
    def campaign_game(self) -> bool:
        return self.war.morale is not None

    @property
    def today(self) -> date:
        return date_of(self.scenario, self.war.turn)

    def spaces(self, one: str, other: str) -> int:
        return self.distance[one][other] * self.card.movement.spaces_per_area

    def area_of(self, base: BaseId) -> str:
        return self.card.bases[base].area

    def iced(self, area: str) -> bool:
        ice = self.card.map.areas[area].ice
        return ice is not None and ice.date <= self.today

    def model(self, ship: Ship) -> ShipClass:
        return self.card.classes[ship.model]

    def group(self, of: Ship | Force) -> Group:
        return self.card.groups[of.group]

    def duty(self, force: Force) -> Duty:
        return force.duty or self.group(force).duty

    def port(self, of: Ship | Force) -> BaseId:
        """Where a ship in port lies, or where a force will dock."""
        return of.port or self.group(of).port

    def name(self, force: Force) -> str:
        if force.name or not force.detached:
            return force.name or self.group(force).name
        return force.ships[0].name if len(force.ships) == 1 else f"{force.ships[0].name} detachment"

    def submerged(self, force: Force) -> bool:
        return self.duty(force) is Duty.PATROL

    def surface_forces(self, side: Side) -> list[Force]:
        return [force for force in self.war.afloat(side) if not self.submerged(force)]

    def contacts(self, of: Side) -> list[Force]:
        """A side's surface forces that its enemy is tracking."""
        return [force for force in self.surface_forces(of) if force.tracked]

    def worth(self, ship: Ship) -> int:
        """SCORING 1: the Victory Points for sinking a ship."""
        return self.model(ship).defense + self.model(ship).capacity

    def percent_damaged(self, ship: Ship) -> float:
        return 100 * ship.damage / self.model(ship).defense

    def crippled(self, ship: Ship) -> bool:
        return self.percent_damaged(ship) > self.card.damage.crippled

    def flies(self, ship: Ship) -> bool:
        """SHIP DAMAGE 6: whether a ship is a carrier whose deck is open."""
        return self.model(ship).hull in CARRIERS and self.percent_damaged(ship) < self.card.damage.deck_closed

    def airbase(self, key: BaseId) -> Field:
        base, card = self.war.bases[key], self.card.bases[key]
        return Field(key.value, key.label, base.holder, card.area, base.aircraft, card.capacity, base=key)

    def fields(self, side: Side) -> Iterator[Field]:
        """A side's airbases and decks that can launch and land aircraft now."""
        for key, base in self.war.bases.items():
            if base.holder is side and base.opens <= self.war.turn:
                yield self.airbase(key)
        for force in self.war.afloat(side):
            for ship in force.ships:
                model = self.card.classes[ship.model]
                if model.hull in CARRIERS and self.flies(ship):
                    yield Field(ship.name, ship.name, side, force.area, ship.aircraft, model.capacity, hull=model.hull)

    def flights(self, field: Field, role: Role) -> list[Flight]:
        models = self.card.aircraft
        return [
            Flight(field, key, count) for key, count in field.aircraft.items() if count and models[key].role is role
        ]

    def fighter_shares(self, field: Field) -> FighterShares:
        return FighterShares(self.card.air.on_cap, self.card.air.distant_cap, self.card.air.on_cap)

    def strength(self, field: Field, role: Role) -> int:
        return sum(flight.planes for flight in self.flights(field, role))

    def host(self) -> Force | None:
        """The force that the squadron is embarked in."""
        deck = self.war.deck
        return next((force for force in self.war.afloat(Side.NATO) for ship in force.ships if ship.name == deck), None)

    def squadron_area(self) -> str:
        if host := self.host():
            return host.area
        return self.area_of(next((key for key in BaseId if key.value == self.war.deck), BaseId.SCAPA_FLOW))

    def squadron_home(self) -> str:
        return next((key.label for key in BaseId if key.value == self.war.deck), self.war.deck)
