"""A post's text as weighted lines, so that a long one can drop its least important lines first."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum

from bot.narration.budget import clip, fit_latest, length
from bot.narration.markup import small
from bot.narration.narrator import MAX_POST_TEXT, PARAGRAPH_BREAK, Picture, Post

MAX_TITLE = 200
SHORTENED = small("Shortened to fit.")


class Weight(IntEnum):
    ROUTINE = 1
    """Nothing changed: a miss, a check passed."""
    USEFUL = 2
    NOTABLE = 3
    """Worth telling someone who was away."""
    VITAL = 4


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    weight: Weight = Weight.USEFUL
    detail: str = ""
    """Small print under the line, such as a roll's arithmetic."""

    def __str__(self) -> str:
        return f"{self.text}\n{small(self.detail)}" if self.detail else self.text


Passage = Sequence[Line]
"""The lines of one paragraph."""


def tell(passages: Iterable[Passage], most: int, separator: str = PARAGRAPH_BREAK) -> list[str]:
    """The passages as paragraphs, which come to at most `most` characters when joined by `separator`."""
    lines = {(row, place): line for row, passage in enumerate(passages) for place, line in enumerate(passage)}
    cuts = iter(_cuts(lines))
    note: list[str] = []
    while length(separator.join(paragraphs := _paragraphs(lines) + note)) > most:
        if (cut := next(cuts, None)) is None:
            # Even the vital lines overflow. The last say how things stand now, so they stay.
            return [fit_latest([line.text for line in lines.values()], most)]
        key, whole = cut
        lines[key] = replace(lines[key], detail="")
        if whole:
            del lines[key]
            note = [SHORTENED]
    return paragraphs


def post(title: str, passages: Iterable[Passage], pictures: Iterable[Picture] = (), most: int = MAX_POST_TEXT) -> Post:
    title = clip(title, MAX_TITLE)
    return Post(title, tuple(tell(passages, most - length(title) - len(PARAGRAPH_BREAK))), tuple(pictures))


def _paragraphs(weighted: dict[tuple[int, int], Line]) -> list[str]:
    rows: dict[int, list[str]] = {}
    for (row, _), line in weighted.items():
        rows.setdefault(row, []).append(str(line))
    return ["\n".join(lines) for lines in rows.values()]


def _cuts(lines: dict[tuple[int, int], Line]) -> list[tuple[tuple[int, int], bool]]:
    """What to give up, in order: routine lines, then small print, then other lines. Vital lines stay."""
    lightest_first = sorted(lines, key=lambda key: lines[key].weight)
    routine = [key for key in lightest_first if lines[key].weight is Weight.ROUTINE]
    others = lightest_first[len(routine) :]
    return [
        *[(key, True) for key in routine],
        *[(key, False) for key in others],
        *[(key, True) for key in others if lines[key].weight is not Weight.VITAL],
    ]
