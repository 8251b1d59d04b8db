"""Small pieces of plain English that every game's wording uses."""

from collections import Counter
from collections.abc import Iterable, Sequence


def signed(value: int) -> str:
    return f"{value:+}".replace("-", "−")


def listed(names: Iterable[str]) -> str:
    """A, B and C."""
    *first, last = list(names) or [""]
    return f"{', '.join(first)} and {last}" if first else last


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def signed_count(count: int, noun: str) -> str:
    return f"{signed(count)} {noun}" if abs(count) == 1 else f"{signed(count)} {noun}s"


def tally(names: Iterable[str]) -> str:
    """Names with their counts: "2 HARM, Mk.83"."""
    return ", ".join(name if count == 1 else f"{count} {name}" for name, count in Counter(names).items())


def percent(chance: float) -> str:
    return f"{chance:.0%}"


def grouped(pairs: Iterable[tuple[str, str]]) -> list[tuple[str, Sequence[str]]]:
    """Groups (name, value) pairs by value: each value once, with its names."""
    doers: dict[str, list[str]] = {}
    for name, deed in pairs:
        doers.setdefault(deed, []).append(name)
    return list(doers.items())


def cite(sections: str) -> str:
    """Numbered sections take a §. Some manuals' sections have only names."""
    return ", ".join("§" * section[0].isdigit() + section for section in sections.split(", "))


def tallied(nouns: Iterable[str]) -> list[str]:
    """Each different noun, with its count where there are several: "2 HARMs", "E-Pod"."""
    return [noun if count == 1 else counted(count, noun) for noun, count in Counter(nouns).items()]


def agreeing(subjects: Sequence[object], one: str, many: str) -> str:
    return one if len(subjects) == 1 else many


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
