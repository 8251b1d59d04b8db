"""A file's keys and words as they were typed, put into the one spelling that the content model uses."""

import unicodedata
from collections.abc import Callable, Iterator
from typing import Any

from pydantic import BaseModel

from rules.core.content import DIE_FACES, Sourced, squash
from rules.core.flaws import Flaw, Place, choices
from rules.core.packs.files import FORMAT, GAME
from rules.core.packs.mistakes import MAX_MISTAKES, MAX_NUMBER, not_a_choice, quoted, shown
from rules.core.packs.shapes import Names, Shape, field_names, shapes_of

MAX_ENTRIES = 200
"""The most entries in one deck or list."""
MAX_IN_A_ROW = 20
"""The limit for a die table, whose rows are each checked once for every face."""
REMOVE = "remove"
BRACKETS_TOO_MANY = "A list will not do here. Is there a pair of [square brackets] too many?"


class Whole(dict[str, Any]):
    """A group that replaces the one before it, where others are merged name by name."""


class _Wrong(Exception):
    """Raised when the value being read must be left out."""


def merges(value: object) -> bool:
    return isinstance(value, dict) and not isinstance(value, Whole)


def combine(so_far: dict[str, Any], more: dict[str, Any], place: Place = ()) -> Iterator[Place]:
    """Add more to a group, and yield each place where it already had a value, which it keeps."""
    for key, value in more.items():
        if key not in so_far:
            so_far[key] = value
        elif merges(value) and merges(so_far[key]):
            yield from combine(so_far[key], value, (*place, key))
        else:
            yield (*place, key)


class Speller:
    """Reads values by their annotations. What cannot be placed is noted and left out; pydantic judges the rest."""

    def __init__(self) -> None:
        self.flaws: list[Flaw] = []
        self.left_out: list[Place] = []

    def record(self, typed: dict[str, Any], model: type[BaseModel], place: Place = ()) -> dict[str, Any]:
        shapes, names = shapes_of(model), field_names(model)
        # Where a value comes from is worked out from what it replaces, whatever the pack says.
        ignored = tuple(shapes_of(Sourced)) if issubclass(model, Sourced) else ()

        def read(name: str, value: object) -> object:
            if name not in shapes and not place and not isinstance(value, dict):
                raise _Wrong(f"This belongs under a [heading]. Above the first go only {FORMAT}, {GAME} and {REMOVE}.")
            if name not in shapes:
                known = [each for each in shapes if each not in ignored]
                raise _Wrong(_misplaced(name, {} if place else shapes) or _unknown_key(name, known))
            shape = shapes[name]
            try:
                spelled = self._value(value, shape, (*place, name))
            except _Wrong as wrong:
                examples = [f"For example: {each}" for each in model.model_fields[name].examples or ()]
                raise _Wrong(" ".join([str(wrong), *examples])) from wrong
            # A card's short list of exceptions, such as its MiG changes, is written in full.
            in_full = shape.mapping and not shape.is_deck and not model.model_fields[name].is_required()
            return Whole(spelled) if in_full and isinstance(spelled, dict) else spelled

        wanted = {key: value for key, value in typed.items() if names.find(key) not in ignored}
        return self._group(wanted, place, lambda key: names.find(key) or key, read)

    def _group(
        self, typed: dict[str, Any], place: Place, spell: Callable[[str], str], read: Callable[[str, Any], object]
    ) -> dict[str, Any]:
        group: dict[str, Any] = {}
        for key, value in typed.items():
            if len(self.flaws) > MAX_MISTAKES:
                break
            name = spell(key)
            try:
                twice = list(combine(group, {name: read(name, value)}, place))
            except _Wrong as wrong:
                self._note((*place, name), wrong)
            else:
                self.flaws += [Flaw(same, "This is written twice, in two spellings. Keep one.") for same in twice]
        return group

    def _note(self, place: Place, wrong: _Wrong) -> None:
        self.flaws.append(Flaw(place, str(wrong)))
        self.left_out.append(place)

    def _value(self, typed: Any, shape: Shape, place: Place, most: int = MAX_ENTRIES) -> object:
        if isinstance(typed, dict | list) and len(typed) > most:
            raise _Wrong(f"This has {len(typed)} entries, and the most allowed is {most}.")
        typed = _in_full(typed, shape)
        if isinstance(typed, dict):
            return self._braces(typed, shape, place)
        if len(shape.records) == 1 or shape.mapping:
            raise _Wrong(_not_a_group(typed, shape))
        if isinstance(typed, list):
            return self._list(typed, shape, place)
        if shape.rows and shape.rows[0].records and not shape.is_die_table:
            raise _Wrong(f"{quoted(typed)} will not do here. It must be a list of {{ groups }} in [square brackets].")
        return _plain(typed, shape)

    def _braces(self, typed: dict[str, Any], shape: Shape, place: Place) -> dict[str, Any]:
        if shape.records:
            return self.record(typed, _kind_meant(typed, shape.records), place)
        if shape.mapping:
            keys, values = shape.mapping
            return self._group(typed, place, keys.key, lambda name, value: self._value(value, values, (*place, name)))
        if not shape.rows:
            raise _Wrong("This must be one plain value, and is written as a group.")
        if not shape.is_die_table:
            raise _Wrong("This must be a list in [square brackets], and is written as a group.")
        if any(faces.strip()[:1].isdigit() for faces in typed):
            return self._die_table(typed, shape.rows[0], place)
        raise _Wrong('This must be a table of die faces, such as { "1-10" = ... }.')

    def _die_table(self, typed: dict[str, Any], row: Shape, place: Place) -> Whole:
        def read(faces: str, value: object) -> object:
            return self._value(value, row, (*place, faces), MAX_IN_A_ROW)

        rows = self._group(typed, place, str.strip, read)
        if len(rows) < len(typed):
            self.left_out.append(place)
        return Whole(rows)

    def _list(self, typed: list[Any], shape: Shape, place: Place) -> list[object]:
        if not shape.rows:
            raise _Wrong(BRACKETS_TOO_MANY)
        items = []
        for row, item in enumerate(typed, start=1):
            try:
                items.append(self._value(item, shape.rows[min(row, len(shape.rows)) - 1], (*place, row)))
            except _Wrong as wrong:
                self._note((*place, row), wrong)
                # It keeps its row, so that later rows keep their numbers.
                items.append(None)
        return items


