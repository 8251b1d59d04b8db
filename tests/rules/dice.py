"""Dice that fall as a test says."""

from collections import deque
from collections.abc import Iterable, Sequence

from rules.core.dice import Dice


class ScriptedDice(Dice):
    """For worked examples: `rolls` are the faces in order, `picks` the positions drawn, counted from 0."""

    def __init__(self, rolls: Iterable[int] = (), picks: Iterable[int] = ()) -> None:
        super().__init__()
        self.rolls = deque(rolls)
        self.picks = deque(picks)

    def _face(self, purpose: str, sides: int) -> int:
        if not self.rolls:
            raise LookupError(f"The script has no die left for: {purpose}")
        return self.rolls.popleft()

    def _index(self, purpose: str, items: Sequence[object]) -> int:
        if not self.picks:
            raise LookupError(f"The script has no pick left for: {purpose}")
        return self.picks.popleft()
