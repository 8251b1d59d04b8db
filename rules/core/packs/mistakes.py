"""What is wrong with a pack, in words that its writer can act on."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from rules.core.content import faces_of
from rules.core.flaws import Flaw, Place, choices
from rules.core.prose import counted

MAX_MISTAKES = 200
MAX_QUOTE_LENGTH = 60
MAX_NUMBER = 10**9

_PROBLEMS = {
    "missing": "This is missing, and must be given.",
    "greater_than_equal": "{value} is too low. The least allowed is {ge}.",
    "less_than_equal": "{value} is too high. The most allowed is {le}.",
    "multiple_of": "{value} is not a multiple of {multiple_of}.",
    "string_too_short": "This cannot be empty.",
    "string_too_long": "This is too long. The most allowed is {max_length} characters.",
    "string_pattern_mismatch": "{value} cannot be an id. Use only the letters a to z, digits and hyphens.",
    "too_short": "This has {entries}, and needs at least {min_length}.",
    "too_long": "This has {entries}, and may have at most {max_length}.",
    "value_error": "{reason}.",
}
_KINDS = {
    "int": "a whole number",
    "float": "a number",
    "finite": "a whole number",
    "bool": "true or false",
    "string": 'text in "quotes"',
    "tuple": "a list in [square brackets]",
    "dict": "a group of the form { name = value }",
    "model": "a group of the form { name = value }",
    "dataclass": 'text in "quotes"',
}


class Mistake(NamedTuple):
    file: str
    entry: str
    """The heading that it stands under, such as "targets.5". Empty for a mistake in the file as a whole."""
    field: str
    problem: str

    def __str__(self) -> str:
        where = filter(None, (self.file, self.entry and f"[{self.entry}]", self.field))
        return f"{', '.join(where)}: {self.problem}"


class BadPack(ValueError):
    """Its text is plain, and may quote whatever the pack's writer typed."""

    def __init__(self, mistakes: Iterable[Mistake]) -> None:
        self.mistakes = list(dict.fromkeys(mistakes))
        if len(self.mistakes) > MAX_MISTAKES:
            enough = f"There are more than {MAX_MISTAKES} mistakes. Mend these, and check again."
            self.mistakes[MAX_MISTAKES:] = [Mistake(self.mistakes[MAX_MISTAKES].file, "", "", enough)]
        super().__init__(self.mistakes)

    def __str__(self) -> str:
        return "\n".join(map(str, self.mistakes))


def shown(text: str) -> str:
    """Whatever was typed, short enough to quote and on one line."""
    clipped = text if len(text) <= MAX_QUOTE_LENGTH else f"{text[: MAX_QUOTE_LENGTH - 1]}…"
    return "".join(letter if letter.isprintable() else "?" for letter in clipped)


def quoted(value: object) -> str:
    if isinstance(value, str):
        return f'"{shown(value)}"'
    if isinstance(value, list | dict):
        return "A list" if isinstance(value, list) else "A group"
    return "A huge number" if isinstance(value, int) and abs(value) > MAX_NUMBER else str(value).lower()


def dotted(place: Place) -> str:
    return ".".join(shown(str(step)) for step in place)


def flaws_in(error: ValidationError, written: Mapping[str, Any]) -> Iterator[Flaw]:
    """Pydantic's errors, at the places where the pack wrote the values."""
    errors = error.errors(include_url=False)
    outer = {details["loc"][:depth] for details in errors for depth in range(len(details["loc"]))}
    for details in errors:
        # A list that has lost its bad entries is also called too short.
        if details["type"] != "too_short" or details["loc"] not in outer:
            place = _place(details["loc"], written)
            yield Flaw(place, _problem(details), missing=place if details["type"] == "missing" else ())


def _place(steps: Place, value: Any) -> Place:
    place: list[str | int] = []
    for step in steps:
        if isinstance(value, dict) and isinstance(step, int):
            step = _written_as(step + 1, value)
        elif isinstance(step, int):
            place.append(step + 1)
            value = value[step] if isinstance(value, list) and step < len(value) else None
            continue
        elif step == "[key]" or (isinstance(value, dict) and step not in value and step in value.values()):
            # Pydantic's own steps: that the key is at fault, or which kind of effect this is.
            continue
        place.append(step)
        value = value.get(step) if isinstance(value, dict) else None
    return tuple(place)


def _written_as(face: int, table: Iterable[str]) -> str:
    """The range that a die face belongs to: the last to start at or below it."""
    below = [faces for faces in table if faces_of(faces).start <= face]
    return max(below, key=lambda faces: faces_of(faces).start)


def _problem(details: ErrorDetails) -> str:
    kind, typed, context = details["type"], details["input"], details.get("ctx", {})
    if kind in ("enum", "literal_error"):
        return not_a_choice(typed, re.findall("'(.*?)'", context["expected"]) or [context["expected"]])
    if kind == "missing" and isinstance(details["loc"][-1], int):
        return "The list stops too soon: this entry is missing."
    if kind in _PROBLEMS:
        reason = str(context.get("error", ""))
        return _PROBLEMS[kind].format(
            **context,
            value=quoted(typed),
            entries=counted(len(typed), "item") if isinstance(typed, list | dict | tuple) else "the wrong number",
            reason=reason[:1].upper() + reason[1:],
        )
    if wanted := _KINDS.get(kind.split("_")[0]):
        return f"{quoted(typed)} will not do here. It must be {wanted}."
    return f"{details['msg']}."


def not_a_choice(typed: object, known: list[str]) -> str:
    return f"{quoted(typed)} is not allowed here. {choices(shown(typed) if isinstance(typed, str) else '', known)}"
