"""A vote: the proposals for one decision, and who backs each."""

from dataclasses import dataclass, field
from string import ascii_uppercase
from typing import Any

from bot.campaigns.refusals import Refused
from bot.campaigns.text import Text
from bot.campaigns.timing import Timing
from rules.core.decisions import Aim
from rules.core.playout import Odds

MAX_PROPOSALS_IN_VOTE = 8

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
    """For a player's proposal, how it differs from proposal A."""
    author: int | None = None
    """None for the staff."""
    fly_on: bool = False
    """After these orders the staff goes on deciding, until a setback or the mission's end."""
    aim: Aim | None = None
    """What it is the best at, which says who on the staff speaks for it."""
    pilot: str = ""
    """In a call for orders: the aviator whose orders these are. They answer only his questions."""


@dataclass(frozen=True, slots=True)
class Forecast:
    """How a proposal's play-outs ended."""

    odds: Odds
    edge: Odds | None
    """Over proposal A, on the same luck. None for that proposal's own orders."""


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
    preface: Text | None = None
    """Why the vote is being held, when that is not plain from the game."""
    gallery: dict[int, int] = field(default_factory=dict)
    """Like `ballots`, from people without the crew's role. They are shown, and never counted."""
    imported: list[int] = field(default_factory=list)
    """The users whose ballots came in a file. Each counts only once it is cast again."""
    last_withdrawn: int = 0
    """The highest number that a withdrawn proposal had."""
    favourite: StoredOrders | None = None
    """The orders that the staff would give. None in a vote of release 1.0.0, whose favourite was always A."""
    stop_asked_by: list[int] = field(default_factory=list)
    """The members who want the next decision put to a vote, even if the staff finds it obvious."""
    pilots: dict[str, str] = field(default_factory=dict)
    """In a call for orders, the call sign of each aviator who has a choice. Empty in a vote of the whole crew.

    Each has proposals of his own, and his players' ballots choose among them. `staff_first` answers everything else.
    """
    asked: list[int] = field(default_factory=list)
    """In a call for orders, the members who are waited for."""
    is_evasion: bool = False
    """In a call for orders: it asks who evades, which pilots have a standing order of their own for."""

    def options_of(self, aviator: str | None) -> dict[int, Proposal]:
        return {number: proposal for number, proposal in self.proposals.items() if proposal.pilot == aviator}

    def orders_under(self, number: int) -> StoredOrders:
        """A draft of the whole vote with that proposal in it."""
        proposal = self.proposals[number]
        return [*self.staff_first, *proposal.orders] if proposal.pilot else proposal.orders

    @property
    def favourite_orders(self) -> StoredOrders:
        return self.staff_first if self.favourite is None else self.favourite

    @property
    def favourite_number(self) -> int | None:
        """None if it has given way to a player's proposal."""
        offered = ((number, each) for number, each in self.proposals.items() if not each.fly_on)
        return next((number for number, each in offered if each.orders == self.favourite_orders), None)

    @property
    def counted(self) -> dict[int, int]:
        """The ballots that decide the vote."""
        return {user: number for user, number in self.ballots.items() if user not in self.imported}

    def backers(self, number: int) -> list[int]:
        return [user for user, backed in self.counted.items() if backed == number]

    def cast(self, user: int, number: int) -> None:
        # Ballots stay in the order in which they were last cast, which settles conflicts between pilots.
        self.ballots.pop(user, None)
        self.ballots[user] = number
        self.gallery.pop(user, None)
        self.imported = [other for other in self.imported if other != user]
        self.timing.drafting.pop(user, None)

    def drop_ballot(self, user: int) -> None:
        self.ballots.pop(user, None)
        self.gallery.pop(user, None)
        self.imported = [other for other in self.imported if other != user]

    def drop_proposal(self, number: int) -> None:
        """With the uncounted ballots that it has."""
        del self.proposals[number]
        self.forecasts.pop(number, None)
        self.last_withdrawn = max(self.last_withdrawn, number)
        for user, backed in [*self.ballots.items(), *self.gallery.items()]:
            if backed == number:
                self.drop_ballot(user)

    def leaders(self) -> list[int]:
        """The proposals with the most ballots. None while there are no ballots."""
        tally = {number: len(self.backers(number)) for number in self.proposals}
        most = max(tally.values())
        return [number for number, count in tally.items() if count == most > 0]

    def put(self, proposal: Proposal, backer: int) -> int:
        """Add a proposal, or find its equal, for a backer whose ballot is about to move to it."""
        for number, other in self.proposals.items():
            if (other.orders, other.fly_on, other.pilot) == (proposal.orders, proposal.fly_on, proposal.pilot):
                return number
        number = max(*self.proposals, self.last_withdrawn) + 1
        if len(self.proposals) >= MAX_PROPOSALS_IN_VOTE and not self.pilots:
            self.drop_proposal(self._giving_way(backer))
        self.proposals[number] = proposal
        return number

    def _giving_way(self, backer: int) -> int:
        """The oldest proposal that nobody else backs: a player's before the staff's, and proposal A last."""
        unbacked = [number for number in self.proposals if set(self.backers(number)) <= {backer}]
        if not unbacked:
            raise Refused(
                f"There is no room for another proposal: all {MAX_PROPOSALS_IN_VOTE} have votes. "
                "Vote for one of them, or try again when one has none."
            )
        return min(unbacked, key=lambda number: (self.proposals[number].author is None, number == 1))
