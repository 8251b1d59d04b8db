"""Geography for the theatre maps: degrees into pixels, coasts into drawings, and labels kept apart."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist
from typing import NamedTuple

from images.kit.drawing import Drawing, Shape, poly, stroke
from images.kit.geometry import Box
from images.kit.palette import Colour
from images.kit.sheet import MARGIN, WIDTH, Layer, Region

MAP_WIDTH = WIDTH - 2 * MARGIN
_CLEARANCE = 6


Scale = tuple[tuple[float, float], ...]
"""Rising degrees, each with its share of the way across or down. More than two enlarge a crowded part."""


def _share(scale: Scale, degrees: float) -> float:
    spans = list(pairwise(scale))
    (start, first), (end, last) = next((span for span in spans if degrees <= span[1][0]), spans[-1])
    return first + (last - first) * (degrees - start) / (end - start)


class Atlas(NamedTuple):
    """Outlines are written in degrees, as "east,north east,north ..."."""

    across: Scale
    down: Scale
    height: int

    def _pixel(self, east: float, north: float) -> tuple[int, int]:
        return round(_share(self.across, east) * MAP_WIDTH), round(_share(self.down, north) * self.height)

    def _pixels(self, outline: str) -> str:
        places = (self._pixel(*map(float, place.split(","))) for place in outline.split())
        return " ".join(f"{x},{y}" for x, y in places)

    def _drawing(self, shapes: Sequence[Shape]) -> Drawing:
        return Drawing(tuple(shapes), 0, 0, MAP_WIDTH, self.height)

    def lands(self, *outlines: str) -> Drawing:
        return self._drawing([poly(self._pixels(outline)) for outline in outlines])

    def lines(self, width: float, *courses: str) -> Drawing:
        return self._drawing([stroke(self._pixels(course), width) for course in courses])

    def point(self, frame: Box, east: float, north: float) -> tuple[int, int]:
        x, y = self._pixel(east, north)
        return frame.left + x, frame.top + y

    def box(self, frame: Box, east: float, north: float, width: int, height: int) -> Box:
        """Centred on a place, as nearly as the frame allows."""
        x, y = self.point(frame, east, north)
        left = min(max(x - width // 2, frame.left), frame.right - width)
        return Box.at(left, min(max(y - height // 2, frame.top), frame.bottom - height), width, height)


def ground(panel: Region, layers: Sequence[tuple[Drawing, Colour]]) -> None:
    for drawing, colour in layers:
        panel.decorate(drawing, panel.box, colour, layer=Layer.GROUND)


class FreeSpace:
    """The part of a map that no label has taken yet."""

    def __init__(self, frame: Box) -> None:
        self._frame = frame
        self._taken: list[Box] = []
        self.is_crowded = False
        """Something has been put over something else."""

    def reserve(self, box: Box) -> None:
        self._taken.append(box.inset(-_CLEARANCE, -_CLEARANCE))

    def holds(self, box: Box) -> bool:
        left, top, right, bottom = box
        clash = (left < it.right and it.left < right and top < it.bottom and it.top < bottom for it in self._taken)
        return not any(clash) and Box.around((box, self._frame)) == self._frame

    def nearest(self, wanted: Box) -> Box | None:
        """The nearest free place of that size. On each axis it is where wanted, or else against something."""
        if self.holds(wanted):
            return wanted
        frame, width, height = self._frame, wanted.width, wanted.height
        lefts = {wanted.left, frame.left, frame.right - width}
        lefts.update(edge for it in self._taken for edge in (it.right, it.left - width))
        found = []
        for left in (left for left in lefts if frame.left <= left <= frame.right - width):
            beside = sorted((it.top, it.bottom) for it in self._taken if left < it.right and it.left < left + width)
            start = frame.top
            for top, bottom in (*beside, (frame.bottom, frame.bottom)):
                if (lowest := min(top, frame.bottom) - height) >= start:
                    found.append(Box.at(left, min(max(wanted.top, start), lowest), width, height))
                start = max(start, bottom)
        return min(found, key=lambda box: (dist(box[:2], wanted[:2]), box), default=None)

    def take(self, wanted: Box) -> Box:
        """The nearest free place of that size. On a map with none left, it is the place wanted."""
        box = self.nearest(wanted)
        self.is_crowded |= box is None
        self.reserve(box or wanted)
        return box or wanted
