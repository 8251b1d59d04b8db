"""What happens in the theatre: the war's own events, and the squadron's part in it."""

from dataclasses import dataclass

from rules.atlantic.events import *  # noqa: F403
from rules.atlantic.vocabulary import Call
from rules.core.events import Event


@dataclass(slots=True)
class SquadronMoved(Event):
    to: str
    ditched: int

    @property
    def setback(self) -> bool:
        return self.ditched > 0


@dataclass(slots=True)
class SortieCounted(Event):
    """What the squadron's mission did to the war."""

    call: Call
    amount: int
    """Bombers stopped, bomb hits, ground support points, or aircraft destroyed."""
    tempo: int
