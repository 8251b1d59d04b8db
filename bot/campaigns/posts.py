"""The kinds of post. They wait in the outbox, stored under their class and field names, until they are sent."""

import sys
from dataclasses import dataclass, field
from enum import StrEnum

from bot.campaigns.text import Text
from bot.campaigns.vote import Proposal
from rules.core.codec import Codec


@dataclass(frozen=True, slots=True)
class OutboxPost:
    pass


@dataclass(frozen=True, slots=True)
class Panel(OutboxPost):
    """The lobby or the open vote, as it stands when this is delivered: posted if new, else edited."""

    decision: int
    repost: bool = False
    ping: bool = False
    """A ping follows it, for those who are wanted."""


class Closing(StrEnum):
    """What closed a vote."""

    ALL_VOTED = "all voted"
    LAST_CALL = "last call"
    DEADLINE = "deadline"
    COMMAND = "command"


@dataclass(frozen=True, slots=True)
class Option:
    """A proposal of a closed vote. Its text is plain."""

    number: int
    title: str
    author_name: str
    ballots: int
    backers: tuple[str, ...]
    """The first few names. None under a hidden tally."""


@dataclass(frozen=True, slots=True)
class Result(OutboxPost):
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
    author_name: str = ""
    options: tuple[Option, ...] = ()
    """The winner and the losers. Release 1.0.0 kept none."""
    favourite: int | None = None
    """The staff's, if it had several to choose from."""
    closing: Closing | None = None
    closed_by: str = ""
    """The name of whoever closed it by command."""
    is_sealed: bool = False
    """Another channel has the other side. It is set even if that side has decided, which is not this side's to know."""


@dataclass(frozen=True, slots=True)
class Withdrawn(OutboxPost):
    """A lobby, or a vote that ends with no result, shrinks to this line."""

    decision: int
    text: str
    values: dict[str, str] = field(default_factory=dict)

    @property
    def wording(self) -> Text:
        return Text(self.text, self.values)


@dataclass(frozen=True, slots=True)
class Report(OutboxPost):
    """A stretch of the journal, for one message: a report, or several that ran together without a vote."""

    start: int
    end: int
    radio: tuple[tuple[str, str], ...] = ()
    """The pilots' calls that it quotes: each a call sign and plain text."""
    number: int = 0
    """In a game of two sides, its place in `Side.reports`, from 1."""


@dataclass(frozen=True, slots=True)
class Reminder(OutboxPost):
    """A ping for those who have not voted. It takes the place of the campaign's last one."""

    decision: int


@dataclass(frozen=True, slots=True)
class Notice(OutboxPost):
    """A line of news."""

    text: str
    values: dict[str, str] = field(default_factory=dict)

    @property
    def wording(self) -> Text:
        return Text(self.text, self.values)


@dataclass(frozen=True, slots=True)
class Imported(OutboxPost):
    """The news that the campaign has come from a file."""


@dataclass(frozen=True, slots=True)
class Review(OutboxPost):
    """A mission's judgement and luck."""

    mission: int


@dataclass(frozen=True, slots=True)
class FinalReview(OutboxPost):
    """The whole campaign's judgement and luck."""


@dataclass(frozen=True, slots=True)
class Memorial(OutboxPost):
    """A few lines for each aviator who has just been lost."""

    aviators: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Finale(OutboxPost):
    """The campaign's chronicle, with its awards and Next deployment."""


@dataclass(frozen=True, slots=True)
class PilotLine:
    """What is said of one aviator and those who fly him. All of it is plain text."""

    call_sign: str
    players: str
    text: str
    note: str = ""


@dataclass(frozen=True, slots=True)
class OrdersResult(OutboxPost):
    """A call for orders shrinks to this."""

    decision: int
    heading: str
    title: str
    lines: tuple[PilotLine, ...]


@dataclass(frozen=True, slots=True)
class PilotsReport(OutboxPost):
    """A line for each player: what they did on a mission, or how their ambition turned out."""

    title: str
    lines: tuple[PilotLine, ...]


@dataclass(frozen=True, slots=True)
class PrivateNotice(OutboxPost):
    """A direct message."""

    user: int
    text: str
    values: dict[str, str]

    @property
    def wording(self) -> Text:
        return Text(self.text, self.values)


@dataclass(frozen=True, slots=True)
class Invite(OutboxPost):
    """The open invitation, which goes to the channel that is invited."""

    channel: int
    warning: str = ""
    """Who can read both channels, in markdown."""


@dataclass(frozen=True, slots=True)
class OpponentNews(OutboxPost):
    """A line of news, and under it who commands each side now, with the buttons that would change that."""

    text: str
    values: dict[str, str] = field(default_factory=dict)
    warning: str = ""
    ping: bool = False

    @property
    def wording(self) -> Text:
        return Text(self.text, self.values)


@dataclass(frozen=True, slots=True)
class ExportAsked(OutboxPost):
    """The other side's commander agrees to an export."""

    by: str
    is_answer: bool


@dataclass(frozen=True, slots=True)
class Truth(OutboxPost):
    """The way to the replay, for a side whose war is over."""

    outcome: str = ""
    """Empty if the war was not fought to its end."""
    goes_on: bool = False
    """The other side is still playing."""


POSTS: Codec[OutboxPost] = Codec(OutboxPost, sys.modules[__name__])
