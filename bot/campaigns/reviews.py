"""How much of a mission's score was the crew's judgement, and how much the dice.

Before the first vote of a mission, play-outs say what the staff's favourite is worth. Each time the crew overrules the
staff, they say what that gained or lost. Whatever the real score differs by after that is luck.
"""

from dataclasses import dataclass, field

from rules.core.decisions import Orders
from rules.core.playout import Odds


@dataclass(slots=True)
class Call:
    """A vote that the play-outs must weigh: the first of its mission, or one that overruled the staff."""

    decision: int
    title: str
    """Of the proposal that won, as plain text."""
    overruled: bool
    staff_points: float | None = None
    """What the staff's favourite was worth. None until the call is weighed."""
    gain: float = 0
    """In points, over the favourite."""
    added_risk: float = 0
    """To the chance of losing a jet."""
    author: int | None = None
    """The player who proposed it, if one did."""
    author_name: str = ""

    def weigh(self, staff_points: float, favourite: Odds, chosen: Odds) -> None:
        """Only the gap between the two odds counts, so they may be edges over a third proposal."""
        self.staff_points = round(staff_points, 2)
        self.gain = round(chosen.points.value - favourite.points.value, 2)
        self.added_risk = round(chosen.aircraft_lost.value - favourite.aircraft_lost.value, 3)


@dataclass(slots=True)
class MissionReview:
    mission: int
    """Its number."""
    votes: int = 0
    calls: list[Call] = field(default_factory=list)
    points: int | None = None
    """The score, once the mission is over."""

    @property
    def is_complete(self) -> bool:
        is_weighed = all(call.staff_points is not None for call in self.calls)
        return self.points is not None and bool(self.calls) and is_weighed

    @property
    def overrulings(self) -> list[Call]:
        return [call for call in self.calls if call.overruled]

    @property
    def expected(self) -> int:
        return round(self.calls[0].staff_points or 0)

    @property
    def judgement(self) -> int:
        return sum(round(call.gain) for call in self.calls)

    @property
    def luck(self) -> int:
        """In whole points like the other two, so that the three add up to the score."""
        return (self.points or 0) - self.expected - self.judgement


@dataclass(frozen=True, slots=True)
class UnweighedCall:
    """A call whose vote closed before its odds were in, with all that is needed to play it out afterwards."""

    decision: int
    position: bytes
    """The game, pickled. Hundreds may wait, and each would otherwise hold its own copy of every card."""
    favourite: Orders
    chosen: Orders
