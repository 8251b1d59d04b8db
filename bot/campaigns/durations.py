"""Lengths of time, as players type and read them."""

import re
from datetime import timedelta

from bot.campaigns.refusals import Refused
from rules.core.prose import counted

UNITS = {
    "week": timedelta(weeks=1),
    "day": timedelta(days=1),
    "hour": timedelta(hours=1),
    "minute": timedelta(minutes=1),
    "second": timedelta(seconds=1),
}
SHORT_FORMS = {"wk": "week", "wks": "week", "hr": "hour", "hrs": "hour", "mins": "minute", "secs": "second"}
NO_TIME = ("none", "off", "no", "never", "0")
PART = r"(\d{1,7}(?:[.,]\d{1,3})?)\s*([a-z]+)[\s,]*(?:and\s+)?"


def read_span(text: str) -> timedelta | None:
    """Reads "24h", "1 hour 30 min" and the like. None for "none"."""
    typed = text.strip().casefold()
    if typed in NO_TIME:
        return None
    parts = [(float(count.replace(",", ".")), _unit(word)) for count, word in re.findall(PART, typed)]
    if not re.fullmatch(f"(?:{PART}){{1,5}}", typed) or not all(unit for _, unit in parts):
        raise Refused("Write a length of time with its unit, such as `90s`, `30m`, `12h` or `2 days`, or else `none`.")
    return timedelta(seconds=round(sum(count * unit.total_seconds() for count, unit in parts)))


def _unit(word: str) -> timedelta:
    stem = SHORT_FORMS.get(word, word)
    return next((length for name, length in UNITS.items() if f"{name}s".startswith(stem)), timedelta())


def spell_span(span: timedelta | None) -> str:
    if not span:
        return "none"
    words = []
    for name, length in UNITS.items():
        count, span = divmod(span, length)
        if count:
            words.append(counted(count, name))
    return " ".join(words)


def spell_roughly(span: timedelta) -> str:
    """To the nearest day, hour, minute or second: the largest of which there are about two."""
    name = next((name for name in ("day", "hour", "minute") if span >= 1.9 * UNITS[name]), "second")
    return counted(round(span / UNITS[name]), name)
