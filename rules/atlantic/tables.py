"""The fields of the war's tables, a table for each section of the manual. A chance is a percentage."""

from calendar import monthrange
from datetime import date
from typing import Annotated, Self

from pydantic import Field, model_validator

from rules.atlantic.hardware import Damage, Knots, Rating
from rules.atlantic.vocabulary import BaseId, Side, Task, Weather
from rules.core.content import Id, Record, Sourced

YEAR = 1986

Percent = Annotated[int, Field(ge=0, le=100)]
Few = Annotated[int, Field(ge=0, le=20)]
Some = Annotated[int, Field(ge=1, le=20)]
Turns = Annotated[int, Field(ge=0, le=300)]
Stock = Annotated[int, Field(ge=0, le=1000)]
Points = Annotated[int, Field(ge=0, le=5000)]
Thirds = Annotated[int, Field(ge=0, le=3)]
Squadrons = Annotated[dict[Id, Annotated[int, Field(ge=0, le=300)]], Field(max_length=12)]


class Day(Record):
    month: Annotated[int, Field(ge=1, le=12)]
    day: Annotated[int, Field(ge=1, le=31)]

    @model_validator(mode="after")
    def _is_on_the_calendar(self) -> Self:
        if self.day > (days := monthrange(YEAR, self.month)[1]):
            raise ValueError(f"that month has {days} days")
        return self

    @property
    def date(self) -> date:
        return date(YEAR, self.month, self.day)

    @property
    def label(self) -> str:
        return f"{self.date.day} {self.date:%B}"


class MovementTables(Sourced):
    miles_per_area: Annotated[int, Field(ge=60, le=2000)]
    spaces_per_area: Some
    """The manual's map spaces from one sea area to the next."""
    endurance: Annotated[dict[Task, Turns], Field(min_length=5)]
    dry_speed: Knots
    storm_speed: Knots
    reserve: Turns
    """A force turns for home with this much endurance in hand."""


class SearchTables(Sourced):
    chances: Annotated[tuple[Percent, ...], Field(min_length=1, max_length=7)]
    """By the distance in areas from the nearest airfield or deck. Ships search their own area only."""
    active: Percent
    submarine: Percent
    """The share of those chances that holds for submarines."""
    track: Some
    close_spaces: Annotated[float, Field(ge=0, le=20)]
    thirds_lost: dict[Weather, Thirds]


class MissileTables(Sourced):
    warning: Percent
    active_jamming: Rating
    switch: Percent
    cap: Percent
    sam: Percent
    light_gun: Percent
    point_defense: Percent
    largest_group: Some
    jamming: Percent
    """For each point by which the ship's EW rating and `jamming_edge` exceed the missile's accuracy."""
    jamming_edge: Rating


class SurfaceTables(Sourced):
    least_endurance: Turns
    torpedo: Id
    heavy_defense: Stock
    attacker_endurance: Turns
    defender_endurance: Turns
    abort: Percent
    gunnery: Percent


class SubmarineTables(Sourced):
    patrol_spaces: Few
    per_sonar: Percent
    knots_per_point: Some
    active: Percent
    distant: Percent
    """The share of the chance that holds in a neighbouring area."""
    per_escort: Percent
    """The share of the chance that each ASW ship takes away."""
    detected_thirds_lost: Thirds
    submarine_one_in: Some
    salvo: Some
    runs_out: Percent
    per_ew: Percent
    knots_to_evade: Some
    """Each such step of a submarine's speed takes one from the chance to hit it."""
    counterattack: Percent
    """The chance that an ASW ship gets a shot."""
    asw_missiles: Annotated[tuple[Id, ...], Field(max_length=30)] = ()
    """The ASW weapons that fly to their target. The rest are torpedoes."""


class DamageTables(Sourced):
    light_gun: Damage
    cruiser_gun: Damage
    battleship_gun: Damage
    torpedo: Damage
    bomb: Damage
    sam: Damage
    crippled: Percent
    torpedo_knots: Few
    critical: Percent
    flooding: Percent
    mending: Percent
    flood_or_mend: Percent
    """The share of its Defense Factor that flooding or mending changes."""
    deck_closed: Percent
    deck_mendable: Percent


class AirTables(Sourced):
    divert_spaces: Few
    wastage: Percent
    airborne: Percent
    """The share of a carrier's aircraft that is in the air when her deck is closed."""
    on_cap: Percent
    distant_cap: Percent
    per_dogfight: Percent
    strike: Percent
    airfield_strike: Percent
    largest_strike: Annotated[int, Field(ge=1, le=60)]
    raid_turns: Some
    transports_per_load: Some
    forward_fighters: Stock


class LandTables(Sourced):
    most_level: Some
    fire: Percent
    """The chance that a point of fire destroys a company, for each level of attack."""
    unsupplied_casualties: Some
    unsupplied_fire: Percent
    battleship_gun: Damage
    cruiser_gun: Damage
    light_gun: Damage
    suppresses: Damage
    adds_fire: Damage
    bomb_points: Few
    bombarding: Percent
    least_repair_days: Few
    most_repair_days: Few
    garrison: Stock
    """What the airlift builds an island up to."""


class PortTables(Sourced):
    refit_days: Few
    no_refit_above: Turns
    repair_turns: Few
    doubled_repair: Stock
    """The chance of a doubled repair is this divided by the ship's Defense Factor."""
    defense_per_supply: Some
    refund_above: Turns
    replacement: Id
    replacement_days: Few


class SupplyTables(Sourced):
    companies_per_supply: Annotated[int, Field(ge=1, le=1000)]
    per_level: Few
    defending: Few
    strike: Few
    britain: Few
    """What the home front draws from Scapa Flow each day."""
    forward_stock: Stock
    landing_supplies: Percent
    convoy_troops: Percent
    dropped_off: Percent


class Shipment(Record):
    base: BaseId
    troops: Stock = 0
    supplies: Stock = 0
    aircraft: Squadrons = Field(default_factory=dict)


class Emergency(Record):
    """The reinforcement comes at once while there are `fewer_than` of these aircraft, and the enemy scores."""

    aircraft: Annotated[tuple[Id, ...], Field(max_length=6)]
    fewer_than: Stock
    points: Points


class Reinforcement(Sourced):
    side: Side
    shipments: Annotated[tuple[Shipment, ...], Field(min_length=1, max_length=4)]
    emergency: Emergency | None = None
    surges: bool = False


class ArrivalTables(Sourced):
    one_in: Annotated[int, Field(ge=1, le=100)]
    surge_from: Day
    surge_to: Day
    surge: Some
    early_group: Id
    early_from: Day
    early_to: Day
    early_carriers: Few
    early_days: Few
    early_points: Points


class WeatherTables(Sourced):
    clears: Percent
    thickens: Percent
    autumn_storm: Percent
    winter_storm: Percent
    winter: Day
    storm_ends: Percent


class VictoryTables(Sourced):
    least_supplies: Stock
    least_troops: Annotated[int, Field(ge=0, le=100_000)]
    company: Annotated[int, Field(ge=1, le=1000)]
    morale_point: Points
    no_morale: Points
    island: Points
    marginal: Points
    substantive: Points
    decisive: Points
