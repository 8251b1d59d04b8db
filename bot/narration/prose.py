"""The pieces of English that narration needs beyond those in `rules.core.prose`."""

import zlib
from collections import Counter
from collections.abc import Iterable, Sequence

from rules.core.prose import counted


def tallied(nouns: Iterable[str]) -> list[str]:
    """Each different noun, with its count where there are several: "2 HARMs", "E-Pod"."""
    return [noun if count == 1 else counted(count, noun) for noun, count in Counter(nouns).items()]


def agreeing(subjects: Sequence[object], one: str, many: str) -> str:
    return one if len(subjects) == 1 else many


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def vary(key: object, *wordings: str, turn: int = 0) -> str:
    """One of the wordings, always the same for the same key and turn, so that a report made twice reads the same."""
    return wordings[(zlib.crc32(str(key).encode(errors="replace")) + turn) % len(wordings)]
