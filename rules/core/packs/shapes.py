"""What a content model's annotations say about the values that may be written."""

from collections.abc import Iterable
from enum import Enum
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel

from rules.core.content import BY_FACES, as_id, squash


class Names:
    """Finds a name however it is capitalised, spaced or punctuated."""

    def __init__(self, names: Iterable[str]) -> None:
        self._by_spelling = {squash(name): name for name in names}
        self.all = list(self._by_spelling.values())

    def find(self, typed: object) -> str | None:
        return self._by_spelling.get(squash(typed)) if self.all and isinstance(typed, str) else None


class Shape:
    def __init__(self, annotation: Any) -> None:
        self.types = _alternatives(annotation)
        classes = [bare for bare in self.types if get_origin(bare) is None and isinstance(bare, type)]
        self.records = [bare for bare in classes if issubclass(bare, BaseModel)]
        self.mapping = [Shape(inner) for inner in self._inside(dict)]
        """The shapes of its keys and of its values, if it is a mapping."""
        self.rows = [Shape(inner) for inner in self._inside(tuple) if inner is not Ellipsis]
        """The shape of each row, if it is a list. The last also applies to any further rows."""
        members = [member.value for bare in classes if issubclass(bare, Enum) for member in bare]
        self.words = Names(word for word in (*members, *self._inside(Literal)) if isinstance(word, str))
        self.is_tag = bool(self._inside(Literal))
        """Whether it says which of several records this is, as `effect` does."""
        self.is_die_table = _is_die_table(annotation)

    def _inside(self, container: object) -> tuple[Any, ...]:
        return next((get_args(bare) for bare in self.types if get_origin(bare) is container), ())

    @property
    def is_deck(self) -> bool:
        """Whether it holds cards by their ids."""
        return bool(self.mapping and self.mapping[1].records)

    @property
    def is_name(self) -> bool:
        """Whether it is an id, a text or one of the game's fixed words."""
        return str in self.types or bool(self.words.all)

    def key(self, typed: str) -> str:
        """A mapping's key: one of the game's fixed words, or else an id."""
        return self.words.find(typed) or (str(as_id(typed)) if str in self.types else typed.strip())


def _alternatives(annotation: Any) -> list[Any]:
    origin = get_origin(annotation)
    if origin is Annotated:
        return _alternatives(get_args(annotation)[0])
    if origin in (Union, UnionType):
        return [bare for member in get_args(annotation) for bare in _alternatives(member)]
    return [annotation]


def _is_die_table(annotation: Any) -> bool:
    inside = get_args(annotation) if get_origin(annotation) in (Annotated, Union, UnionType) else ()
    return any(each is BY_FACES or _is_die_table(each) for each in inside)


@cache
def shapes_of(model: type[BaseModel]) -> dict[str, Shape]:
    return {name: Shape(field.rebuild_annotation()) for name, field in model.model_fields.items()}


@cache
def field_names(model: type[BaseModel]) -> Names:
    return Names(model.model_fields)
