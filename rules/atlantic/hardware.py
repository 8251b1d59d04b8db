"""The fields of the war's ships, aircraft and weapons."""

from typing import Annotated

from pydantic import Field

from rules.atlantic.vocabulary import Hull, Role, Side
from rules.core.content import Id, Name, Sourced

Rating = Annotated[int, Field(ge=0, le=10)]
"""An accuracy is a chance in ten."""
Mounts = Annotated[int, Field(ge=0, le=32)]
Areas = Annotated[int, Field(ge=0, le=6)]
Damage = Annotated[float, Field(ge=0, le=100)]
Knots = Annotated[int, Field(ge=5, le=50)]


class Missile(Sourced):
    name: Name
    accuracy: Rating
    damage: Damage
    skims: bool = False
    reach: Areas = 0
    """Its range in areas, when a ship fires it."""


class UnderwaterWeapon(Sourced):
    name: Name
    range: Annotated[int, Field(ge=1, le=100)]
    """In miles."""
    accuracy: Rating


class ShipClass(Sourced):
    hull: Hull
    defense: Annotated[int, Field(ge=1, le=200)]
    speed: Knots
    nuclear: bool = False
    capacity: Annotated[int, Field(ge=0, le=100)] = 0
    """Aircraft, or units of supply and companies of infantry."""
    ew: Rating = 0
    sonar: Rating = 0
    main_guns: Mounts = 0
    light_guns: Mounts = 0
    sams: Mounts = 0
    point_defense: Mounts = 0
    missile: Id | None = None
    missiles: Mounts = 0
    torpedo: Id | None = None
    asw: Id | None = None
    aircraft: Annotated[dict[Id, Annotated[int, Field(ge=0, le=100)]], Field(max_length=6)] = Field(
        default_factory=dict
    )


class AircraftModel(Sourced):
    name: Name
    side: Side
    role: Role
    reach: Areas
    dogfight: Rating = 0
    bombing: Rating = 0
    radar: Rating = 0
    """The tenths of its bombing accuracy that it keeps on a P.M. turn."""
    missile: Id | None = None
    """Without one it attacks ships with bombs."""
    missiles: Annotated[int, Field(ge=1, le=4)] = 1
    decks: Annotated[tuple[Hull, ...], Field(max_length=2)] = ()
    """The kinds of carrier that it can land on."""
