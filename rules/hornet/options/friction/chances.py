"""F.6 to F.8: the percentile rolls that jam a gun or fail an engine."""

from typing import NamedTuple

from rules.core.content import DIE_FACES
from rules.core.rolls import Modifier, total_of
from rules.hornet.options.friction.tables import Band, Burst, EngineTables, JamTables

PERCENTILE = 100
NEVER = PERCENTILE + 1


class Jam(NamedTuple):
    """The rolls that jam a gun."""

    least: int
    parity: int | None
    """0 for even rolls only, 1 for odd ones, None for any."""

    def on(self, die: int) -> bool:
        return die >= self.least and self.parity in (None, die % 2)

    @property
    def chance(self) -> float:
        return sum(map(self.on, range(1, PERCENTILE + 1))) / PERCENTILE

    @property
    def label(self) -> str:
        if self.parity is None:
            return f"{self.least}+"
        return f"an {'odd' if self.parity else 'even'} {self.least}+"


def cannon_jam(tables: JamTables, burst: Burst, band: Band) -> Jam:
    return Jam(tables.cannon.get(burst, NEVER) - tables.per_band * max(0, band.above(Band.ML)), parity=0)


def machine_gun_jam(tables: JamTables, burst: Burst, band: Band) -> Jam:
    if band.above(Band.MH) < 0:
        return Jam(tables.machine_gun_low.get(burst, NEVER), parity=None)
    return Jam(tables.machine_gun.get(burst, NEVER) - tables.per_band * max(0, band.above(Band.HI)), parity=1)


def trigger(tables: EngineTables, pushes: int) -> int:
    """The percentile roll that calls for a failure check."""
    return max(1, tables.trigger - tables.strain * pushes)


def failure_modifiers(tables: EngineTables, band: Band) -> list[Modifier]:
    return [Modifier(f"{band.label} band", tables.high_altitude)] if band.above(Band.HI) >= 0 else []


def failure_chance(tables: EngineTables, pushes: int, band: Band) -> float:
    faces = min(max(tables.failure - total_of(failure_modifiers(tables, band)), 0), DIE_FACES)
    return (NEVER - trigger(tables, pushes)) / PERCENTILE * faces / DIE_FACES
