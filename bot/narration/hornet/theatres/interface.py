"""The interface for narrating a campaign that has a map."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.narration.lines import Passage
from bot.narration.narrator import Picture
from rules.core.events import Event
from rules.hornet.content import Content
from rules.hornet.model.state import Campaign


class TheatreSituation(NamedTuple):
    """A theatre as it stands, in words and as a map."""

    title: str
    passages: Sequence[Passage]
    map: Picture


class TheatreNarrator(ABC):
    """Narrates one theatre. Each method gives nothing for the events and campaigns of other theatres."""

    report_ends: tuple[type[Event], ...]

    @abstractmethod
    def report(self, content: Content, event: Event) -> TheatreSituation | None:
        """The theatre's situation, if this event ends one of its reports."""

    @abstractmethod
    def situation(self, content: Content, campaign: Campaign) -> TheatreSituation | None: ...

    @abstractmethod
    def passages_of(self, content: Content, events: Sequence[Event]) -> list[Passage]:
        """What happened in the theatre, among these events."""

    def roll(self, event: Event) -> tuple[str, str] | None:
        """What a roll was for, and what came of it."""
        return None

    def dice(self, event: Event) -> Iterable[str]:
        """The lines for the Dice button of an event that holds many dice."""
        return ()
