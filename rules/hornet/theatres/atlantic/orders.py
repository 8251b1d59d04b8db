"""The four orders of a theatre vote."""

from dataclasses import dataclass

from rules.atlantic.vocabulary import Call
from rules.core.decisions import Order


@dataclass(frozen=True, slots=True)
class FlyMission(Order):
    """The need that the squadron flies."""

    call: Call
    subject: str

    @property
    def key(self) -> str:
        return "need"


@dataclass(frozen=True, slots=True)
class TakeStation(Order):
    area: str

    @property
    def key(self) -> str:
        return "station"


@dataclass(frozen=True, slots=True)
class SetEw(Order):
    active: bool

    @property
    def key(self) -> str:
        return "ew"


@dataclass(frozen=True, slots=True)
class RouteConvoys(Order):
    route: str

    @property
    def key(self) -> str:
        return "route"
