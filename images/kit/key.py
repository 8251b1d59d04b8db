"""The key under a picture."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from images.kit.drawing import Drawing
from images.kit.geometry import Box
from images.kit.lettering import LINE_HEIGHT, SMALL, width_of
from images.kit.palette import HATCH, LAND, MUTED, Colour
from images.kit.sheet import MARGIN, WIDTH, Layer, Look, Region, Sheet

_SAMPLE = 60
_SPACE = 30
_ROW = 50
_ROOM = WIDTH - 4 * MARGIN


class Entry(NamedTuple):
    sample: Callable[[Region, Box], object]
    meaning: str

    @property
    def width(self) -> int:
        return min(_SAMPLE + 10 + width_of(self.meaning, SMALL), _ROOM)


def arrow_entry(colour: Colour, meaning: str, dashed: bool = True) -> Entry:
    def sample(panel: Region, box: Box) -> None:
        panel.arrow((box.left, box.centre[1]), (box.right, box.centre[1]), colour, dashed=dashed)

    return Entry(sample, meaning)


def line_entry(colour: Colour, meaning: str) -> Entry:
    return Entry(lambda panel, box: panel.plate(box.centred(box.width, 4), Look(colour)), meaning)


def plate_entry(look: Look, meaning: str) -> Entry:
    return Entry(lambda panel, box: panel.plate(box, look), meaning)


def icon_entry(drawing: Drawing, colour: Colour, meaning: str) -> Entry:
    return Entry(lambda panel, box: panel.icon(drawing, box, colour), meaning)


def hatch_entry(meaning: str) -> Entry:
    def sample(panel: Region, box: Box) -> None:
        panel.plate(box, Look(LAND, HATCH, thickness=2), Layer.GROUND)
        panel.hatch(box.corners)

    return Entry(sample, meaning)


def key(sheet: Sheet, entries: Sequence[Entry]) -> None:
    """Draws the key, in as many centred rows as it takes."""
    rows: list[list[Entry]] = []
    for entry in entries:
        if rows and sum(earlier.width + _SPACE for earlier in rows[-1]) + entry.width <= _ROOM:
            rows[-1].append(entry)
        else:
            rows.append([entry])
    band = sheet.band(_ROW * len(rows))
    for number, row in enumerate(rows):
        widths = [entry.width for entry in row]
        line = band.row(_ROW * number, _ROW).centred(sum(widths) + _SPACE * (len(row) - 1), LINE_HEIGHT)
        for entry, box in zip(row, line.split(widths, _SPACE), strict=True):
            entry.sample(sheet, box.column(0, _SAMPLE).inset(0, 3))
            sheet.text(entry.meaning, box.after(_SAMPLE + 10), SMALL, MUTED)
