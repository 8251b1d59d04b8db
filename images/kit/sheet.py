"""A picture as a tree of panels. Laying it out touches no pixels, so a layout is cheap to test."""

from collections.abc import Callable, Iterator
from enum import Enum, IntEnum
from functools import partial
from operator import itemgetter
from typing import NamedTuple

from PIL import Image

from images.kit import paint
from images.kit.drawing import Drawing, Facing
from images.kit.geometry import Box, Point, Polygon
from images.kit.lettering import Line, Type, fit
from images.kit.palette import HATCH, PAGE, TEXT, Colour
from images.kit.sprite import blank, index_of

WIDTH = 1200
MARGIN = 16

Brush = Callable[[Image.Image], None]


class Layer(IntEnum):
    GROUND = 0
    TRAILS = 1
    ARROWHEADS = 2
    COUNTERS = 3


class Align(Enum):
    LEFT = 0
    CENTRE = 1
    RIGHT = 2


class Look(NamedTuple):
    """A plate's fill, edge and corner radius."""

    fill: Colour
    edge: Colour | None = None
    radius: int = 0
    dashed: bool = False
    thickness: int = 3


class Region:
    """A part of a picture. What is put in it stays inside it, and clear of its other parts."""

    __slots__ = ("_brushes", "box", "line", "outline", "parts")

    def __init__(self, box: Box, brushes: list[tuple[Layer, Brush]]) -> None:
        self.box = box
        self.outline: Polygon | None = None
        """Its true shape, convex and clockwise, if that is not its box."""
        self.line: Line | None = None
        self.parts: list[Region] = []
        self._brushes = brushes

    def claim(self, box: Box) -> "Region":
        part = Region(box, self._brushes)
        self.parts.append(part)
        return part

    def region(self, outline: Polygon) -> "Region":
        xs, ys = zip(*outline, strict=True)
        part = self.claim(Box(int(min(xs)), int(min(ys)), int(max(xs)), int(max(ys))))
        part.outline = outline
        return part

    def plate(self, box: Box, look: Look, layer: Layer = Layer.COUNTERS) -> "Region":
        self.wash(box, look, layer)
        return self.claim(box)

    def text(self, words: str, room: Box, type: Type, colour: Colour = TEXT, align: Align = Align.LEFT) -> Box:
        """One line, fitted to the room's width and centred in its height. Returns the space that it took."""
        line = fit(words, type, room.width)
        left = room.left + (room.width - line.width) * align.value // 2
        box = Box.at(left, room.top + (room.height - line.type.height) // 2, line.width, line.type.height)
        if words:
            self.claim(box).line = line
            self._brushes.append((Layer.COUNTERS, paint.Words(line, box, colour)))
        return box

    def icon(self, drawing: Drawing, room: Box, colour: Colour, facing: Facing = Facing.RIGHT) -> Box:
        return self.claim(self.decorate(drawing, room, colour, facing)).box

    # The rest claim no space: they are scenery, or are meant to cross other things.

    def decorate(
        self, drawing: Drawing, room: Box, colour: Colour, facing: Facing = Facing.RIGHT, layer: Layer = Layer.COUNTERS
    ) -> Box:
        box = room.centred(*drawing.size_within(room.width, room.height, facing))
        self._brushes.append((layer, partial(paint.icon, drawing, facing, box, colour)))
        return box

    def wash(self, box: Box, look: Look, layer: Layer = Layer.COUNTERS) -> None:
        solid_edge = None if look.dashed else look.edge
        self._brushes.append((layer, partial(paint.plate, box, look.radius, look.fill, solid_edge, look.thickness)))
        if look.dashed and look.edge:
            self._brushes.append((layer, partial(paint.dashed_edge, box, look.edge, look.thickness)))

    def backdrop(self, brush: Brush) -> None:
        self._brushes.append((Layer.GROUND, brush))

    def hatch(self, outline: Polygon, colour: Colour = HATCH, layer: Layer = Layer.GROUND) -> None:
        self._brushes.append((layer, partial(paint.hatch, outline, colour)))

    def rule(
        self, start: Point, end: Point, colour: Colour, width: int, dashed: bool = False, layer: Layer = Layer.TRAILS
    ) -> None:
        self._brushes.append((layer, partial(paint.dashes if dashed else paint.line, start, end, colour, width)))

    def arrow(self, start: Point, tip: Point, colour: Colour, width: int = 6, dashed: bool = False) -> None:
        """Draws an arrow under any counters in the way, so that it never covers their words."""
        head = 12 + 2 * width
        self.rule(start, paint.along(tip, start, head * 0.7), colour, width, dashed)
        self._brushes.append((Layer.ARROWHEADS, partial(paint.arrowhead, start, tip, colour, head)))

    def lines(self) -> Iterator[Line]:
        """All the text in it."""
        if self.line:
            yield self.line
        for part in self.parts:
            yield from part.lines()


class Sheet(Region):
    """A whole picture, which grows downward."""

    __slots__ = ()

    def __init__(self) -> None:
        super().__init__(Box(0, 0, WIDTH, MARGIN), [])

    def band(self, height: int, gap: int = MARGIN) -> Box:
        """Room for the next thing, from margin to margin, with a gap under it."""
        top = self.box.bottom
        self.box = Box(0, 0, WIDTH, top + height + gap)
        return Box(MARGIN, top, WIDTH - MARGIN, top + height)

    def brushes(self) -> list[Brush]:
        """All of its brushes, in the order of painting."""
        return [brush for _, brush in sorted(self._brushes, key=itemgetter(0))]

    def render(self, least_height: int = 0) -> Image.Image:
        image = blank(WIDTH, max(self.box.height, least_height), index_of(PAGE))
        for brush in self.brushes():
            brush(image)
        return image
