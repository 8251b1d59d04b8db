"""Quick copies of game state, for the staff's what-ifs and for play-outs."""

import io
import pickle
from collections.abc import Callable
from dataclasses import fields
from enum import Enum
from functools import cache
from operator import attrgetter
from typing import Any, Generic, TypeVar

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


class _SharingPickler(pickle.Pickler):
    """Leaves out whatever never changes, and lists it in `shared`."""

    def __init__(self, file: io.BytesIO) -> None:
        super().__init__(file)
        self.shared: list[object] = []

    def persistent_id(self, value: object) -> int | None:
        if not isinstance(value, Enum | Record | Order):
            return None
        self.shared.append(value)
        return len(self.shared) - 1


class Copier(Generic[T]):
    """Makes many deep copies of one value. They share its cards, orders and enum members."""

    def __init__(self, original: T) -> None:
        file = io.BytesIO()
        pickler = _SharingPickler(file)
        pickler.dump(original)

        class Unpickler(pickle.Unpickler):
            persistent_load = staticmethod(pickler.shared.__getitem__)

        self._pickled, self._unpickler = file.getvalue(), Unpickler

    def copy(self) -> T:
        copy: T = self._unpickler(io.BytesIO(self._pickled)).load()
        return copy
