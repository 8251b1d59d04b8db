"""Quick copies of game state, for the staff's what-ifs and for play-outs."""

from collections.abc import Callable, Container, Iterable
from copy import deepcopy
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from operator import attrgetter
from types import NoneType, UnionType
from typing import Any, TypeVar, get_args

from rules.core.content import Record
from rules.core.decisions import Order

T = TypeVar("T")


@cache
def _values_of(kind: Any) -> Callable[[Any], tuple[Any, ...]]:
    return attrgetter(*(field.name for field in fields(kind)))


def field_values(record: Any) -> tuple[Any, ...]:
    """Of a dataclass of several fields."""
    kind: Any = type(record)
    return _values_of(kind)(record)


def changed(original: T, **changes: object) -> T:
    """`dataclasses.replace` for a mutable dataclass, in a fraction of the time."""
    copy: T = _shallow_copier(type(original))(original)
    for name, value in changes.items():
        setattr(copy, name, value)
    return copy


class Settled:
    """Marks a part of a state that never changes again."""

    __slots__ = ()


_SHARED = (str, int, float, NoneType, Enum, frozenset, Record, Order, Settled)

Copy = Callable[[Any], Any]


def copied(state: T) -> T:
    """A deep copy that shares only what cannot change: cards, orders, enum members and frozen records of these."""
    copy = _copier_for(type(state))
    return state if copy is None else copy(state)


def _each(values: Iterable[Any]) -> list[Any]:
    return [value if (copy := _copier_for(type(value))) is None else copy(value) for value in values]


def _copy_list(values: list[Any]) -> list[Any]:
    """Most lists are empty or hold one kind of thing, which saves choosing a copier for each."""
    if not values:
        return []
    kinds = set(map(type, values))
    if len(kinds) > 1:
        return _each(values) if any(map(_copier_for, kinds)) else list(values)
    copy = _copier_for(kinds.pop())
    return list(values if copy is None else map(copy, values))


def _choose_copier(kind: Any) -> Copy | None:
    """How to copy a value of this type. None for one that is shared."""
    if _is_shared(kind):
        return None
    if kind is list:
        return _copy_list
    if kind is dict:
        return _copy_dict
    if issubclass(kind, tuple):
        return lambda values: tuple.__new__(kind, _each(values))
    if _is_made_of_its_fields(kind):
        return _record_copier(kind, [field.name for field in fields(kind) if not _is_shared(field.type)])
    return deepcopy


_copier_for: Callable[[type], Copy | None] = cache(_choose_copier)


def _copy_dict(mapping: dict[Any, Any]) -> dict[Any, Any]:
    return {key: each if (copy := _copier_for(type(each))) is None else copy(each) for key, each in mapping.items()}


def _record_copier(kind: Any, copied_fields: Container[str] = ()) -> Copy:
    """A function that copies one kind of dataclass, and shares all but the `copied_fields`.

    It is written out a line to a field, as `dataclasses` writes an `__init__`, which is faster than a loop.
    """
    names = [field.name for field in fields(kind)]
    values = [f"copied(record.{name})" if name in copied_fields else f"record.{name}" for name in names]
    if kind.__dataclass_params__.frozen:
        lines = [f"return kind({', '.join(values)})"]
    else:
        lines = ["copy = new(kind)", *map("copy.{} = {}".format, names, values), "return copy"]
    namespace = {"kind": kind, "new": object.__new__, "copied": copied}
    exec("\n    ".join(["def copy_record(record):", *lines]), namespace)
    copier: Copy = namespace["copy_record"]
    return copier


_shallow_copier: Callable[[type], Copy] = cache(_record_copier)


def _is_shared(kind: Any) -> bool:
    """Whether no value of this type or annotation can change."""
    if isinstance(kind, UnionType):
        return all(map(_is_shared, get_args(kind)))
    if not isinstance(kind, type):
        return False
    if issubclass(kind, tuple) and hasattr(kind, "_fields"):
        return all(_is_shared(kind.__annotations__.get(name)) for name in kind._fields)
    return issubclass(kind, _SHARED)


def _is_made_of_its_fields(kind: Any) -> bool:
    if not is_dataclass(kind) or hasattr(kind, "__post_init__"):
        return False
    return len(fields(kind)) > 1 and all(field.init and not field.kw_only for field in fields(kind))
