"""Values read from a game's content into text, each marked with where it comes from."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from itertools import groupby
from typing import Any

from pydantic import BaseModel

from bot.narration.arithmetic import number
from bot.narration.markup import escape
from rules.core.content import Source, Sourced
from rules.core.prose import signed

MARKS = {Source.PRINTED: "", Source.INFERRED: "‡", Source.HOUSE: "†"}
_MEANINGS = {Source.HOUSE: "house value, not from the rulebook", Source.INFERRED: "inferred, not printed"}
_FIELD = re.compile(r"\{([^:{}]+)(?::([^{}]*))?\}")

Form = Callable[[Any], str]
"""Writes one value as markdown."""


def plainly(value: object) -> str:
    if isinstance(value, int):
        return number(value)
    if isinstance(value, float):
        return f"{value:g}"
    if isinstance(value, tuple):
        return "/".join(map(plainly, value))
    return escape(str(getattr(value, "label", value)))


class Figures:
    """Looks values up by their path in the content, such as "sams.results.7". Rows count from 1."""

    def __init__(self, content: BaseModel, forms: Mapping[str, Form], marked: bool = True) -> None:
        self._content = content
        self._forms = {"": plainly, "+": signed, "field": plainly, "key": plainly, **forms}
        self._marked = marked
        self.sources: set[Source] = set()
        """Of the values shown so far."""

    def fill(self, template: str, prefix: str = "") -> str:
        """Replaces each `{path}` or `{path:form}`; `{path:table form}` is a die table, `{path:each form}` a list."""
        return _FIELD.sub(lambda field: self._field(prefix + field[1], field[2] or ""), template)

    def within(self, path: str) -> Callable[[str], str]:
        """`fill`, for templates whose paths start from one card."""
        return partial(self.fill, prefix=f"{path}.")

    def show(self, path: str, form: str = "") -> str:
        return self.mark(path, self._forms[form](self.find(path)[0]))

    def mark(self, path: str, text: str) -> str:
        """Some wording of the value at `path`, with that value's mark."""
        source = self.find(path)[1]
        self.sources.add(source)
        return text + MARKS[source] * self._marked

    def table(self, path: str, form: str = "") -> str:
        """Such as "**1–3:** Miss · **4–6:** Near Miss"."""
        faces = range(1, len(self.find(path)[0]) + 1)
        rows = []
        for result, same in groupby(faces, lambda face: self.show(f"{path}.{face}", form)):
            first, *others = same
            rows.append(f"**{first}–{others[-1]}:** {result}" if others else f"**{first}:** {result}")
        return " · ".join(rows)

    def each(self, path: str, form: str = "") -> str:
        """A mapping's entries, or those fields of a record that are not zero."""
        entries = self.find(path)[0]
        if isinstance(entries, BaseModel):
            names = {field: self._forms["field"](field) for field, value in entries if value}
        else:
            names = {key: self._forms["key"](key) for key in entries}
        return ", ".join(f"{name} {self.show(f'{path}.{key}', form)}" for key, name in names.items()) or "none"

    def legend(self) -> str:
        """What the marks used so far mean."""
        return " · ".join(
            f"{MARKS[source]} {meaning}" for source, meaning in _MEANINGS.items() if source in self.sources
        )

    def find(self, path: str) -> tuple[Any, Source]:
        """A value, and its source. A modifier that a table leaves out is 0, as it is in play."""
        value: Any = self._content
        source = Source.HOUSE
        steps = path.split(".")
        for depth, step in enumerate(steps):
            if isinstance(value, Sourced):
                source = value.source_of(".".join(steps[depth:]))
            if isinstance(value, Mapping):
                value = value.get(step, 0)
            else:
                value = value[int(step) - 1] if isinstance(value, tuple) else getattr(value, step)
        return value, source

    def _field(self, path: str, spec: str) -> str:
        layout, _, form = spec.partition(" ")
        if layout == "table":
            return self.table(path, form)
        return self.each(path, form) if layout == "each" else self.show(path, spec)
