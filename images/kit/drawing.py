"""One-colour vector drawings in a few tones, and their cached, smoothed sprites."""

import math
from array import array
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, IntEnum
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from PIL import Image, ImageDraw

from images.kit.geometry import Point
from images.kit.sprite import Sprite

OVERSAMPLING = 4


class Tone(IntEnum):
    """How much of the ink shows. A later shape replaces what is under it."""

    FULL = 255
    HALF = 170
    SHADE = 90
    CLEAR = 0


class Facing(Enum):
    """The way that a drawing points. Drawings are made facing right."""

    RIGHT = None
    LEFT = Image.Transpose.FLIP_LEFT_RIGHT
    UP = Image.Transpose.ROTATE_90


class Outline:
    """A polygon's corners, packed: as tuples, those of all the drawings would take megabytes."""

    __slots__ = ("_xs", "_ys")

    def __init__(self, corners: Iterable[Point]) -> None:
        self._xs, self._ys = (array("d", axis) for axis in zip(*corners, strict=True))

    def __iter__(self) -> Iterator[Point]:
        return zip(self._xs, self._ys, strict=True)


class Shape(NamedTuple):
    polygons: tuple[Outline, ...]
    tone: Tone

    def moved(self, right: float, down: float, scale: float = 1) -> "Shape":
        moved = (Outline((x * scale + right, y * scale + down) for x, y in polygon) for polygon in self.polygons)
        return Shape(tuple(moved), self.tone)

    def mirrored(self) -> "Shape":
        """The shape with its reflection in the line y = 0."""
        reflection = (Outline((x, -y) for x, y in polygon) for polygon in self.polygons)
        return Shape((*self.polygons, *reflection), self.tone)

    def paired(self) -> "Shape":
        """The shape with its reflection in the line x = 0."""
        reflection = (Outline((-x, y) for x, y in polygon) for polygon in self.polygons)
        return Shape((*self.polygons, *reflection), self.tone)


def _points(text: str) -> Outline:
    return Outline((float(x), float(y)) for x, y in (pair.split(",") for pair in text.split()))


def poly(points: str, tone: Tone = Tone.FULL) -> Shape:
    """A polygon from points written as "x,y x,y ..."."""
    return Shape((_points(points),), tone)


def rect(left: float, top: float, width: float, height: float, tone: Tone = Tone.FULL) -> Shape:
    right, bottom = left + width, top + height
    return Shape((Outline([(left, top), (right, top), (right, bottom), (left, bottom)]),), tone)


def oval(x: float, y: float, across: float, down: float, tone: Tone = Tone.FULL) -> Shape:
    angles = (math.tau * step / 96 for step in range(96))
    return Shape((Outline((x + across * math.cos(angle), y + down * math.sin(angle)) for angle in angles),), tone)


def disc(x: float, y: float, radius: float, tone: Tone = Tone.FULL) -> Shape:
    return oval(x, y, radius, radius, tone)


def stroke(points: str, width: float, tone: Tone = Tone.FULL) -> Shape:
    strips = []
    for (x1, y1), (x2, y2) in pairwise(_points(points)):
        scale = width / 2 / math.hypot(x2 - x1, y2 - y1)
        dx, dy = (y1 - y2) * scale, (x2 - x1) * scale
        strips.append(Outline([(x1 + dx, y1 + dy), (x2 + dx, y2 + dy), (x2 - dx, y2 - dy), (x1 - dx, y1 - dy)]))
    return Shape(tuple(strips), tone)


@dataclass(frozen=True, slots=True, eq=False)
class Drawing:
    """A set of shapes. Make each one once, at import: sprites are cached by its identity."""

    shapes: tuple[Shape, ...]
    left: float
    top: float
    width: float
    height: float

    @classmethod
    def of(cls, *shapes: Shape) -> "Drawing":
        xs, ys = zip(*(point for shape in shapes for polygon in shape.polygons for point in polygon), strict=True)
        return cls(shapes, min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    def size_within(self, width: int, height: int, facing: Facing) -> tuple[int, int]:
        across, down = (self.height, self.width) if facing is Facing.UP else (self.width, self.height)
        scale = min(width / across, height / down)
        return max(1, round(across * scale)), max(1, round(down * scale))


@lru_cache(maxsize=256)
def drawing_sprite(drawing: Drawing, size: tuple[int, int], facing: Facing) -> Sprite:
    width, height = size[::-1] if facing is Facing.UP else size
    mask = Image.new("L", (width * OVERSAMPLING, height * OVERSAMPLING))
    across, down = (mask.width - 1) / drawing.width, (mask.height - 1) / drawing.height
    pen = ImageDraw.Draw(mask)
    for shape in drawing.shapes:
        for polygon in shape.polygons:
            pen.polygon([((x - drawing.left) * across, (y - drawing.top) * down) for x, y in polygon], shape.tone)
    mask = mask.reduce(OVERSAMPLING)
    return Sprite(mask if facing.value is None else mask.transpose(facing.value))
