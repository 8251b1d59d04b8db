"""The orders that the friction rules add."""

from dataclasses import dataclass

from rules.core.decisions import Order
from rules.hornet.options.friction.tables import Burst


@dataclass(frozen=True, slots=True)
class SetBurst(Order):
    hornet: int
    burst: Burst

    @property
    def key(self) -> str:
        return f"burst.{self.hornet}"


@dataclass(frozen=True, slots=True)
class PushEngine(Order):
    hornet: int
    push: bool

    @property
    def key(self) -> str:
        return f"engine.{self.hornet}"
