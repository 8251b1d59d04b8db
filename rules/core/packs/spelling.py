"""A file's keys and words as they were typed, put into the one spelling that the content model uses."""

import unicodedata
from collections.abc import Callable, Iterable
from enum import Enum
from typing import Any

from pydantic import BaseModel

from rules.core.content import Sourced, as_id, squash
from rules.core.flaws import Flaw, Place, choices
from rules.core.packs.files import GAME
from rules.core.packs.mistakes import MOST_MISTAKES, not_a_choice, quoted, shown
from rules.core.packs.shapes import alternatives, arguments, is_deck, literals, records_in

MOST_ENTRIES = 200
"""In one deck or list."""
LARGEST_NUMBER = 10**9
REMOVE = "remove"


class Whole(dict[str, Any]):
    """A group that replaces the one before it, where others are merged name by name."""


class _Wrong(Exception):
    """The value being read must be left out."""


def match(typed: str, known: Iterable[str]) -> str | None:
    spelling = squash(typed)
    return next((name for name in known if squash(name) == spelling), None)


def key_of(typed: str, shape: Any) -> str:
    """A mapping's key: one of the game's fixed words, or else an id."""
    for bare in alternatives(shape):
        if isinstance(bare, type) and issubclass(bare, Enum):
            return match(typed, [str(word.value) for word in bare]) or typed
    return str(as_id(typed)) if str in alternatives(shape) else typed.strip()


class Speller:
    """Reads values by their annotations. What cannot be placed is noted and left out; pydantic judges the rest."""

    def __init__(self) -> None:
        self.flaws: list[Flaw] = []
        self.left_out: list[Place] = []

    def record(self, typed: dict[str, Any], model: type[BaseModel], place: Place = ()) -> dict[str, Any]:
        fields = model.model_fields
        # Where a value comes from is worked out from what it replaces, whatever the pack says.
        ignored = Sourced.model_fields if issubclass(model, Sourced) else {}
        names = {squash(name): name for name in fields}

        def read(name: str, value: object) -> object:
            if name not in fields:
                raise _Wrong(_unknown_key(name, [known for known in fields if known not in ignored]))
            shape = fields[name].annotation
            spelled = self._value(value, shape, (*place, name))
            optional_group = arguments(shape, dict) and not is_deck(shape) and not fields[name].is_required()
            return Whole(spelled) if optional_group and isinstance(spelled, dict) else spelled

        wanted = {key: value for key, value in typed.items() if squash(key) not in ignored}
        return self._group(wanted, place, lambda key: names.get(squash(key), key), read)

    def _group(
        self, typed: dict[str, Any], place: Place, spell: Callable[[str], str], read: Callable[[str, Any], object]
    ) -> dict[str, Any]:
        group = {}
        for key, value in typed.items():
            if len(self.flaws) > MOST_MISTAKES:
                break
            name = spell(key)
            try:
                if name in group:
                    raise _Wrong(f'This is written twice, the second time as "{shown(key)}".')
                group[name] = read(name, value)
            except _Wrong as wrong:
                self._note((*place, name), wrong)
        return group

    def _note(self, place: Place, wrong: _Wrong) -> None:
        self.flaws.append(Flaw(place, str(wrong)))
        self.left_out.append(place)

    def _value(self, typed: Any, shape: Any, place: Place) -> object:
        if isinstance(typed, dict | list) and len(typed) > MOST_ENTRIES:
            raise _Wrong(f"This has {len(typed)} entries, and the most allowed is {MOST_ENTRIES}.")
        if isinstance(typed, dict):
            return self._braces(typed, shape, place)
        if isinstance(typed, list):
            return self._list(typed, shape, place)
        return _plain(typed, shape)

    def _braces(self, typed: dict[str, Any], shape: Any, place: Place) -> dict[str, Any]:
        if models := records_in(shape):
            return self.record(typed, _kind_meant(typed, models), place)
        if inside := arguments(shape, dict):
            keys, values = inside
            return self._group(
                typed,
                place,
                lambda key: key_of(key, keys),
                lambda name, value: self._value(value, values, (*place, name)),
            )
        if inside := arguments(shape, tuple):
            if Ellipsis in inside and any(face.strip()[:1].isdigit() for face in typed):
                return self._die_table(typed, inside[0], place)
            raise _Wrong('This must be a list in [square brackets], or die faces such as { "1-10" = ... }.')
        raise _Wrong("This must be one plain value, and is written as a group.")

    def _die_table(self, typed: dict[str, Any], row: Any, place: Place) -> Whole:
        rows = self._group(typed, place, str.strip, lambda faces, value: self._value(value, row, (*place, faces)))
        if len(rows) < len(typed):
            self.left_out.append(place)
        return Whole(rows)

    def _list(self, typed: list[Any], shape: Any, place: Place) -> list[object]:
        inside = arguments(shape, tuple) or arguments(shape, list)
        if not inside:
            raise _Wrong("A list will not do here. Is there a pair of [square brackets] too many?")
        shapes = [member for member in inside if member is not Ellipsis]
        items = []
        for row, item in enumerate(typed, start=1):
            try:
                items.append(self._value(item, shapes[min(row, len(shapes)) - 1], (*place, row)))
            except _Wrong as wrong:
                self._note((*place, row), wrong)
                # It keeps its row, so that later rows keep their numbers.
                items.append(None)
        return items


def _unknown_key(name: str, known: list[str]) -> str:
    if squash(name) in (GAME, REMOVE):
        return "This belongs at the very top of the file, above the first [heading]."
    return f"There is no such name here. {choices(shown(name), known)}"


def _kind_meant(typed: dict[str, Any], models: list[type[BaseModel]]) -> type[BaseModel]:
    """Which of several records a group is, by the one field that names it, as `effect` does."""
    if len(models) == 1:
        return models[0]
    tag = next(name for name, field in models[0].model_fields.items() if literals(field.annotation))
    kinds = {word: model for model in models for word in literals(model.model_fields[tag].annotation)}
    key = match(tag, typed)
    if key is None:
        raise _Wrong(f'This needs `{tag} = "..."`, to say what kind it is. {choices("", kinds)}')
    word = match(typed[key], kinds) if isinstance(typed[key], str) else None
    if word is None:
        raise _Wrong(f"As the {tag}, {not_a_choice(_plain(typed[key], str), list(kinds))}")
    return kinds[word]


def _plain(typed: object, shape: Any) -> object:
    if isinstance(typed, bool) and bool not in alternatives(shape):
        raise _Wrong(f"{quoted(typed)} will not do here: this is not a yes-or-no setting.")
    if isinstance(typed, int) and abs(typed) > LARGEST_NUMBER:
        raise _Wrong("This number is far too big.")
    if not isinstance(typed, str):
        return typed
    text = " ".join(typed.split())
    if any(unicodedata.category(letter) == "Cc" for letter in text) or (text and not _can_be_seen(text)):
        raise _Wrong("This has characters that cannot be shown. Type it again.")
    words = [word for bare in alternatives(shape) for word in literals(bare) if isinstance(word, str)]
    return match(text, words) or text


def _can_be_seen(text: str) -> bool:
    return any(unicodedata.category(letter)[0] in "LNPS" for letter in text)
