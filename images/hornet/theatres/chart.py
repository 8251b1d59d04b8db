"""A map of sites, as Desert Storm and the operations draw it: a plate for each, the carrier, and the chosen route."""

from collections.abc import Sequence
from math import dist
from typing import NamedTuple

from images.kit.atlas import MAP_WIDTH, Atlas, FreeSpace
from images.kit.counters import FRIENDLY, Side, Tag, pill
from images.kit.geometry import Box, Point
from images.kit.hardware import CARRIER
from images.kit.lettering import LABEL, SMALL, fits, legible, width_of, wrap
from images.kit.paint import along
from images.kit.palette import FRIEND, MUTED, PAGE, Colour
from images.kit.sheet import Align, Layer, Look, Region

_MAX_PLATE = 380
_PAD = 10
_LINE = 44
_PILL = 52
_DOT = 13


class Site(NamedTuple):
    """Its places are east and north, in the atlas's units."""

    name: str
    words: str
    ink: Colour
    side: Side
    tags: Sequence[Tag]
    at: Point
    label: Point
    """Where its plate is wanted."""
    chosen: bool

    @property
    def lines(self) -> list[str]:
        room = _MAX_PLATE - 2 * _PAD
        return [self.name] if fits(self.name, LABEL, room) else wrap(self.name, LABEL, room, 3)

    @property
    def tag_rows(self) -> list[Sequence[Tag]]:
        """All in one row if they fit, and otherwise a row each."""
        return [self.tags] if self.tags and _width(self.tags) <= _MAX_PLATE - 2 * _PAD else [[tag] for tag in self.tags]

    @property
    def size(self) -> tuple[int, int]:
        lines, rows = self.lines, self.tag_rows
        widths = [width_of(self.words, SMALL), *(width_of(line, LABEL) for line in lines)]
        widths += map(_width, rows)
        return min(max(widths) + 2 * _PAD, _MAX_PLATE), 16 + _LINE * (len(lines) + 1) + _PILL * len(rows)


def _width(tags: Sequence[Tag]) -> int:
    return sum(width_of(tag.words, LABEL) + 24 for tag in tags)


class Chart(NamedTuple):
    atlas: Atlas
    carrier: str
    station: Point
    sites: Sequence[Site]
    names: Sequence[tuple[str, Point]]
    """Of countries, seas and towns. One is left out where a plate or a line is in its way."""
    ink: Colour = MUTED
    """Of those names."""
    drift: int = 0
    """How far one may move to get clear, in pixels."""

    @property
    def is_crowded(self) -> bool:
        """Whether any plate would find no room of its own."""
        return _lay_out(self, Box(0, 0, MAP_WIDTH, self.atlas.height)).space.is_crowded

    def draw(self, panel: Region) -> None:
        space, carrier, plates = _lay_out(self, panel.box)
        _carrier(panel, carrier, _ship(self.carrier))
        for site, box in zip(self.sites, plates, strict=True):
            dot = self.atlas.point(panel.box, *site.at)
            _site(panel, site, box, dot)
            _keep_clear(space, dot, box.centre)
            if site.chosen:
                panel.arrow(carrier.edge_toward(dot), dot, FRIEND, width=10)
                _keep_clear(space, carrier.centre, dot)
        for name, place in self.names:
            wanted = self.atlas.box(panel.box, *place, min(width_of(name, SMALL), MAP_WIDTH), _LINE)
            free = space.nearest(wanted)
            if free and dist(free.centre, wanted.centre) <= self.drift:
                space.reserve(free)
                panel.text(name, free, SMALL, self.ink)


class _Layout(NamedTuple):
    space: FreeSpace
    carrier: Box
    plates: list[Box]


def _lay_out(chart: Chart, frame: Box) -> _Layout:
    atlas, space = chart.atlas, FreeSpace(frame)
    for x, y in (atlas.point(frame, *site.at) for site in chart.sites):
        # With room for the head of the route's arrow.
        space.reserve(Box(x, y, x, y).inset(-2 * _DOT, -2 * _DOT))
    width = min(max(width_of(_ship(chart.carrier), LABEL), 150) + 2 * _PAD, _MAX_PLATE)
    carrier = space.take(atlas.box(frame, *chart.station, width, 104))
    return _Layout(space, carrier, [space.take(atlas.box(frame, *site.label, *site.size)) for site in chart.sites])


def _ship(carrier: str) -> str:
    return legible(carrier).removeprefix("USS ")


def _carrier(panel: Region, box: Box, name: str) -> None:
    plate, room = panel.plate(box, FRIENDLY.look), box.inset(_PAD, 8)
    plate.icon(CARRIER, room.row(0, 42), FRIEND)
    plate.text(name, room.row(44, _LINE), LABEL, align=Align.CENTRE)


def _site(panel: Region, site: Site, box: Box, dot: tuple[int, int]) -> None:
    side, lines = site.side, site.lines
    panel.rule(dot, box.centre, side.icon, 4)
    panel.wash(Box(*dot, *dot).inset(-_DOT, -_DOT), Look(side.icon, PAGE), Layer.TRAILS)
    plate = panel.plate(box, side.look._replace(edge=FRIEND, thickness=6) if site.chosen else side.look)
    room = box.inset(_PAD, 8)
    for row, line in enumerate(lines):
        plate.text(line, room.row(_LINE * row, _LINE), LABEL, side.name, Align.CENTRE)
    plate.text(site.words, room.row(_LINE * len(lines), _LINE), SMALL, site.ink, Align.CENTRE)
    for row, tags in enumerate(site.tag_rows):
        strip = room.row(_LINE * (len(lines) + 1) + _PILL * row, _PILL).centred(min(_width(tags), room.width), _PILL)
        for tag, cell in zip(tags, strip.split([min(_width([tag]), room.width) for tag in tags]), strict=True):
            pill(plate, tag, cell, Align.CENTRE)


def _keep_clear(space: FreeSpace, start: Point, end: Point) -> None:
    """Reserves a line, in lengths too short for a name to fit between them."""
    length = dist(start, end)
    for step in range(0, int(length), _LINE):
        (left, right), (top, bottom) = map(
            sorted, zip(along(start, end, step), along(start, end, min(step + _LINE, length)), strict=True)
        )
        space.reserve(Box(int(left), int(top), int(right), int(bottom)))
