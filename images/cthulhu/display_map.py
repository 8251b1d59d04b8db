"""The Tactical Display's areas, with their counters and this turn's arrows."""

import math
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from images.cthulhu import silhouettes
from images.cthulhu.emblems import EMBLEMS
from images.cthulhu.floor_plan import WIDTHS, floor_plan
from images.cthulhu.status import call_sign, troubles
from images.kit.counters import FRIENDLY, FRIENDLY_GONE, HOSTILE, HOSTILE_GONE, Counter, Tag, filled, gauge
from images.kit.geometry import Box, Point, Shelves, facing_points
from images.kit.lettering import LABEL, legible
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
from images.kit.sheet import Align, Layer, Look, Panel, Sheet
from images.kit.symbols import FLAME
from rules.cthulhu.mission import insanity
from rules.cthulhu.mission.enemy_attacks import reaches
from rules.cthulhu.model.areas import TO_CENTER, Area
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.mission import Enemy, Flier, Mission
from rules.cthulhu.model.vocabulary import TARGET, Altitude, Side
from rules.cthulhu.model.wording import progress

_GROUNDS = (PANEL, LAND, FAR_LAND, FAR_SEA)
_LABEL_LINE = 30
_EDGE = 6
_TARGET = 168
_STRIDE = 8
_SHORTEST_ARROW = 22
_WIDE = 280
"""An area at least this wide has its name on one line."""


class Piece(NamedTuple):
    id: str | int
    """A pilot's id or an enemy's number."""
    counter: Counter


class Arrow(NamedTuple):
    start: Point
    tip: Point
    colour: Colour
    dashed: bool


def _friend(content: Content, mission: Mission, flier: Flier) -> Piece:
    icon = silhouettes.AIRFRAMES[content.aircraft[flier.pilot.aircraft].shape]
    altitude = Tag(flier.altitude.label, FRIEND if flier.altitude is Altitude.HIGH else SAND)
    tags = [altitude] * flier.present + troubles(mission, flier)
    return Piece(
        flier.pilot.id, Counter(FRIENDLY if flier.present else FRIENDLY_GONE, icon, call_sign(mission, flier), tags)
    )


def _foe(enemy: Enemy, alive: bool) -> Piece:
    name = legible(enemy.card.name, enemy.card.side.label)
    tag = Tag(name, TEXT, name.split()[-1]) if alive else Tag("Destroyed", GOOD, "Killed")
    icon, facing = silhouettes.enemy(enemy.card)
    return Piece(enemy.number, Counter(HOSTILE if alive else HOSTILE_GONE, icon, f"#{enemy.number}", [tag], facing))


def on_show(mission: Mission) -> list[Flier]:
    """Those flying, and any shot down in this turn."""
    hit = [tracer.pilot for tracer in mission.tracers if tracer.hostile]
    return [flier for flier in mission.flight if flier.present or flier.pilot.id in hit] if mission.on_display else []


def under_sites(mission: Mission, area: Area) -> bool:
    sites = (enemy for enemy in mission.enemies if enemy.card.side is Side.SITE)
    return any(reaches(site, area, altitude) for site in sites for altitude in Altitude)


def maddening(mission: Mission, area: Area) -> bool:
    """Only where the place alone decides it, and some places are safe."""
    reached = [insanity.exposes(mission, one, altitude) for one in (area, Area.N_STAND_OFF) for altitude in Altitude]
    return reached == [True, True, False, False]


