"""What a content model's annotations say about the values that may be written."""

from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel


def alternatives(shape: Any) -> list[Any]:
    """The bare types that an annotation allows, leaving out None, which TOML cannot write."""
    origin = get_origin(shape)
    if origin is Annotated:
        return alternatives(get_args(shape)[0])
    if origin in (Union, UnionType):
        return [bare for member in get_args(shape) for bare in alternatives(member)]
    return [] if shape is NoneType else [shape]


def records_in(shape: Any) -> list[type[BaseModel]]:
    return [bare for bare in alternatives(shape) if get_origin(bare) is None and _is_record(bare)]


def _is_record(bare: Any) -> bool:
    return isinstance(bare, type) and issubclass(bare, BaseModel)


def arguments(shape: Any, container: type) -> tuple[Any, ...]:
    """What is inside the dict or tuple that an annotation allows. Empty if it allows none."""
    return next((get_args(bare) for bare in alternatives(shape) if get_origin(bare) is container), ())


def literals(shape: Any) -> tuple[Any, ...]:
    return get_args(shape) if get_origin(shape) is Literal else ()


def is_deck(shape: Any) -> bool:
    """Whether it holds cards by their ids."""
    return bool((inside := arguments(shape, dict)) and records_in(inside[1]))
