"""A story as lines of differing weight, so that a crowded one loses its least important lines first."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum

from bot.narration.budget import clip, fit_latest, length
from bot.narration.markup import small
from bot.narration.narrator import MAX_POST_TEXT, Picture, Post

MAX_TITLE = 200
PARAGRAPH_BREAK = "\n\n"
SHORTENED = small("Shortened to fit.")


class Weight(IntEnum):
    ROUTINE = 1
    """Nothing changed: a miss, a check passed."""
    USEFUL = 2
    NOTABLE = 3
    """Worth telling someone who was away."""
    VITAL = 4


@dataclass(frozen=True, slots=True)
class Beat:
    text: str
    weight: Weight = Weight.USEFUL
    detail: str = ""
    """Small print under the line, such as a roll's arithmetic."""

    def __str__(self) -> str:
        return f"{self.text}\n{small(self.detail)}" if self.detail else self.text


Passage = Sequence[Beat]
"""The beats of one paragraph."""


def tell(passages: Iterable[Passage], most: int, separator: str = PARAGRAPH_BREAK) -> list[str]:
    """The passages as paragraphs, which come to at most `most` characters when joined by `separator`."""
    beats = {(row, place): beat for row, passage in enumerate(passages) for place, beat in enumerate(passage)}
    cuts = iter(_cuts(beats))
    note: list[str] = []
    while length(separator.join(paragraphs := _paragraphs(beats) + note)) > most:
        if (cut := next(cuts, None)) is None:
            # Even the vital lines overflow. The last say how things stand now, so they stay.
            return [fit_latest([beat.text for beat in beats.values()], most)]
        key, whole = cut
        beats[key] = replace(beats[key], detail="")
        if whole:
            del beats[key]
            note = [SHORTENED]
    return paragraphs


def post(title: str, passages: Iterable[Passage], pictures: Iterable[Picture] = (), most: int = MAX_POST_TEXT) -> Post:
    title = clip(title, MAX_TITLE)
    return Post(title, tuple(tell(passages, most - length(title) - len(PARAGRAPH_BREAK))), tuple(pictures))


def _paragraphs(beats: dict[tuple[int, int], Beat]) -> list[str]:
    rows: dict[int, list[str]] = {}
    for (row, _), beat in beats.items():
        rows.setdefault(row, []).append(str(beat))
    return ["\n".join(lines) for lines in rows.values()]


def _cuts(beats: dict[tuple[int, int], Beat]) -> list[tuple[tuple[int, int], bool]]:
    """What to give up, in order: routine lines, then small print, then other lines. Vital lines stay."""
    lightest_first = sorted(beats, key=lambda key: beats[key].weight)
    routine = [key for key in lightest_first if beats[key].weight is Weight.ROUTINE]
    others = lightest_first[len(routine) :]
    return [
        *[(key, True) for key in routine],
        *[(key, False) for key in others],
        *[(key, True) for key in others if beats[key].weight is not Weight.VITAL],
    ]
