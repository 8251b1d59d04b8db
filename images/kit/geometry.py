"""Boxes, and the arithmetic of placing them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

Point = tuple[float, float]
Polygon = tuple[Point, ...]


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def at(cls, left: int, top: int, width: int, height: int) -> "Box":
        return cls(left, top, left + width, top + height)

    @classmethod
    def around(cls, boxes: Iterable["Box"]) -> "Box":
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        return cls(min(lefts), min(tops), max(rights), max(bottoms))

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def centre(self) -> tuple[int, int]:
        return (self.left + self.right) // 2, (self.top + self.bottom) // 2

    @property
    def corners(self) -> Polygon:
        """Clockwise from the top left."""
        return (self.left, self.top), (self.right, self.top), (self.right, self.bottom), (self.left, self.bottom)

    def inset(self, across: int, down: int) -> "Box":
        return Box(self.left + across, self.top + down, self.right - across, self.bottom - down)

    def row(self, offset: int, height: int) -> "Box":
        """A strip of the full width, `offset` below the top."""
        return Box(self.left, self.top + offset, self.right, self.top + offset + height)

    def column(self, offset: int, width: int) -> "Box":
        return Box(self.left + offset, self.top, self.left + offset + width, self.bottom)

    def after(self, offset: int) -> "Box":
        """All that is right of the first `offset` pixels."""
        return Box(self.left + offset, self.top, self.right, self.bottom)

    def before(self, offset: int) -> "Box":
        """All that is left of the last `offset` pixels."""
        return Box(self.left, self.top, self.right - offset, self.bottom)

    def last(self, width: int) -> "Box":
        return Box(self.right - width, self.top, self.right, self.bottom)

    def centred(self, width: int, height: int) -> "Box":
        return Box.at(self.left + (self.width - width) // 2, self.top + (self.height - height) // 2, width, height)

    def columns(self, count: int, gap: int = 0) -> list["Box"]:
        pitch = (self.width + gap) / max(count, 1)
        return [self.column(round(pitch * index), int(pitch) - gap) for index in range(count)]

    def split(self, widths: Sequence[int], gap: int = 0) -> list["Box"]:
        """Columns of these widths, from the left."""
        return [self.column(sum(widths[:index]) + gap * index, width) for index, width in enumerate(widths)]

    def edge_toward(self, point: Point) -> Point:
        """Where a line from the centre to a point outside leaves the box."""
        x, y = self.centre
        across, down = point[0] - x, point[1] - y
        share = min(self.width / 2 / max(abs(across), 1), self.height / 2 / max(abs(down), 1))
        return x + across * share, y + down * share


class Shelves(NamedTuple):
    """Counters of one width and any heights, in centred rows."""

    heights: Sequence[int]
    width: int
    across: int
    gap: int = 8

    @property
    def _rows(self) -> list[Sequence[int]]:
        return [self.heights[first : first + self.across] for first in range(0, len(self.heights), self.across)]

    @property
    def height(self) -> int:
        return max(0, sum(max(row) + self.gap for row in self._rows) - self.gap)

    def boxes(self, middle: int, top: int) -> list[Box]:
        pitch = self.width + self.gap
        boxes = []
        for row in self._rows:
            left = middle - (pitch * len(row) - self.gap) // 2
            boxes += [Box.at(left + pitch * place, top, self.width, max(row)) for place in range(len(row))]
            top += max(row) + self.gap
        return boxes


def facing_points(start: Box, end: Box, lane: int = 0) -> tuple[Point, Point]:
    """The ends of a line between two boxes. If they face each other it is level or upright, `lane` right of centre."""
    left, right = max(start.left, end.left), min(start.right, end.right)
    top, bottom = max(start.top, end.top), min(start.bottom, end.bottom)
    if right - left > 2 * lane:
        x = (left + right) / 2
        if end.top > start.top:
            return (x - lane, start.bottom), (x - lane, end.top)
        return (x + lane, start.top), (x + lane, end.bottom)
    if bottom - top > 2 * lane:
        y = (top + bottom) / 2
        if end.left > start.left:
            return (start.right, y + lane), (end.left, y + lane)
        return (start.left, y - lane), (end.right, y - lane)
    return start.edge_toward(end.centre), end.edge_toward(start.centre)
