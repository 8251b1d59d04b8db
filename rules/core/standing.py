"""Pace and standing orders: which decisions are put to the players."""

from dataclasses import dataclass, field
from enum import StrEnum

ASK = "ask"
"""The choice, which every standing order has, of putting the decision to the players."""
CLOSE_CALLS = "close-calls"
"""The choice of a vote only where the staff sees more than one sensible answer."""
STAFF = "staff"
ALWAYS, NEVER = "always", "never"
AS_ADVISED = {STAFF: "As the staff advises"}
"""The choice of following the advisor's first advice."""


class Pace(StrEnum):
    BRISK = "brisk"
    FULL = "full"


@dataclass(frozen=True, slots=True)
class StandingOrder:
    id: str
    title: str
    choices: dict[str, str]
    """Each choice's id and wording. The first is the default."""
    at_full_pace: bool = False
    """It holds at full pace too, unless the crew asks to be asked."""
    rule: str | None = None
    """The optional rule that it belongs to, if any."""
    for_pilots: bool = False
    """Players who fly their own jets are asked instead."""


@dataclass(frozen=True, slots=True)
class AutoplaySettings:
    """A crew's pace and its choices of standing orders."""

    pace: Pace = Pace.BRISK
    standing: dict[str, str] = field(default_factory=dict)
    """Choices by standing order id, where they differ from the default."""
    holds_every_vote: bool = False
    """At brisk pace, also stop where the staff sees only one sensible thing to do."""
    evasion: dict[str, str] = field(default_factory=dict)
    """By aviator, a pilot's own choice in place of any standing order on evading: ALWAYS or NEVER."""
    computer: tuple[str, ...] = ()
    """The seats that the advisor plays, each on its own view. No vote opens for them alone."""

    def choice(self, order: StandingOrder) -> str:
        if self.pace is Pace.FULL and not order.at_full_pace:
            return ASK
        return self.standing.get(order.id) or next(iter(order.choices))
