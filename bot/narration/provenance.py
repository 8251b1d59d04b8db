"""Lists the content's values by their source: printed, inferred or house."""

from collections.abc import Iterator

from pydantic import BaseModel

from bot.narration.figures import Figures, plainly
from rules.core.content import Source, Sourced


def sourced_values(content: BaseModel, figures: Figures, source: Source) -> Iterator[tuple[str, str]]:
    """The path of each card or table that has values from `source`, and those values."""
    for path, card in _cards(content, ""):
        listed = card.printed if source is Source.PRINTED else card.inferred
        values = [f"`{field}` {_written(figures.find(f'{path}.{field}')[0])}" for field in listed]
        if card.source is source:
            values.append("all that is not listed elsewhere")
        if values:
            yield path, "; ".join(values)


def _cards(value: object, path: str) -> Iterator[tuple[str, Sourced]]:
    if isinstance(value, Sourced):
        yield path, value
    elif isinstance(value, BaseModel | dict):
        for key, inner in dict(value).items():
            yield from _cards(inner, f"{path}.{key}".lstrip("."))


def _written(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        return ", ".join(f"{plainly(key)} {_written(inner)}" for key, inner in value.items())
    if isinstance(value, BaseModel) and not hasattr(value, "label"):
        return " ".join(_written(inner) for _, inner in value)
    return "none" if value is None or value == () else plainly(value)
