"""Reports that run together without a vote, as the parts of one message."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import PurePath

from bot.narration.budget import length
from bot.narration.narrator import MAX_POST_TEXT, PARAGRAPH_BREAK, Narrator, Picture, Post
from rules.core.events import Event
from rules.core.ruleset import ContentT, StateT

MAX_PICTURES = 10
"""Discord's limit on a message's files."""
MAX_PARTS = 12
"""Each has a title and a text. With the pictures, the frame and the footer, that is within Discord's 40 components."""


def parts_of(narrator: Narrator[ContentT, StateT], content: ContentT, events: Sequence[Event]) -> list[Post]:
    """A post for each report in the events. How things stand is told once, after the last change."""
    parts: list[Post] = []
    starts = [place for place, event in enumerate(events[:-1], 1) if narrator.ends_report(event)]
    for told in reversed([events[start:end] for start, end in pairwise([0, *starts, len(events)])]):
        if not parts:
            parts.append(narrator.report(content, told))
            continue
        passing = narrator.passing_report(content, told)
        is_last_change = passing.pictures and not any(later.pictures for later in parts)
        parts.append(narrator.report(content, told) if is_last_change else passing)
    return _with_unique_names(parts[::-1])


def text_length(parts: Sequence[Post]) -> int:
    return sum(length(PARAGRAPH_BREAK.join((part.title, *part.paragraphs))) for part in parts)


def fit_one_message(parts: Sequence[Post]) -> bool:
    pictures = sum(len(part.pictures) for part in parts)
    return len(parts) <= MAX_PARTS and pictures <= MAX_PICTURES and text_length(parts) <= MAX_POST_TEXT


def _with_unique_names(parts: Sequence[Post]) -> list[Post]:
    """The second overview.png becomes overview-2.png."""
    seen: Counter[str] = Counter()

    def named(picture: Picture) -> Picture:
        seen[picture.name] += 1
        path, nth = PurePath(picture.name), seen[picture.name]
        return picture if nth == 1 else replace(picture, name=f"{path.stem}-{nth}{path.suffix}")

    return [replace(part, pictures=tuple(map(named, part.pictures))) for part in parts]
