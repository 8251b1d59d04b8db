"""Deciders: the ways of turning a crew's ballots into one proposal."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from bot.campaigns.crew import Crew
from bot.campaigns.settings import DeciderKind
from bot.campaigns.vote import Vote


class Verdict(NamedTuple):
    leaders: list[int]
    """The proposals that may win. A die chooses among several."""
    by_commander: bool = False


class Decider(ABC):
    """Whichever it is, a vote closes once everyone has voted and one proposal leads, and at its deadline."""

    @abstractmethod
    def is_decided(self, vote: Vote, crew: Crew) -> bool:
        """Whether the vote closes at once, although some have not voted."""

    @abstractmethod
    def allows_last_call(self) -> bool:
        """Whether the crew's agreement can close a vote before its deadline."""

    @abstractmethod
    def verdict(self, vote: Vote, crew: Crew) -> Verdict: ...


class MostVotes(Decider):
    def is_decided(self, vote: Vote, crew: Crew) -> bool:
        return False

    def allows_last_call(self) -> bool:
        return True

    def verdict(self, vote: Vote, crew: Crew) -> Verdict:
        return Verdict(vote.leaders())


class CommandersChoice(Decider):
    """The others' ballots decide only if the commander has cast none by the deadline."""

    def is_decided(self, vote: Vote, crew: Crew) -> bool:
        return crew.in_command in vote.counted

    def allows_last_call(self) -> bool:
        return False

    def verdict(self, vote: Vote, crew: Crew) -> Verdict:
        choice = vote.counted.get(crew.in_command or 0)
        return Verdict([choice], by_commander=True) if choice else Verdict(vote.leaders())


DECIDERS: dict[DeciderKind, Decider] = {
    DeciderKind.VOTE: MostVotes(),
    DeciderKind.COMMANDER: CommandersChoice(),
    DeciderKind.PILOTS: MostVotes(),
}
"""For votes. What pilots order for their own jets is merged instead, in `pilots/orders.py`."""
