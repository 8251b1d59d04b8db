"""Telling events one at a time, each with a view of those around it."""

import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from bot.narration.beats import Beat, Passage, Weight
from rules.core.events import Event
from rules.core.prose import listed

EventT = TypeVar("EventT", bound=Event)


def all_of(events: Sequence[Event], kind: type[EventT]) -> list[EventT]:
    return [event for event in events if isinstance(event, kind)]


def stretches(events: Sequence[Event], ends: Callable[[Event], bool]) -> Iterator[Sequence[Event]]:
    """The events, cut after each one that `ends` a stretch. The last stretch may be unfinished."""
    start = 0
    for stop, event in enumerate(events, 1):
        if ends(event) or stop == len(events):
            yield events[start:stop]
            start = stop


def vary(key: object, *wordings: str, turn: int = 0) -> str:
    """One of the wordings, always the same for the same key and turn, so that a report made twice reads the same."""
    return wordings[(zlib.crc32(str(key).encode(errors="replace")) + turn) % len(wordings)]


@dataclass(frozen=True, slots=True)
class Moment:
    """One event's place among those of a report."""

    events: Sequence[Event]
    index: int

    @property
    def event(self) -> Event:
        return self.events[self.index]

    def before(self, kind: type[EventT]) -> list[EventT]:
        """The latest first."""
        return all_of(self.events[: self.index], kind)[::-1]

    def after(self, kind: type[EventT]) -> list[EventT]:
        return all_of(self.events[self.index + 1 :], kind)

    def vary(self, *wordings: str) -> str:
        """The report's first dice pick a wording, and later events of the same kind take the next ones in turn."""
        dice = [roll.die for event in self.events[: self.index + 1] if (roll := getattr(event, "roll", None))]
        return vary(dice[:2], *wordings, turn=len(self.before(type(self.event))))


class Mention(NamedTuple):
    """One name in a list. A paragraph's mentions with the same wording share a line."""

    wording: str
    """With `{}` where the list goes. Never users' text."""
    name: str
    weight: Weight = Weight.ROUTINE


Told = Beat | Mention | None
Chapter = Callable[[Moment], Told]
"""Tells the events of one part of the game, and gives None for all others."""


def story(events: Sequence[Event], chapters: Sequence[Chapter], asides: Chapter) -> list[Passage]:
    """A paragraph for each run of one chapter's events. An aside joins the paragraph that it falls in."""
    paragraphs: list[list[Beat | Mention]] = [[]]
    current = None
    for index in range(len(events)):
        moment = Moment(events, index)
        for chapter in (*chapters, asides):
            if told := chapter(moment):
                if chapter not in (current, asides):
                    paragraphs.append([])
                    current = chapter
                paragraphs[-1].append(told)
                break
    return [list(_merged(paragraph)) for paragraph in paragraphs if paragraph]


def _merged(paragraph: Sequence[Beat | Mention]) -> Iterator[Beat]:
    lists: dict[str, dict[str, None]] = {}
    for told in paragraph:
        if isinstance(told, Mention):
            lists.setdefault(told.wording, {})[told.name] = None
    for told in paragraph:
        if isinstance(told, Beat):
            yield told
        elif names := lists.pop(told.wording, None):
            yield Beat(told.wording.format(listed(names)), told.weight)
