"""Events and orders to and from JSON values."""

from collections.abc import Callable, Mapping
from functools import cache
from types import ModuleType
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter

T = TypeVar("T")


adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)


class Codec(Generic[T]):
    """Tags each record with its class name. It knows the subclasses of `base` that `modules` hold."""

    def __init__(self, base: type, *modules: ModuleType) -> None:
        self.kinds: dict[str, type] = {}
        for module in modules:
            for kind in vars(module).values():
                is_record = isinstance(kind, type) and issubclass(kind, base) and kind is not base
                if is_record and self.kinds.setdefault(kind.__name__, kind) is not kind:
                    raise TypeError(f"Two records would be stored as {kind.__name__}")

    def dump(self, record: T) -> dict[str, Any]:
        kind = type(record)
        return {"type": kind.__name__, **adapter(kind).dump_python(record, mode="json")}

    def load(self, data: Mapping[str, Any]) -> T:
        """Raises ValueError for anything that `dump` could not have written."""
        kind = self.kinds.get(str(data.get("type")))
        if kind is None:
            raise ValueError(f"Unknown record type {data.get('type')!r}")
        record: T = adapter(kind).validate_python({name: value for name, value in data.items() if name != "type"})
        return record
