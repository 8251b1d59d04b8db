"""The interface for a game's text and pictures. Every string is Discord markdown, with users' text escaped."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass
from itertools import pairwise
from typing import Generic, NamedTuple, Self

from rules.core.decisions import Orders, Topic
from rules.core.events import Event
from rules.core.game import Game
from rules.core.ruleset import ContentT, StateT

MAX_POST_TEXT = 3600
"""For a Post's title and paragraphs together, which leaves the views room within Discord's 4000."""
MAX_SO_FAR_TEXT = 1000
PARAGRAPH_BREAK = "\n\n"


@dataclass(frozen=True, slots=True)
class Picture:
    name: str
    """The attachment's file name."""
    alt: str
    """Plain text, at most 1024 characters."""
    draw: Callable[[], bytes]
    """Slow, so call it off the event loop. It can be pickled, and holds its own copy of the state."""
    topic: Topic | None = None
    """The editor shows such a picture only with questions on this topic."""


@dataclass(frozen=True, slots=True)
class Post:
    title: str
    paragraphs: tuple[str, ...] = ()
    pictures: tuple[Picture, ...] = ()


class RuleTopic(NamedTuple):
    id: str
    name: str
    """Plain text, for autocomplete."""
    aliases: tuple[str, ...] = ()


NOBODY_FLIES = Post(
    "Campaign over", ("No mission is under way. `/mission debrief` looks back on those that were flown.",)
)


class Narrator(ABC, Generic[ContentT, StateT]):
    is_ended = False
    """The campaign is over, though its game may have been left in mid-mission."""

    def after_the_end(self) -> Self:
        """The narrator for a campaign that is over: it sets no goal, and shows nobody in the air."""
        narrator = copy(self)
        narrator.is_ended = True
        return narrator

    @abstractmethod
    def ends_report(self, event: Event) -> bool:
        """Whether the events up to and including this one make a report."""

    @abstractmethod
    def report(self, content: ContentT, events: Sequence[Event]) -> Post:
        """A report of the events since the last one, through one that ends a report."""

    def passing_report(self, content: ContentT, events: Sequence[Event]) -> Post:
        """The same, when a later report in its message says how things stand."""
        return self.report(content, events)

    def replay(self, content: ContentT, events: Sequence[Event]) -> list[Post]:
        """The pages of a whole game of two sides, from every event whatever its audience. By default, its reports."""
        ends = [place for place, event in enumerate(events, 1) if self.ends_report(event)]
        return [self.report(content, events[start:end]) for start, end in pairwise([0, *ends])]

    @abstractmethod
    def dice(self, content: ContentT, events: Sequence[Event]) -> list[str]:
        """A line for every roll, with its arithmetic and what it needed."""

    @abstractmethod
    def heading(self, game: Game[ContentT, StateT]) -> str:
        """Where the game stands, in a few words: "Mission 2 of 6 · Step 3"."""

    @abstractmethod
    def so_far(self, game: Game[ContentT, StateT], events: Sequence[Event]) -> str:
        """For the open vote: what has happened since the last report. May be empty."""

    @abstractmethod
    def catch_up(self, events: Sequence[Event]) -> str:
        """The highlights of any stretch of the journal, within MAX_SO_FAR_TEXT. May be empty."""

    @abstractmethod
    def news(self, events: Sequence[Event]) -> dict[str, str]:
        """By aviator id, a line for each who scored or went down."""

    @abstractmethod
    def status(self, game: Game[ContentT, StateT]) -> Post: ...

    @abstractmethod
    def log(self, game: Game[ContentT, StateT]) -> Post: ...

    @abstractmethod
    def squadron(self, game: Game[ContentT, StateT]) -> Post: ...

    @abstractmethod
    def aviator(self, game: Game[ContentT, StateT], aviator: str) -> Post:
        """One aviator's card and record, by his id in the ruleset's roster."""

    @abstractmethod
    def briefing(self, game: Game[ContentT, StateT]) -> Post: ...

    @abstractmethod
    def map(self, game: Game[ContentT, StateT]) -> Post:
        """The battle as it stands now."""

    @abstractmethod
    def debrief(self, content: ContentT, events: Sequence[Event]) -> Post:
        """For `/mission debrief`: all the events of one mission, through the one that ends it."""

    @abstractmethod
    def draft(self, game: Game[ContentT, StateT], orders: Orders) -> tuple[Picture, ...]:
        """Pictures of how things would stand with these orders given."""

    @abstractmethod
    def cockpit(self, game: Game[ContentT, StateT], orders: Orders, aviator: str) -> Post:
        """One aviator's situation at the open vote, in two lines, and one picture with his jet marked.

        He flies under these orders, which for a plan are what puts him in the flight.
        An aviator who is not flying gets his two lines and no picture.
        """

    @abstractmethod
    def explain(self, game: Game[ContentT, StateT]) -> Post:
        """The open decision, for someone who has never read the rules. At most 900 characters."""

    @abstractmethod
    def topics(self, content: ContentT) -> list[RuleTopic]:
        """All that `/rules` can look up: rules, cards, weapons and tables."""

    @abstractmethod
    def topic(self, content: ContentT, topic: str) -> Post: ...
