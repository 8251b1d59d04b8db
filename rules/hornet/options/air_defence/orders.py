"""The orders that the air-defence rules add."""

from dataclasses import dataclass

from rules.core.decisions import Order
from rules.hornet.options.air_defence.bombing import Profile
from rules.hornet.options.air_defence.tables import Approach


@dataclass(frozen=True, slots=True)
class FlyAt(Order):
    """For the Section that this Hornet is the first of."""

    hornet: int
    profile: Profile

    @property
    def key(self) -> str:
        return f"altitude.{self.hornet}"


@dataclass(frozen=True, slots=True)
class SendHelicopter(Order):
    """For the aviator of this Hornet."""

    hornet: int
    approach: Approach

    @property
    def key(self) -> str:
        return f"helicopter.{self.hornet}"
