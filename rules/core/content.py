"""The building blocks of cards and tables, which are TOML."""

import re
import tomllib
from collections.abc import Sequence
from enum import StrEnum
from functools import cached_property
from importlib.resources import files
from typing import Annotated, Any, Self, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints

T = TypeVar("T")

DIE_FACES = 10
MAX_ROWS = 20


def squash(name: str) -> str:
    """A name without its case, spacing and punctuation."""
    return re.sub(r"[\W_]+", "", name).casefold()


class Word(StrEnum):
    """A fixed word of the game, read in any letter case and spacing."""

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        if isinstance(value, list | dict):
            # Stored unions try every member's type on each value, so this is common.
            return None
        typed = squash(str(value))
        return next((word for word in cls if squash(word.value) == typed), None)

    @cached_property
    def label(self) -> str:
        return self.value.title()


class Source(Word):
    PRINTED = "printed"
    INFERRED = "inferred"
    HOUSE = "house"


def as_id(value: object) -> object:
    return re.sub(r"[\s_]+", "-", str(value).strip().casefold()) if isinstance(value, str | int) else value


Id = Annotated[str, StringConstraints(pattern=r"^[a-z0-9][a-z0-9-]*$", max_length=32), BeforeValidator(as_id)]
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=40)]
CallSign = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=16)]
Sentence = Annotated[str, StringConstraints(strip_whitespace=True, max_length=240)]
Bonus = Annotated[int, Field(ge=-20, le=20)]
Count = Annotated[int, Field(ge=0, le=200)]
Face = Annotated[int, Field(ge=0, le=DIE_FACES)]


def faces_of(written: str) -> range:
    """The die faces meant by "4", "1-3" or "11+"."""
    span = re.fullmatch(r"(\d{1,2}) ?(?:[-–] ?(\d{1,2})|\+)?", " ".join(written.split()))
    if span is None or int(span[1]) > int(span[2] or span[1]):
        raise ValueError(f'{written[:20]!r} is not a die face or a range such as "1-3"')
    return range(int(span[1]), int(span[2] or span[1]) + 1)


def _rows(value: object) -> object:
    """Spell out a table written as `{"1-3" = x, "4" = y, ...}`, one row a face."""
    if not isinstance(value, dict):
        return value
    rows: dict[int, object] = {}
    for faces, result in value.items():
        for face in faces_of(faces):
            if not 1 <= face <= MAX_ROWS:
                raise ValueError(f"die face {face} is not from 1 to {MAX_ROWS}")
            if face in rows:
                raise ValueError(f"die face {face} is listed twice")
            rows[face] = result
    faces_needed = range(1, max([DIE_FACES, *rows]) + 1)
    for faces, result in value.items():
        if "+" in faces:
            rows = dict.fromkeys(faces_needed[faces_of(faces).start :], result) | rows
    if missing := [str(face) for face in faces_needed if face not in rows]:
        raise ValueError(f"no result for die face {', '.join(missing)}")
    return [rows[face] for face in faces_needed]


BY_FACES = BeforeValidator(_rows)
Table = Annotated[tuple[T, ...], Field(min_length=DIE_FACES, max_length=MAX_ROWS), BY_FACES]
"""A result for each total from 1 up."""


def look_up(table: Sequence[T], total: int) -> T:
    """Totals off either end of a table read its end rows."""
    return table[0 if total < 1 else total - 1 if total < len(table) else -1]


class Record(BaseModel):
    """Content never changes once read, and an unknown key is a mistake."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Sourced(Record):
    """A card or table. Its values come from `source`, except those whose paths are listed as another kind."""

    source: Source = Source.HOUSE
    printed: tuple[str, ...] = ()
    inferred: tuple[str, ...] = ()

    def source_of(self, path: str) -> Source:
        """Where a value comes from. A path is a field, or a place inside one: "light.6" is that table's row 6."""
        for source, listed in ((Source.PRINTED, self.printed), (Source.INFERRED, self.inferred)):
            if any(f"{path}.".startswith(f"{entry}.") for entry in listed):
                return source
        return self.source


def built_in_files(ruleset: str) -> dict[str, str]:
    """The TOML that ships with a game, by file name."""
    shipped = sorted(files("rules").joinpath("content", ruleset).iterdir(), key=lambda file: file.name)
    return {file.name: file.read_text(encoding="utf-8") for file in shipped}


def built_in_file(ruleset: str, name: str) -> dict[str, Any]:
    """The tables in one of the files that ship with a game."""
    return tomllib.loads(built_in_files(ruleset)[name])


def built_in_tables(ruleset: str) -> dict[str, Any]:
    """The TOML that ships with a game, as one mapping. Each top-level key stands in one file."""
    tables: dict[str, Any] = {}
    for text in built_in_files(ruleset).values():
        tables |= tomllib.loads(text)
    return tables
