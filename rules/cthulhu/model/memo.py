"""Remembers what is worked out from the content alone."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, TypeVar, cast
from weakref import finalize

FunctionT = TypeVar("FunctionT", bound=Callable[..., Any])


def per_content(function: FunctionT) -> FunctionT:
    """Like `functools.cache`, for a function whose first argument is the content, which cannot be hashed.

    The results are shared, so they must not be changed. They are dropped with their content.
    """
    by_content: dict[int, dict[Hashable, Any]] = {}

    @wraps(function)
    def remembered(content: object, *arguments: Hashable) -> Any:
        try:
            return by_content[id(content)][arguments]
        except KeyError:
            pass
        if id(content) not in by_content:
            by_content[id(content)] = {}
            finalize(content, by_content.pop, id(content))
        result = by_content[id(content)][arguments] = function(content, *arguments)
        return result

    return cast(FunctionT, remembered)
