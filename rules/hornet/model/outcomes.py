"""The chance of each result of a shot at an aircraft."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from rules.core.content import DIE_FACES, look_up
from rules.hornet.model.vocabulary import Result


class Outcomes(NamedTuple):
    near_miss: float
    damaged: float
    destroyed: float

    @property
    def hit(self) -> float:
        return self.damaged + self.destroyed

    def times(self, factor: float) -> "Outcomes":
        return Outcomes(self.near_miss * factor, self.damaged * factor, self.destroyed * factor)


NO_SHOT = Outcomes(0, 0, 0)


@lru_cache(maxsize=512)
def on_table(table: Sequence[Result], bonus: int) -> Outcomes:
    """The chance of each result of one roll on a result table."""
    results = [look_up(table, face + bonus) for face in range(1, DIE_FACES + 1)]
    return Outcomes(*(results.count(kind) / DIE_FACES for kind in (Result.NEAR_MISS, Result.DAMAGED, Result.DESTROYED)))


@lru_cache(maxsize=256)
def on_table_if(likely: float, table: Sequence[Result], bonus: int) -> Outcomes:
    """The same, for a roll that is made only with the chance `likely`."""
    return on_table(table, bonus).times(likely)


def worst_of(shots: Iterable[Outcomes]) -> Outcomes:
    """The chances of the worst single result among several shots."""
    untouched = unhit = alive = 1.0
    for near_miss, damaged, destroyed in shots:
        hit = damaged + destroyed
        untouched *= 1 - hit - near_miss
        unhit *= 1 - hit
        alive *= 1 - destroyed
    return Outcomes(unhit - untouched, alive - unhit, 1 - alive)
