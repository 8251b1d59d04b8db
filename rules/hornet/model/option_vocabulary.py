"""The words that the optional rules share with each other, the narration and the pictures."""

from typing import NamedTuple

from rules.core.content import Word


class Altitude(Word):
    VERY_LOW = "very low"
    LOW = "low"
    MEDIUM = "medium"

    @property
    def level(self) -> int:
        """The altitude as a number, from 1 for Very Low."""
        return ALTITUDES.index(self) + 1


ALTITUDES = tuple(Altitude)


class Status(NamedTuple):
    """A word or two for an aircraft's counter."""

    words: str
    trouble: bool = False


class Note(NamedTuple):
    """A line of plain text about how things stand."""

    subject: str
    text: str
