"""A value is printed or inferred only for as long as no pack has changed it."""

from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel

from rules.core.content import Source, Sourced


def retagged(before: Any, after: Any) -> Any:
    """`after`, with each card's sources worked out from the card that it replaces. A new card is all house."""
    if before is after:
        return after
    old = parts(before)
    if isinstance(after, dict):
        return {key: retagged(old.get(str(key)), value) for key, value in after.items()}
    if isinstance(after, tuple) and any(isinstance(value, BaseModel) for value in after):
        return tuple(retagged(old.get(row), value) for row, value in parts(after).items())
    if not isinstance(after, BaseModel):
        return after
    card = after.model_copy(update={name: retagged(old.get(name), value) for name, value in parts(after).items()})
    if isinstance(card, Sourced) and isinstance(before, Sourced):
        return card.model_copy(update=_tags(before, card))
    return card


def parts(value: object) -> dict[str, Any]:
    """What is directly inside a value, by its step in a path."""
    if isinstance(value, BaseModel):
        tags = Sourced.model_fields if isinstance(value, Sourced) else {}
        return {name: inner for name, inner in value if name not in tags}
    if isinstance(value, dict):
        return {str(key): inner for key, inner in value.items()}
    return {str(row): inner for row, inner in enumerate(value, start=1)} if isinstance(value, tuple) else {}


def _tags(before: Sourced, after: Sourced) -> dict[str, Any]:
    if parts(before) == parts(after):
        return {tag: getattr(before, tag) for tag in Sourced.model_fields}
    kept = list(_unchanged(before, after, "", (*before.printed, *before.inferred)))
    return {
        "source": Source.HOUSE,
        "printed": tuple(path for path in kept if before.source_of(path) is Source.PRINTED),
        "inferred": tuple(path for path in kept if before.source_of(path) is Source.INFERRED),
    }


def _unchanged(before: object, after: object, prefix: str, tagged: tuple[str, ...]) -> Iterator[str]:
    """The paths of equal values, each deep enough to have a single source."""
    new = parts(after)
    for step, value in parts(before).items():
        path = prefix + step
        if any(tag.startswith(f"{path}.") for tag in tagged):
            yield from _unchanged(value, new.get(step), f"{path}.", tagged)
        elif step in new and new[step] == value:
            yield path
