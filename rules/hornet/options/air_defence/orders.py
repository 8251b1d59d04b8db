"""The orders that the air-defence rules add."""

from dataclasses import dataclass

from rules.core.decisions import Order
from rules.hornet.options.air_defence.bombing import Profile
from rules.hornet.options.air_defence.tables import Approach


@dataclass(frozen=True, slots=True)
class FlyAt(Order):
    """The altitude and way of bombing of the Section that this Hornet leads."""

    hornet: int
    profile: Profile

    @property
    def key(self) -> str:
        return f"altitude.{self.hornet}"


@dataclass(frozen=True, slots=True)
class SendHelicopter(Order):
    """How the helicopter goes in for the aviator of this Hornet."""

    hornet: int
    approach: Approach

    @property
    def key(self) -> str:
        return f"helicopter.{self.hornet}"
