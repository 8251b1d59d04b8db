"""What a pack does, for its writer to compare with what was meant."""

from collections.abc import Iterator

from pydantic import BaseModel

from rules.core.content import DIE_FACES
from rules.core.packs.provenance import parts


def differences(before: BaseModel, after: BaseModel) -> Iterator[str]:
    """A line of plain text for each thing added, changed or removed."""
    return _differences(before, after, "")


def _differences(before: object, after: object, prefix: str) -> Iterator[str]:
    old, new = parts(before), parts(after)
    for step, value in new.items():
        if step not in old:
            yield f"Adds {prefix}{step}"
        elif value == old[step]:
            continue
        elif isinstance(value, BaseModel | dict) and old[step] is not None:
            yield from _differences(old[step], value, f"{prefix}{step}.")
        elif _is_brief(old[step]) and _is_brief(value):
            yield f"Changes {prefix}{step} from {_written(old[step])} to {_written(value)}"
        else:
            yield f"Changes {prefix}{step}"
    yield from (f"Removes {prefix}{step}" for step in old if step not in new)


def _is_brief(value: object) -> bool:
    if isinstance(value, tuple):
        return len(value) < DIE_FACES and all(map(_is_brief, value))
    return isinstance(value, int | float | str | None)


def _written(value: object) -> str:
    if value is None:
        return "nothing"
    if isinstance(value, tuple):
        return f"[{', '.join(map(_written, value))}]"
    return f'"{value}"' if isinstance(value, str) else str(value).lower()