def _in_full(typed: Any, shape: Shape) -> Any:
    """Spells out two short forms: one item for a list of them, and one list for every face of a die table."""
    if not shape.rows:
        return typed
    row = shape.rows[0]
    if not shape.is_die_table:
        is_one = (isinstance(typed, str) and row.is_name) or (isinstance(typed, dict) and bool(row.records))
        return [typed] if is_one else typed
    if not (row.rows and isinstance(typed, list) and typed and all(isinstance(item, str) for item in typed)):
        return typed
    if len(typed) >= DIE_FACES:
        raise _Wrong('This could be one list or one entry for each face. Give its faces, as in { "1-10" = [...] }.')
    return {f"1-{DIE_FACES}": typed}


def _unknown_key(name: str, known: list[str]) -> str:
    if squash(name) in (FORMAT, GAME, REMOVE):
        return "This belongs at the very top of the file, above the first [heading]."
    return f"There is no such name here. {choices(shown(name), known, most=len(known))}"


def _misplaced(name: str, sections: dict[str, Shape]) -> str | None:
    """For a heading that names a deck inside a card, and leaves out the card."""
    for section, shape in sections.items():
        cards = shape.mapping[1].records if shape.is_deck else []
        for card in cards:
            if (field := field_names(card).find(name)) and shapes_of(card)[field].is_deck:
                return f"Write this heading in full, as [{section}.ID.{field}.ID]."
    return None


def _not_a_group(typed: object, shape: Shape) -> str:
    if isinstance(typed, list) and typed and isinstance(typed[0], dict):
        return BRACKETS_TOO_MANY
    names = shapes_of(shape.records[0]) if shape.records else shape.mapping[0].words.all
    named = [f"{name} = ..." for name in names if name not in shapes_of(Sourced)] or ["id = ..."]
    return f"{quoted(typed)} will not do here. It must be a group, such as {{ {', '.join(named[:2])} }}."


def _kind_meant(typed: dict[str, Any], models: list[type[BaseModel]]) -> type[BaseModel]:
    """Which of several records a group is, by the one field that names it, as `effect` does."""
    if len(models) == 1:
        return models[0]
    tag = next(name for name, shape in shapes_of(models[0]).items() if shape.is_tag)
    kinds = {word: model for model in models for word in shapes_of(model)[tag].words.all}
    key = Names(typed).find(tag)
    if key is None:
        raise _Wrong(f'This needs {tag} = "...", to say what kind it is. {choices("", kinds)}')
    for model in models:
        if shapes_of(model)[tag].words.find(typed[key]):
            return model
    raise _Wrong(not_a_choice(typed[key], list(kinds)))


def _plain(typed: object, shape: Shape) -> object:
    if isinstance(typed, bool) and bool not in shape.types:
        raise _Wrong(f"{quoted(typed)} will not do here: this is not a yes-or-no setting.")
    if isinstance(typed, int) and abs(typed) > MAX_NUMBER:
        raise _Wrong("This number is far too big.")
    if not isinstance(typed, str):
        return typed
    text = " ".join(unicodedata.normalize("NFC", typed).split())
    if not text.isprintable() and not _can_be_shown(text):
        raise _Wrong("This has characters that cannot be shown. Type it again.")
    return shape.words.find(text) or text


def _can_be_shown(text: str) -> bool:
    """Emoji hold invisible joiners, so only control codes, or nothing visible at all, are refused."""
    kinds = {unicodedata.category(letter) for letter in text}
    return "Cc" not in kinds and any(kind[0] in "LNPS" for kind in kinds)
