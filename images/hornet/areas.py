"""The ground of the Tactical Overview: two rings of four areas about the Target, which stretch when crowded."""

import math
from itertools import accumulate
from typing import NamedTuple

from images.kit.geometry import Box, Point, Polygon
from images.kit.palette import FAR_LAND, FAR_SEA, FOE, LAND, LINE, PANEL, SEA, Colour
from images.kit.sheet import Layer, Look, Region
from images.kit.symbols import HILLS, WAVES
from rules.hornet.model.areas import APPROACHES, PRE_APPROACHES, Area

APPROACH_WIDTH = 208


class Bands(NamedTuple):
    """The heights of the map's five strips, from north to south, and the widths of its two edges."""

    north_pre: int
    north: int
    middle: int
    south: int
    south_pre: int
    west_pre: int
    east_pre: int

    @property
    def heights(self) -> tuple[int, ...]:
        return self[:5]


class Ring(NamedTuple):
    """Four areas. Sides and corners count clockwise from the north side and the north-west corner."""

    areas: tuple[Area, ...]
    outer: Box
    inner: Box
    radius: int
    fill: Colour

    def rim(self, corner: int, degrees: int = 45) -> Point:
        """A point on a rounded outer corner, from 0 degrees round to 90."""
        x, y = self.outer.inset(self.radius, self.radius).corners[corner % 4]
        angle = math.radians(180 + 90 * corner + degrees)
        return round(x + self.radius * math.cos(angle)), round(y + self.radius * math.sin(angle))

    def outline(self, side: int) -> Polygon:
        rim = [self.rim(side, degrees) for degrees in (45, 68, 90)]
        rim += [self.rim(side + 1, degrees) for degrees in (0, 22, 45)]
        return (*rim, self.inner.corners[(side + 1) % 4], self.inner.corners[side])

    def room(self, side: int) -> Box:
        """The part of an area that lies square to the ring's inside."""
        outer, inner = self.outer, self.inner
        return (
            Box(inner.left, outer.top, inner.right, inner.top),
            Box(inner.right, inner.top, outer.right, inner.bottom),
            Box(inner.left, inner.bottom, inner.right, outer.bottom),
            Box(outer.left, inner.top, inner.left, inner.bottom),
        )[side]

    def crossing(self, origin: Area, destination: Area) -> tuple[Point, Point]:
        """A short line over the border between two of its areas."""
        start, end = self.areas.index(origin), self.areas.index(destination)
        clockwise = end == (start + 1) % 4
        corner = end if clockwise else start
        (outer_x, outer_y), (inner_x, inner_y) = self.rim(corner), self.inner.corners[corner]
        along = 0.72 if clockwise else 0.52
        x, y = outer_x + (inner_x - outer_x) * along, outer_y + (inner_y - outer_y) * along
        scale = (38 if clockwise else -38) / math.hypot(inner_x - outer_x, inner_y - outer_y)
        across, down = (inner_y - outer_y) * scale, (outer_x - inner_x) * scale
        return (x - across, y - down), (x + across, y + down)


class Ground:
    """Where each area lies."""

    def __init__(self, box: Box, bands: Bands, naval: bool) -> None:
        _, approach_top, target_top, target_bottom, approach_bottom, _ = accumulate(bands.heights, initial=box.top)
        approaches = Box(box.left + bands.west_pre, approach_top, box.right - bands.east_pre, approach_bottom)
        self.target = approaches.inset(APPROACH_WIDTH, 0)._replace(top=target_top, bottom=target_bottom)
        self.naval = naval
        self.rings = (
            Ring(PRE_APPROACHES, box, approaches, 56, FAR_SEA if naval else FAR_LAND),
            Ring(APPROACHES, approaches, self.target, 44, SEA if naval else LAND),
        )

    def ring(self, area: Area) -> Ring:
        return self.rings[area in APPROACHES]

    def room(self, area: Area) -> Box:
        if area is Area.TARGET:
            return self.target
        ring = self.ring(area)
        return ring.room(ring.areas.index(area))

    def border(self, origin: Area, destination: Area) -> tuple[tuple[Point, Point], tuple[int, int]]:
        """For a move toward the Target or away: the stretch of border to cross, and the way across it."""
        inward = destination is Area.TARGET or origin in PRE_APPROACHES
        outer = origin if inward else destination
        ring = self.ring(outer)
        side = ring.areas.index(outer)
        # Near its corners an Approach is too shallow for an arrow.
        margin = 110 if outer in PRE_APPROACHES else 16
        corners = (ring.inner.inset(0, margin) if side % 2 else ring.inner.inset(margin, 0)).corners
        across, down = ((0, 1), (-1, 0), (0, -1), (1, 0))[side]
        return (corners[side], corners[(side + 1) % 4]), (across, down) if inward else (-across, -down)

    def lay(self, panel: Region, hatched: list[Area]) -> dict[Area, Region]:
        """Paint the ground from the outside in, and claim each area."""
        regions = {}
        for ring in self.rings:
            panel.wash(ring.outer, Look(ring.fill, LINE, ring.radius), Layer.GROUND)
            self._scenery(panel, ring)
            for side, area in enumerate(ring.areas):
                regions[area] = panel.region(ring.outline(side))
                if area in hatched:
                    panel.hatch(ring.outline(side))
            for corner in range(4):
                panel.rule(ring.rim(corner), ring.inner.inset(16, 16).corners[corner], LINE, 3, layer=Layer.GROUND)
        panel.wash(self.target, Look(PANEL, FOE, 14), Layer.GROUND)
        regions[Area.TARGET] = panel.region(self.target.corners)
        if Area.TARGET in hatched:
            panel.hatch(self.target.inset(4, 4).corners)
        return regions

    def _scenery(self, panel: Region, ring: Ring) -> None:
        """Draws hills or waves in the corners, where no counter goes."""
        west, east = ring.room(3), ring.room(1)
        places = [west.row(-46, 30).column(22, 64), east.row(east.height + 16, 30).before(22).last(64)]
        if ring.areas == PRE_APPROACHES:
            places = [
                west.row(30, 30),
                west.row(west.height - 80, 30),
                east.row(60, 30),
                east.row(east.height - 40, 30),
            ]
        for place in places:
            panel.decorate(WAVES if self.naval else HILLS, place.centred(64, 30), LINE, layer=Layer.GROUND)
