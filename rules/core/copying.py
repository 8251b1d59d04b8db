"""Quick copies of game state, for the staff's what-ifs and for play-outs."""

from collections.abc import Callable, Iterable
from copy import deepcopy
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from operator import attrgetter
from types import NoneType
from typing import Any, TypeVar

from rules.core.content import Record
from rules.core.decisions import Order

T = TypeVar("T")


@cache
def _values_of(kind: Any) -> Callable[[Any], tuple[Any, ...]]:
    return attrgetter(*(field.name for field in fields(kind)))


def changed(original: T, **changes: object) -> T:
    """`dataclasses.replace` for a mutable dataclass of several fields, in a quarter of the time."""
    kind: Any = type(original)
    copy: T = kind(*_values_of(kind)(original))
    for name, value in changes.items():
        setattr(copy, name, value)
    return copy


class Settled:
    """Marks a part of a state that never changes again."""

    __slots__ = ()


_SHARED = (str, int, float, NoneType, Enum, frozenset, Record, Order, Settled)

Copy = Callable[[Any], Any]


class _Copiers(dict[type, Copy | None]):
    """How to copy a value of each type. None for one that is shared."""

    def __missing__(self, kind: type) -> Copy | None:
        self[kind] = _copier_for(kind)
        return self[kind]


_COPIERS = _Copiers()


def copied(state: T) -> T:
    """A deep copy that shares the cards, orders and enum members. As in a saved game, no two parts are one object."""
    copy: T = _each([state])[0]
    return copy


def _each(values: Iterable[Any]) -> list[Any]:
    return [value if (copy := _COPIERS[type(value)]) is None else copy(value) for value in values]


def _copier_for(kind: Any) -> Copy | None:
    if issubclass(kind, _SHARED):
        return None
    if kind is list:
        return _each
    if kind is dict:
        return lambda mapping: dict(zip(mapping, _each(mapping.values()), strict=True))
    if issubclass(kind, tuple):
        return lambda values: tuple.__new__(kind, _each(values))
    if _is_made_of_its_fields(kind):
        values_of = _values_of(kind)
        return lambda record: kind(*_each(values_of(record)))
    return deepcopy


def _is_made_of_its_fields(kind: Any) -> bool:
    if not is_dataclass(kind) or hasattr(kind, "__post_init__"):
        return False
    return len(fields(kind)) > 1 and all(field.init and not field.kw_only for field in fields(kind))
