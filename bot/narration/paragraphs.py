"""Turning a run of events into paragraphs. Each event is worded with access to those around it."""

import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from bot.narration.lines import Line, Passage, Weight
from bot.narration.markup import bold, escape, small
from rules.core.events import Event, StaffDecided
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
class EventContext:
    """An event, with the other events of its report."""

    events: Sequence[Event]
    index: int

    @property
    def event(self) -> Event:
        return self.events[self.index]

    def before(self, kind: type[EventT]) -> list[EventT]:
        """The earlier events of one kind, the latest first."""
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


Told = Line | Mention | None
Teller = Callable[[EventContext], Told]
"""Tells the events of one part of the game, and gives None for all others."""


def story(events: Sequence[Event], tellers: Sequence[Teller], asides: Teller) -> list[Passage]:
    """A paragraph for each run of events that one teller words. An aside joins the paragraph that it falls in.

    What the staff decided without a vote opens a paragraph, which goes on to tell what came of it.
    """
    paragraphs: list[list[Line | Mention]] = [[]]
    current = None
    is_opened = False
    for index, event in enumerate(events):
        if isinstance(event, StaffDecided):
            if not is_opened:
                paragraphs.append([])
            paragraphs[-1].append(_staff_decision(event))
            is_opened = True
        context = EventContext(events, index)
        for teller in (*tellers, asides):
            if told := teller(context):
                if teller not in (current, asides):
                    if not is_opened:
                        paragraphs.append([])
                    current = teller
                paragraphs[-1].append(told)
                is_opened = False
                break
    return [list(_merged(paragraph)) for paragraph in paragraphs if paragraph]


def _staff_decision(event: StaffDecided) -> Line:
    return Line(small(f"📋 No vote needed: {bold(event.title)}. {escape(event.why)}".rstrip()), Weight.NOTABLE)


def _merged(paragraph: Sequence[Line | Mention]) -> Iterator[Line]:
    lists: dict[str, dict[str, None]] = {}
    for told in paragraph:
        if isinstance(told, Mention):
            lists.setdefault(told.wording, {})[told.name] = None
    for told in paragraph:
        if isinstance(told, Line):
            yield told
        elif names := lists.pop(told.wording, None):
            yield Line(told.wording.format(listed(names)), told.weight)
