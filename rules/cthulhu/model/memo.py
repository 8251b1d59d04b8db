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
        if (results := by_content.get(id(content))) is None:
            results = by_content[id(content)] = {}
            finalize(content, by_content.pop, id(content))
        if arguments not in results:
            results[arguments] = function(content, *arguments)
        return results[arguments]

    return cast(FunctionT, remembered)
