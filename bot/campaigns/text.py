"""Sentences that quote what people typed. The two are kept apart until whoever shows them can escape the quotes."""

from collections.abc import Callable
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Text:
    template: str
    """Our own words. If there are `values`, it has a `{field}` for each."""
    values: dict[str, str] = field(default_factory=dict)
    """Plain text that may be anyone's."""

    def render(self, escape: Callable[[str], str] = str) -> str:
        if not self.values:
            return self.template
        return self.template.format_map({name: escape(value) for name, value in self.values.items()})


def text(template: str, /, **values: str) -> Text:
    return Text(template, values)
