"""What the table owes its channel. These wait in the outbox, under their class and field names, until posted."""

import sys
from dataclasses import dataclass

from bot.table.vote import Proposal
from rules.core.codec import Codec


@dataclass(frozen=True, slots=True)
class Owed:
    pass


@dataclass(frozen=True, slots=True)
class Panel(Owed):
    """The lobby or the open vote, as it stands when this is delivered: posted if new, else edited."""

    decision: int
    repost: bool = False
    ping: bool = False


@dataclass(frozen=True, slots=True)
class Result(Owed):
    """A closed vote shrinks to this."""

    decision: int
    heading: str
    title: str
    number: int
    proposal: Proposal
    backers: int
    ballots: int
    tied: tuple[int, ...] = ()
    """The proposals between which a die chose, in the order of its faces."""
    by_commander: bool = False


@dataclass(frozen=True, slots=True)
class Withdrawn(Owed):
    """A lobby, or a vote that ends with no result, shrinks to this line."""

    decision: int
    text: str


@dataclass(frozen=True, slots=True)
class Report(Owed):
    """A stretch of the journal."""

    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Reminder(Owed):
    decision: int


@dataclass(frozen=True, slots=True)
class Notice(Owed):
    text: str


POSTS: Codec[Owed] = Codec(Owed, sys.modules[__name__])
