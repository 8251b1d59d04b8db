"""Geography for the theatre maps: degrees into pixels, and coasts into drawings."""

from collections.abc import Sequence
from typing import NamedTuple

from images.kit.drawing import Drawing, Shape, poly, stroke
from images.kit.geometry import Box
from images.kit.palette import Colour
from images.kit.sheet import MARGIN, WIDTH, Layer, Panel

MAP_WIDTH = WIDTH - 2 * MARGIN


class Atlas(NamedTuple):
    """A map's edges in degrees, and its height in pixels. Outlines are written "east,north east,north ..."."""

    west: float
    east: float
    south: float
    north: float
    height: int

    def _pixel(self, east: float, north: float) -> tuple[int, int]:
        across = (east - self.west) / (self.east - self.west)
        down = (self.north - north) / (self.north - self.south)
        return round(across * MAP_WIDTH), round(down * self.height)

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


def ground(panel: Panel, layers: Sequence[tuple[Drawing, Colour]]) -> None:
    for drawing, colour in layers:
        panel.decorate(drawing, panel.box, colour, layer=Layer.GROUND)
