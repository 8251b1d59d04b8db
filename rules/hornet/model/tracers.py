"""The shots of one Step, kept for the pictures."""

from dataclasses import dataclass, field
from typing import NamedTuple

from rules.hornet.model.aims import Aim
from rules.hornet.model.areas import Area
from rules.hornet.model.vocabulary import Result, Store, Threat


class AirShot(NamedTuple):
    hornet: int | None
    """None for a Tomcat."""
    mig: int
    by_mig: bool
    result: Result


class GroundShot(NamedTuple):
    hornet: int
    store: Store | None
    """None for the cannon."""
    aim: Aim
    hits: int


class FlakShot(NamedTuple):
    threat: Threat
    area: Area
    hornet: int
    result: Result


@dataclass(slots=True)
class Tracers:
    """The shots of the present Step, for the pictures."""

    air: list[AirShot] = field(default_factory=list)
    ground: list[GroundShot] = field(default_factory=list)
    flak: list[FlakShot] = field(default_factory=list)
