"""Encodes sheets as PNG or GIF, and facts as alt text."""

from collections.abc import Iterable, Sequence
from io import BytesIO

from PIL import Image

from images.kit.sheet import Sheet

MAX_ALT_TEXT = 1024
_FRAME_MILLISECONDS = 2500
MAX_BYTES = 200 * 1024
"""The rare picture that would be larger is worth compressing slowly."""


def png(sheet: Sheet) -> bytes:
    """The sheet as a palette PNG, lightly compressed: many times quicker to write than RGB, and smaller too."""
    image = sheet.render()
    file = _saved(image, compress_level=2)
    return file if len(file) <= MAX_BYTES else _saved(image, compress_level=9)


def _saved(image: Image.Image, compress_level: int) -> bytes:
    file = BytesIO()
    image.save(file, "PNG", compress_level=compress_level)
    return file.getvalue()


def gif(frames: Iterable[tuple[Sheet, int]]) -> bytes:
    """A loop of sheets, each shown for its milliseconds."""
    sheets, durations = zip(*frames, strict=True)
    height = max(sheet.box.height for sheet in sheets)
    first, *rest = (sheet.render(height) for sheet in sheets)
    file = BytesIO()
    first.save(file, "GIF", save_all=True, append_images=rest, duration=list(durations), loop=0, optimize=True)
    return file.getvalue()


def replay_gif(sheets: Sequence[Sheet]) -> bytes:
    """A loop at reading pace, which lingers on the last sheet."""
    return gif((sheet, _FRAME_MILLISECONDS * (2 if sheet is sheets[-1] else 1)) for sheet in sheets)


def alt_text(facts: Iterable[str]) -> str:
    """The facts as sentences. Put the weightiest first: the end is cut at Discord's limit."""
    text = " ".join(" ".join(f"{fact}." for fact in facts if fact).split())
    # Discord may count an emoji as two characters.
    units = text.encode("utf-16-le", "replace")
    if len(units) <= 2 * MAX_ALT_TEXT:
        return text
    kept = units[: 2 * (MAX_ALT_TEXT - 1)].decode("utf-16-le", "ignore")
    return kept.rsplit(" ", 1)[0] + "…"
