"""The Tactical Display's areas, with their counters and this turn's arrows."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from images.cthulhu.areas import area_widths, column_widths, floor_plan
from images.cthulhu.emblems import EMBLEMS
from images.cthulhu.pieces import Piece, as_marked, foe, friend
from images.kit.counters import filled, gauge
from images.kit.geometry import Box, Point, Shelves, facing_points
from images.kit.lettering import LABEL, width_of
from images.kit.paint import along
from images.kit.palette import (
    EARTH,
    FAINT,
    FAR_LAND,
    FAR_SEA,
    FOE,
    FRIEND,
    GOLD,
    GOOD,
    LAND,
    LINE,
    MUTED,
    PANEL,
    SAND,
    TEXT,
    VIOLET,
    Colour,
)
from images.kit.sheet import Align, Layer, Look, Region, Sheet
from images.kit.symbols import FLAME
from rules.cthulhu.mission.enemy_attacks import reaches
from rules.cthulhu.model.areas import TO_CENTER, Area
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.scene import FlierView, Scene
from rules.cthulhu.model.vocabulary import TARGET, Altitude, Side
from rules.cthulhu.model.wording import progress

_GROUNDS = (PANEL, LAND, FAR_LAND, FAR_SEA)
_LABEL_LINE = 46
_EDGE = 5
_GAP = 4
_TARGET = 176
_TARGET_WIDTH = 330
_MAX_STACK = 3
"""An area with more counters than this asks for the width of two."""
_CROWDED_WIDTH = 180
_STRIDE = 8
_MIN_ARROW = 26
_ARROW_WIDTH = 8
_ARROW_REACH = 16
"""How far to either side an arrow's head spreads."""
_WIDE = (
    Area.N_APPROACH,
    Area.S_APPROACH,
    Area.N_PRE,
    Area.S_PRE,
    Area.N_STAND_OFF,
    Area.NE_STAND_OFF,
    Area.S_STAND_OFF,
    Area.SW_STAND_OFF,
)
"""These name their ring. The areas at the sides have room only for a compass point."""


class Arrow(NamedTuple):
    start: Point
    tip: Point
    colour: Colour
    dashed: bool

    def passes(self, box: Box) -> bool:
        """Whether its line enters the box."""
        (x1, y1), (x2, y2) = self.start, self.tip
        if max(x1, x2) < box.left or box.right < min(x1, x2) or max(y1, y2) < box.top or box.bottom < min(y1, y2):
            return False
        steps = range(_STRIDE, int(math.dist(self.start, self.tip)), _STRIDE)
        points = (along(self.start, self.tip, step) for step in steps)
        return any(box.left < x < box.right and box.top < y < box.bottom for x, y in points)

    def touches(self, box: Box) -> bool:
        return self.passes(box.inset(-_ARROW_REACH, -_ARROW_REACH))


class Measure(NamedTuple):
    """The width of each column, and the height that each area needs."""

    columns: Sequence[int]
    needs: Mapping[Area, int]


def on_show(scene: Scene) -> list[FlierView]:
    """The aircraft to draw: those flying, and any shot down in this turn."""
    hit = [tracer.pilot for tracer in scene.tracers if tracer.hostile]
    return [flier for flier in scene.flight if flier.present or flier.pilot.id in hit] if scene.on_display else []


def under_sites(scene: Scene, area: Area) -> bool:
    sites = (enemy for enemy in scene.enemies if enemy.card.side is Side.SITE)
    return any(reaches(site, area, altitude) for site in sites for altitude in Altitude)


