"""A ballot paper: the proposals for one decision, and who backs each."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from string import ascii_uppercase
from typing import Any

from bot.table.refusals import Refused
from rules.core.playout import Odds

MOST_ON_PAPER = 8

StoredOrders = list[dict[str, Any]]
"""Orders as their ruleset's codec writes them, so that counting ballots never needs the game."""


def letter(number: int) -> str:
    """What players call a proposal: A to Z, then A2 and so on."""
    lap, place = divmod(number - 1, len(ascii_uppercase))
    return ascii_uppercase[place] + (str(lap + 1) if lap else "")


@dataclass(frozen=True, slots=True)
class Proposal:
    """Complete, legal, canonical orders. Its text is plain."""

    orders: StoredOrders
    title: str = ""
    why: str = ""
    summary: tuple[str, ...] = ()
    """For a player's proposal, how it differs from the staff's first."""
    author: int | None = None
    """None for the staff."""
    fly_on: bool = False
    """After these orders the staff goes on deciding, until a setback or the mission's end."""


@dataclass(frozen=True, slots=True)
class Forecast:
    """How a proposal's play-outs ended."""

    odds: Odds
    edge: Odds | None
    """Over the staff's first proposal, on the same luck. None for that proposal's own orders."""


@dataclass(slots=True)
class Timing:
    counted_to: datetime
    """The members' silence has been added up to here."""
    deadline: datetime | None = None
    reminder: datetime | None = None
    overdue: bool = False
    """The deadline passed with no ballot cast."""
    grace_ends: datetime | None = None
    drafting: dict[int, datetime] = field(default_factory=dict)
    """Until when each member counts as editing a draft."""

    def restart(self, now: datetime, allowed: timedelta | None) -> None:
        self.deadline = now + allowed if allowed else None
        self.reminder = now + allowed / 2 if allowed else None
        self.overdue = False

    def postpone(self, by: timedelta) -> None:
        self.deadline = self.deadline and self.deadline + by
        self.reminder = self.reminder and self.reminder + by
        self.grace_ends = self.grace_ends and self.grace_ends + by
        self.drafting = {user: until + by for user, until in self.drafting.items()}

    def give_back(self, began: datetime, ended: datetime) -> None:
        """Discount a stretch in which nobody could vote."""
        lost = ended - max(began, self.counted_to)
        if lost > timedelta():
            self.postpone(lost)
            self.counted_to += lost

    @property
    def closes(self) -> datetime | None:
        """When the vote will close if nothing changes, provided that it has a ballot."""
        grace = self.grace_ends and max([self.grace_ends, *self.drafting.values()])
        deadline = None if self.overdue else self.deadline
        return min(filter(None, (grace, deadline)), default=None)


@dataclass(slots=True)
class Vote:
    title: str
    question: str
    heading: str
    """Markdown from the narrator, like `so_far` and `lesson`."""
    timing: Timing
    staff_first: StoredOrders
    """The orders of proposal 1, which may itself give way."""
    so_far: str = ""
    lesson: str = ""
    proposals: dict[int, Proposal] = field(default_factory=dict)
    """By number, from 1. A number is never used twice, so an old button cannot back a newer proposal."""
    ballots: dict[int, int] = field(default_factory=dict)
    """The number of the proposal that each user backs."""
    forecasts: dict[int, Forecast | None] = field(default_factory=dict)
    """By proposal, as they come in. None for one that could not be played out."""

    def backers(self, number: int) -> list[int]:
        return [user for user, backed in self.ballots.items() if backed == number]

    def leaders(self) -> list[int]:
        """The proposals with the most ballots. None while there are no ballots."""
        tally = {number: len(self.backers(number)) for number in self.proposals}
        most = max(tally.values())
        return [number for number, count in tally.items() if count == most > 0]

    def put(self, proposal: Proposal, backer: int) -> int:
        """Add a proposal, or find its equal, for a backer whose ballot is about to move to it."""
        for number, other in self.proposals.items():
            if (other.orders, other.fly_on) == (proposal.orders, proposal.fly_on):
                return number
        number = max(self.proposals) + 1
        if len(self.proposals) >= MOST_ON_PAPER:
            del self.proposals[self._giving_way(backer)]
        self.proposals[number] = proposal
        return number

    def _giving_way(self, backer: int) -> int:
        """The oldest proposal that nobody else backs: a player's before the staff's, and the staff's first last."""
        unbacked = [number for number in self.proposals if set(self.backers(number)) <= {backer}]
        if not unbacked:
            raise Refused(
                f"There is no room for another proposal: all {MOST_ON_PAPER} have votes. "
                "Vote for one of them, or try again when one has none."
            )
        return min(unbacked, key=lambda number: (self.proposals[number].author is None, number == 1))
