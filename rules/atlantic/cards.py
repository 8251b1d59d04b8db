"""The fields of the map, the order of battle and the scenarios, and the war's content as a whole."""

from typing import Annotated

from pydantic import Field

from rules.atlantic import tables
from rules.atlantic.hardware import AircraftModel, Missile, ShipClass, UnderwaterWeapon
from rules.atlantic.tables import Day, Squadrons, Stock
from rules.atlantic.vocabulary import BaseId, Duty, Side
from rules.core.content import Id, Name, Record, Sentence, Sourced
from rules.core.ruleset import Tier

CAMPAIGN = "north-atlantic-86"
NORMAL_LEVEL = 3
WEST, EAST, SOUTH, NORTH = -72, 44, 36, 79
"""The edges of the map, in degrees."""


class SeaArea(Record):
    name: Name
    east: Annotated[float, Field(ge=WEST, le=EAST)]
    north: Annotated[float, Field(ge=SOUTH, le=NORTH)]
    ice: Day | None = None
    """When the iceberg zone reaches it."""


class Route(Record):
    name: Name
    via: Id


class SeaMap(Sourced):
    areas: Annotated[dict[Id, SeaArea], Field(min_length=2, max_length=20)]
    links: Annotated[tuple[tuple[Id, Id], ...], Field(max_length=60)]
    stations: Annotated[tuple[Id, ...], Field(min_length=1, max_length=20)]
    """Where the crew may send its carrier."""
    routes: Annotated[dict[Id, Route], Field(min_length=1, max_length=5)]


class BaseCard(Sourced):
    side: Side
    area: Id
    capacity: Stock
    troops: Stock
    supplies: Stock
    aircraft: Squadrons
    depot: BaseId | None = None
    """The base that supplies it overland."""


class Group(Sourced):
    """Ships that sail together, and form up again after each return to port."""

    name: Name
    side: Side
    duty: Duty
    port: BaseId
    station: Id
    ships: Annotated[dict[Id, Annotated[tuple[Name, ...], Field(max_length=12)]], Field(min_length=1, max_length=6)]
    """The ships' names, by the id of their class."""
    arrives: Day | None = None
    """The day on which it is first ready, unless a war starts with it at sea."""

    @property
    def roster(self) -> list[tuple[str, str]]:
        """Each ship's name and class."""
        return [(name, model) for model, names in self.ships.items() for name in names]


class Occupation(Record):
    troops: Stock
    supplies: Stock


class WarCard(Sourced):
    name: Name
    text: Sentence = ""
    turns: Annotated[int, Field(ge=1, le=300)]
    missions: Annotated[int, Field(ge=1, le=20)]
    begins: Day
    morale: Annotated[int, Field(ge=1, le=300)] | None = None
    """Only a campaign game has morale, random reinforcements and new cargo ships."""
    at_sea: Annotated[dict[Id, Id], Field(max_length=24)]
    """The area of each group that starts at sea."""
    in_port: Annotated[tuple[Id, ...], Field(max_length=24)] = ()
    occupied: dict[BaseId, Occupation] = Field(default_factory=dict)
    """Islands that start in Soviet hands."""
    cargo_points: Annotated[int, Field(ge=0, le=20)] = 0
    """Victory Points for each unit that a convoy lands at Scapa Flow."""
    head_start: Annotated[int, Field(ge=0, le=2000)] = 0
    """Victory Points that the Soviets start with."""


class Level(Sourced):
    tier: Tier
    accuracy: Annotated[int, Field(ge=10, le=300)]
    """The accuracy of all Soviet fire, as a percentage of normal."""
    quality: Id


class OrderOfBattle(Record):
    """The scenarios, the map, and the forces of both sides."""

    wars: Annotated[dict[Id, WarCard], Field(max_length=8)]
    levels: Annotated[tuple[Level, ...], Field(min_length=4, max_length=4)]
    map: SeaMap
    bases: Annotated[dict[BaseId, BaseCard], Field(min_length=len(BaseId))]
    groups: Annotated[dict[Id, Group], Field(max_length=24)]
    classes: Annotated[dict[Id, ShipClass], Field(max_length=60)]
    aircraft: Annotated[dict[Id, AircraftModel], Field(max_length=30)]
    missiles: Annotated[dict[Id, Missile], Field(max_length=30)]
    underwater: Annotated[dict[Id, UnderwaterWeapon], Field(max_length=30)]
    reinforcements: Annotated[dict[Id, tables.Reinforcement], Field(max_length=8)]


class WarTables(Record):
    """A table for each section of the manual."""

    movement: tables.MovementTables
    search: tables.SearchTables
    missile_combat: tables.MissileTables
    surface: tables.SurfaceTables
    submarines: tables.SubmarineTables
    damage: tables.DamageTables
    air: tables.AirTables
    land: tables.LandTables
    ports: tables.PortTables
    supplies: tables.SupplyTables
    arrivals: tables.ArrivalTables
    weather: tables.WeatherTables
    victory: tables.VictoryTables


class WarContent(WarTables, OrderOfBattle):
    """All that the war is played with."""
