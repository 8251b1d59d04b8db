"""The brushes that put pixels on a picture. Smoothing is slow, so only small cached sprites are smoothed."""

import math
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from PIL import Image, ImageDraw

from images.kit.drawing import OVERSAMPLING, Drawing, Facing, drawing_sprite
from images.kit.geometry import Box, Point, Polygon
from images.kit.lettering import Line, line_sprite
from images.kit.palette import Colour
from images.kit.sprite import Sprite, index_of

_DASH = 14
_HATCH_PITCH = 30


@dataclass(frozen=True, slots=True)
class Words:
    """The brush for a line of text."""

    line: Line
    box: Box
    colour: Colour

    @property
    def inked(self) -> Box:
        sprite, right, down = line_sprite(self.line)
        return Box.at(self.box.left + right, self.box.top + down, *sprite.mask.size)

    def __call__(self, image: Image.Image) -> None:
        sprite, right, down = line_sprite(self.line)
        sprite.paste(image, self.box.left + right, self.box.top + down, self.colour)


def icon(drawing: Drawing, facing: Facing, box: Box, colour: Colour, image: Image.Image) -> None:
    drawing_sprite(drawing, (box.width, box.height), facing).paste(image, box.left, box.top, colour)


@lru_cache(maxsize=64)
def _corners(radius: int) -> tuple[Sprite, ...]:
    side = 2 * radius * OVERSAMPLING
    circle = Image.new("L", (side, side))
    ImageDraw.Draw(circle).ellipse((0, 0, side - 1, side - 1), 255)
    circle = circle.reduce(OVERSAMPLING)
    return tuple(Sprite(circle.crop((x, y, x + radius, y + radius))) for y in (0, radius) for x in (0, radius))


def plate(box: Box, radius: int, fill: Colour, edge: Colour | None, thickness: int, image: Image.Image) -> None:
    if edge is not None:
        _rounded(box, radius, edge, image)
        box, radius = box.inset(thickness, thickness), max(radius - thickness, 0)
    _rounded(box, radius, fill, image)


def _rounded(box: Box, radius: int, colour: Colour, image: Image.Image) -> None:
    """Like `Sprite.paste`, it writes to `image.im`, past Pillow's checks."""
    index = index_of(colour)
    left, top, right, bottom = box
    radius = min(radius, box.width // 2, box.height // 2)
    image.im.paste(index, (left, top + radius, right, bottom - radius))
    if radius <= 0:
        return
    image.im.paste(index, (left + radius, top, right - radius, top + radius))
    image.im.paste(index, (left + radius, bottom - radius, right - radius, bottom))
    places = ((left, top), (right - radius, top), (left, bottom - radius), (right - radius, bottom - radius))
    for (x, y), corner in zip(places, _corners(radius), strict=True):
        corner.paste(image, x, y, colour)


def dashed_edge(box: Box, colour: Colour, thickness: int, image: Image.Image) -> None:
    index = index_of(colour)
    for dash in box.inset(-4, 0).columns(max(box.width // 22, 1)):
        left, right = dash.left + 4, dash.right - 4
        image.im.paste(index, (left, box.top, right, box.top + thickness))
        image.im.paste(index, (left, box.bottom - thickness, right, box.bottom))
    for top in (box.top, box.centre[1] - _DASH // 2, box.bottom - _DASH):
        image.im.paste(index, (box.left, top, box.left + thickness, top + _DASH))
        image.im.paste(index, (box.right - thickness, top, box.right, top + _DASH))


@lru_cache(maxsize=1024)
def _turned(polygon: Polygon, degrees: int) -> Sprite:
    """A small shape turned about the sprite's centre."""
    reach = math.ceil(max(math.hypot(x, y) for x, y in polygon)) + 1
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    turned = [(reach + x * cos - y * sin, reach + x * sin + y * cos) for x, y in polygon]
    mask = Image.new("L", (2 * reach * OVERSAMPLING,) * 2)
    ImageDraw.Draw(mask).polygon([(x * OVERSAMPLING, y * OVERSAMPLING) for x, y in turned], 255)
    # Its centre is likely to lie on an arrow's shaft, so the ground is read at a corner.
    return Sprite(mask.reduce(OVERSAMPLING), probe=(0, 0))


def _bearing(start: Point, end: Point) -> int:
    return 3 * round(math.degrees(math.atan2(end[1] - start[1], end[0] - start[0])) / 3)


def _stamp(sprite: Sprite, at: Point, colour: Colour, image: Image.Image) -> None:
    reach = sprite.mask.width // 2
    sprite.paste(image, round(at[0]) - reach, round(at[1]) - reach, colour)


def along(start: Point, end: Point, distance: float) -> Point:
    share = distance / max(math.dist(start, end), 1)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def dashes(start: Point, end: Point, colour: Colour, width: int, image: Image.Image) -> None:
    dash = Box(-_DASH // 2, -width // 2, _DASH // 2, width // 2).corners
    sprite = _turned(dash, _bearing(start, end) % 180)
    span = max(math.dist(start, end) - _DASH, 0)
    gaps = max(round(span / (_DASH + 8)), 1)
    for place in range(gaps + 1):
        _stamp(sprite, along(start, end, _DASH / 2 + span * place / gaps), colour, image)


def line(start: Point, end: Point, colour: Colour, width: int, image: Image.Image) -> None:
    ImageDraw.Draw(image).line((start, end), index_of(colour), width)


def arrowhead(start: Point, tip: Point, colour: Colour, length: int, image: Image.Image) -> None:
    half = length / 2
    barbs = ((half, 0), (-half, half * 1.1), (-half * 0.6, 0), (-half, -half * 1.1))
    _stamp(_turned(barbs, _bearing(start, tip)), along(tip, start, half), colour, image)


@lru_cache(maxsize=256)
def _hatch_lines(outline: Polygon) -> tuple[tuple[Point, Point], ...]:
    """Where the lines x + y = constant cross a convex outline."""
    sums = [x + y for x, y in outline]
    lines = []
    for total in range(math.ceil(min(sums) / _HATCH_PITCH) * _HATCH_PITCH, math.ceil(max(sums)), _HATCH_PITCH):
        crossings = [
            round(x1 + (x2 - x1) * (total - x1 - y1) / (x2 + y2 - x1 - y1))
            for (x1, y1), (x2, y2) in pairwise((*outline, outline[0]))
            if (x1 + y1 <= total) != (x2 + y2 <= total)
        ]
        # Stop short of the outline, which is drawn too.
        left, right = min(crossings) + 4, max(crossings) - 4
        if left < right:
            lines.append(((left, total - left), (right, total - right)))
    return tuple(lines)


def hatch(outline: Polygon, colour: Colour, image: Image.Image) -> None:
    pen, index = ImageDraw.Draw(image), index_of(colour)
    for (x1, y1), (x2, y2) in _hatch_lines(outline):
        # Three hairlines take a fraction of the time of one wide line.
        for shift in (-1, 0, 1):
            pen.line((x1 + shift, y1, x2 + shift, y2), index)