class DisplayMap:
    def __init__(self, content: Content, scene: Scene, marked: str | None = None) -> None:
        self.scene = scene
        self.pieces: dict[Area, list[Piece]] = {area: [] for area in Area}
        for flier in on_show(scene):
            piece = friend(content, scene, flier)
            self.pieces[flier.area].append(as_marked(piece) if piece.id == marked else piece)
        for alive, enemies in ((True, scene.enemies), (False, scene.fallen)):
            for enemy in enemies:
                self.pieces[enemy.area].append(foe(enemy, alive))
        self.places: dict[str | int, Box] = {}
        """Of each counter, and of the Target."""
        self.arrows: list[Arrow] = []

    def _piece_width(self, area: Area) -> int:
        return max((piece.width for piece in self.pieces[area]), default=0)

    def width_wanted(self, area: Area) -> int:
        across = 2 if len(self.pieces[area]) > (1 if area is Area.CENTER else _MAX_STACK) else 1
        counters = across * (self._piece_width(area) + _GAP) - _GAP + 2 * _EDGE
        return max(counters, _TARGET_WIDTH if area is Area.CENTER else 0)

    def _shelves(self, area: Area, width: int) -> Shelves:
        room, wanted = width - 2 * _EDGE + _GAP, self._piece_width(area) + _GAP
        count = len(self.pieces[area])
        # Counters give up their spare room before they take another row, and in a crowd the end of a long name.
        least = wanted - 12 if count <= _MAX_STACK else min(wanted - 12, _CROWDED_WIDTH)
        across = max(1, min(room // max(least, 1), count))
        heights = [piece.height for piece in self.pieces[area]]
        return Shelves(heights, min(wanted, room // across) - _GAP, across, _GAP)

    def height_needed(self, area: Area, width: int) -> int:
        counters = self._shelves(area, width).height
        return _header(area) + (counters + 24 if counters else 0) + _EDGE

    def lay(self, sheet: Sheet, measure: Measure) -> None:
        boxes = floor_plan(sheet.box.bottom, *measure)
        whole = sheet.claim(sheet.band(Box.around(boxes.values()).height, gap=10))
        panels = {area: self._area(whole, area, box) for area, box in boxes.items()}
        self.arrows = [arrow for arrow in (*self._shots(), *self._moves(boxes)) if self._clear(arrow)]
        for area, panel in panels.items():
            if area is not Area.CENTER:
                self._name(panel, area)
        for start, tip, colour, dashed in self.arrows:
            whole.arrow(start, tip, colour, _ARROW_WIDTH, dashed)

    def _area(self, whole: Region, area: Area, box: Box) -> Region:
        dread = area in self.scene.maddening
        look = Look(_GROUNDS[TO_CENTER[area]], VIOLET if dread else LINE, radius=10, thickness=4 if dread else 3)
        panel = whole.plate(box.inset(1, 1), look, Layer.GROUND)
        if under_sites(self.scene, area):
            panel.hatch(box.inset(5, 5).corners)
        room = box.inset(_EDGE, _EDGE)
        if area is Area.CENTER:
            self._target(panel, room.row(0, _TARGET))
        shelves, top = self._shelves(area, box.width), box.top + _header(area)
        top += (room.bottom - top - shelves.height) // 2
        for piece, place in zip(self.pieces[area], shelves.boxes(box.centre[0], top), strict=True):
            piece.place(panel, place)
            self.places[piece.id] = place
        return panel

    def _name(self, panel: Region, area: Area) -> None:
        """Draws an area's name where no arrow crosses it. If there is no such place, drops the arrows in the way."""
        floor = max((self.places[piece.id].bottom for piece in self.pieces[area]), default=0)
        spots = _name_spots(area, panel.box, floor)
        words, box = min(spots, key=lambda spot: sum(arrow.touches(spot[1]) for arrow in self.arrows))
        self.arrows = [arrow for arrow in self.arrows if not arrow.touches(box)]
        panel.wash(box.inset(-3, 0), Look(_GROUNDS[TO_CENTER[area]]), Layer.GROUND)
        panel.text(words, box, LABEL, MUTED)

    def _target(self, panel: Region, box: Box) -> None:
        scene = self.scene
        plate = panel.plate(box, Look(EARTH, radius=8))
        room = box.inset(8, 8)
        drawn = plate.icon(EMBLEMS[scene.target.emblem], room.row(0, 92), FAINT if scene.destroyed else SAND)
        for flame in range(3 * min(scene.hits, scene.hits_needed) // scene.hits_needed):
            plate.decorate(FLAME, Box.at(drawn.left + 14 + 58 * flame, drawn.bottom - 50, 40, 50), FOE)
        words = damage_done(scene)
        if not scene.destroyed and width_of(words, LABEL) > room.width:
            words = f"{scene.hits} of {scene.hits_needed}"
        plate.text(words, room.row(93, _LABEL_LINE), LABEL, GOOD if scene.destroyed else TEXT, Align.CENTRE)
        cells = min(scene.hits_needed, 24)
        gauge(plate, room.row(140, 22), filled(scene.hits * cells // scene.hits_needed, cells, GOLD))
        self.places[TARGET] = box

    def _clear(self, arrow: Arrow) -> bool:
        """Whether an arrow is long enough and passes under no counter, where it would seem to start or end."""
        long_enough = math.dist(arrow.start, arrow.tip) >= _MIN_ARROW
        return long_enough and not any(map(arrow.passes, self.places.values()))

    def _moves(self, boxes: Mapping[Area, Box]) -> Iterator[Arrow]:
        movers: list[tuple[str | int, Area | None, Area, Colour]] = [
            *((flier.pilot.id, flier.came_from, flier.area, FRIEND) for flier in on_show(self.scene)),
            *((enemy.number, enemy.came_from, enemy.area, FOE) for enemy in self.scene.enemies),
        ]
        for piece, origin, area, colour in movers:
            if origin is not None and origin is not area:
                place, left = self.places[piece], boxes[origin].inset(40, 8)
                x, y = place.centre
                start = (min(max(x, left.left), left.right), min(max(y, left.top + 32), left.bottom - 24))
                yield Arrow(start, place.edge_toward(start), colour, dashed=False)

    def _shots(self) -> Iterator[Arrow]:
        for pilot, enemy, hostile in dict.fromkeys(self.scene.tracers):
            if (ours := self.places.get(pilot)) and (theirs := self.places.get(enemy)):
                start, tip = facing_points(theirs, ours, 24) if hostile else facing_points(ours, theirs, 24)
                yield Arrow(start, tip, FOE if hostile else GOLD, dashed=True)


def measure_of(maps: Sequence[DisplayMap]) -> Measure:
    """One layout that fits all the maps, so that the areas keep still in a replay."""
    columns = column_widths({area: max(one.width_wanted(area) for one in maps) for area in Area})
    widths = area_widths(columns)
    return Measure(columns, {area: max(one.height_needed(area, widths[area]) for one in maps) for area in Area})


def _header(area: Area) -> int:
    return _EDGE + (_TARGET + 16 if area is Area.CENTER else _LABEL_LINE)


def _name_spots(area: Area, box: Box, floor: int) -> Iterator[tuple[str, Box]]:
    """The ways to name an area, best first: at its top, or at its foot if that is below the counters' `floor`."""
    room, point = box.inset(9, _EDGE), area.brief.split()[0]
    tops = (0, room.height - _LABEL_LINE) if room.bottom - _LABEL_LINE >= floor else (0,)
    for words in (area.brief, point) if area in _WIDE else (point,):
        width = min(width_of(words, LABEL), room.width)
        spare = room.width - width
        for top in tops:
            for left in (min(spare, 6), spare, spare // 2) if area in _WIDE else (spare // 2, 0, spare):
                yield words, room.row(top, _LABEL_LINE).column(left, width)


def damage_done(scene: Scene) -> str:
    return progress(scene.target.objective, scene.hits, scene.hits_needed)