class DisplayMap:
    def __init__(self, content: Content, mission: Mission) -> None:
        self.mission = mission
        self.pieces: dict[Area, list[Piece]] = {area: [] for area in Area}
        for flier in on_show(mission):
            self.pieces[flier.area].append(_friend(content, mission, flier))
        for alive, enemies in ((True, mission.enemies), (False, mission.fallen)):
            for enemy in enemies:
                self.pieces[enemy.area].append(_foe(enemy, alive))
        self.places: dict[str | int, Box] = {}
        """Of each counter, and of the Target."""
        self.arrows: list[Arrow] = []

    def _shelves(self, area: Area) -> Shelves:
        room = WIDTHS[area] - 2 * _EDGE
        across = max(1, room // 140)
        return Shelves([piece.counter.height for piece in self.pieces[area]], (room + 4) // across - 4, across, gap=4)

    def _header(self, area: Area) -> int:
        return _EDGE + (_TARGET + 30 if area is Area.CENTER else _LABEL_LINE * len(_label(area)) + 4)

    @property
    def needs(self) -> dict[Area, int]:
        return {area: self._header(area) + self._shelves(area).height + _EDGE + 22 for area in Area}

    def lay(self, sheet: Sheet, needs: Mapping[Area, int]) -> None:
        boxes = floor_plan(sheet.box.bottom, needs)
        whole = sheet.claim(sheet.band(Box.around(boxes.values()).height, gap=10))
        for area, box in boxes.items():
            self._area(whole, area, box)
        self.arrows = [*self._moves(boxes), *self._shots()]
        for start, tip, colour, dashed in self.arrows:
            whole.arrow(start, tip, colour, 5, dashed)

    def _area(self, whole: Panel, area: Area, box: Box) -> None:
        dread = maddening(self.mission, area)
        look = Look(_GROUNDS[TO_CENTER[area]], VIOLET if dread else LINE, radius=10, thickness=3 if dread else 2)
        panel = whole.plate(box.inset(1, 1), look, Layer.GROUND)
        if under_sites(self.mission, area):
            panel.hatch(box.inset(5, 5).corners)
        room = box.inset(_EDGE, _EDGE)
        if area is Area.CENTER:
            self._target(panel, room.row(0, _TARGET))
        for line, words in enumerate(_label(area)):
            taken = panel.text(words, room.row(_LABEL_LINE * line, _LABEL_LINE), LABEL, MUTED, Align.CENTRE)
            panel.wash(taken.inset(-2, -1), Look(look.fill), Layer.GROUND)
        shelves, top = self._shelves(area), box.top + self._header(area)
        top += (room.bottom - top - shelves.height) // 2
        for piece, place in zip(self.pieces[area], shelves.boxes(box.centre[0], top), strict=True):
            piece.counter.place(panel, place)
            self.places[piece.id] = place

    def _target(self, panel: Panel, box: Box) -> None:
        mission = self.mission
        plate = panel.plate(box, Look(EARTH, radius=8))
        room = box.inset(10, 8)
        drawn = plate.icon(EMBLEMS[mission.target.emblem], room.row(0, 92), FAINT if mission.destroyed else SAND)
        for flame in range(3 * min(mission.hits, mission.hits_needed) // mission.hits_needed):
            plate.decorate(FLAME, Box.at(drawn.left + 14 + 58 * flame, drawn.bottom - 50, 40, 50), FOE)
        plate.text(damage_done(mission), room.row(96, 32), LABEL, GOOD if mission.destroyed else TEXT, Align.CENTRE)
        cells = min(mission.hits_needed, 40)
        gauge(plate, room.row(132, 20), filled(mission.hits * cells // mission.hits_needed, cells, GOLD))
        self.places[TARGET] = box

    def _clear(self, start: Point, tip: Point) -> bool:
        """An arrow that passed under a counter would seem to start or end there, so it is left to the report."""
        length = math.dist(start, tip)
        points = [along(start, tip, step) for step in range(_STRIDE, int(length), _STRIDE)]
        boxes = self.places.values()
        covered = any(box.left < x < box.right and box.top < y < box.bottom for x, y in points for box in boxes)
        return length >= _SHORTEST_ARROW and not covered

    def _moves(self, boxes: Mapping[Area, Box]) -> Iterator[Arrow]:
        movers: list[tuple[str | int, Area | None, Area, Colour]] = [
            *((flier.pilot.id, flier.came_from, flier.area, FRIEND) for flier in on_show(self.mission)),
            *((enemy.number, enemy.came_from, enemy.area, FOE) for enemy in self.mission.enemies),
        ]
        for piece, origin, area, colour in movers:
            if origin is not None and origin is not area:
                place, left = self.places[piece], boxes[origin].inset(40, 8)
                x, y = place.centre
                start = (min(max(x, left.left), left.right), min(max(y, left.top + 32), left.bottom - 24))
                if self._clear(start, tip := place.edge_toward(start)):
                    yield Arrow(start, tip, colour, dashed=False)

    def _shots(self) -> Iterator[Arrow]:
        for pilot, foe, hostile in dict.fromkeys(self.mission.tracers):
            if (ours := self.places.get(pilot)) and (theirs := self.places.get(foe)):
                start, tip = facing_points(theirs, ours, 24) if hostile else facing_points(ours, theirs, 24)
                if self._clear(start, tip):
                    yield Arrow(start, tip, FOE if hostile else GOLD, dashed=True)


def _label(area: Area) -> list[str]:
    if area is Area.CENTER:
        return []
    if WIDTHS[area] >= _WIDE:
        return [area.label]
    point, ring = area.brief.split()
    return [f"{point} Pre-", "Approach"] if ring.startswith("Pre") else [point, ring]


def damage_done(mission: Mission) -> str:
    return progress(mission.target.objective, mission.hits, mission.hits_needed)
