"""The one map of the North Atlantic: its areas with the forces in them, its bases, and arrows between them."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import pairwise
from math import cos, dist, radians, sin
from typing import NamedTuple

from images.atlantic.geography import ATLAS, BASES, GROUND
from images.atlantic.tokens import COLOURS, Chip, Token, named
from images.kit.atlas import FreeSpace, ground
from images.kit.counters import CARD, FRIENDLY
from images.kit.geometry import Box, Point
from images.kit.lettering import LABEL, SMALL, legible, width_of, wrap
from images.kit.paint import along
from images.kit.palette import FAR_LAND, FAR_SEA, GOLD, LINE, MUTED, PAGE, TEXT, Colour
from images.kit.sheet import MARGIN, WIDTH, Align, Layer, Look, Sheet
from rules.atlantic.cards import OrderOfBattle
from rules.atlantic.vocabulary import ISLANDS, BaseId, Side

ICE = Look(TEXT, radius=8)
SQUADRON = FRIENDLY.look._replace(edge=GOLD, thickness=4)
_OCCUPIED = Look(PAGE, radius=8)
"""Behind an area's name and its forces, so that they read as one, and an arrow ends at something."""
MAX_DRIFT = 120
"""How far an area's name may be pushed from its place, in pixels, before fewer forces are named on the sea."""
_NAME, _ROW, _LINE = 46, 52, 46
_MAX_NAME = 290
_MOST_ROWS = 7
_MAX_LISTED_LINES = 8
_DOT = 15
_HEAD = 14
"""From the middle of an arrow's head to its tip."""


class _Stack(NamedTuple):
    chips: list[Chip]
    left_out: list[Token]


class _Layout(NamedTuple):
    space: FreeSpace
    stacks: dict[str, _Stack]
    blocks: dict[str, Box]
    drift: float


class Sea:
    """Making one lays the map out on the sheet. Draw any arrows next, and then `finish` it."""

    def __init__(self, sheet: Sheet, card: OrderOfBattle, tokens: Sequence[Token]) -> None:
        self._sheet, self._card = sheet, card
        self._panel = sheet.plate(sheet.band(ATLAS.height), Look(FAR_SEA), Layer.GROUND)
        ground(self._panel, GROUND)
        self._space, self._stacks, self._blocks, _ = _roomiest(card, named(tokens), self._panel.box)
        for one, other in card.map.links:
            self._panel.rule(self.hub(one), self.hub(other), LINE, 4)

    def hub(self, area: str) -> tuple[int, int]:
        return self._blocks[area].row(0, _NAME).centre

    def site(self, base: BaseId) -> tuple[int, int]:
        """Where a base is drawn. An island's base stands on the name of its sea area."""
        if base not in ISLANDS:
            return ATLAS.point(self._panel.box, *BASES[base])
        block = self._blocks[self._card.bases[base].area]
        return block.centre[0], block.top - _DOT - 4

    def track(self, areas: Sequence[str], colour: Colour, dashed: bool = True) -> None:
        for one, other in pairwise(areas):
            self._panel.rule(self.hub(one), self.hub(other), colour, 8, dashed)

    def arrow(self, start: Point, area: str, colour: Colour, dashed: bool = False) -> None:
        """Draws an arrow, bent if its head would cover a neighbour, or not at all if no way is clear."""
        block = self._blocks[area]
        x, y = block.centre
        around = [(x + 1000 * cos(radians(turn)), y + 1000 * sin(radians(turn))) for turn in range(0, 360, 10)]
        for toward in (start, *sorted(around, key=lambda point: dist(block.edge_toward(point), start))):
            tip = block.inset(-10, -10).edge_toward(toward)
            left, top = map(round, along(tip, toward, _HEAD))
            if self._space.holds(head := Box(left, top, left, top).inset(-_HEAD, -_HEAD)):
                self._space.reserve(head)
                bend = start if toward is start else along(tip, toward, 3 * _HEAD)
                if bend is not start:
                    self._panel.rule(start, bend, colour, 8, dashed)
                self._panel.arrow(bend, tip, colour, 8, dashed)
                return

    def finish(
        self, holders: Mapping[BaseId, Side], ice: Collection[str], marked: str | None = None, home: str = ""
    ) -> None:
        """`marked` is an area to outline, and `home` the name of a base to ring."""
        for base, holder in holders.items():
            self._base(base, holder, is_home=base.label == home)
        for area, block in self._blocks.items():
            name = _name(self._card, area)
            if self._stacks[area].chips:
                self._panel.wash(block.inset(-2, -2), _OCCUPIED)
            box = block.row(0, _NAME).centred(_name_width(name), _NAME)
            look, ink = (ICE, PAGE) if area in ice else (Look(PAGE, GOLD if area == marked else None, radius=8), MUTED)
            self._panel.plate(box, look).text(name, box.inset(8, 0), LABEL, ink, Align.CENTRE)
            for row, chip in enumerate(self._stacks[area].chips):
                chip.place(self._panel, block.row(_NAME + 2 + _ROW * row, _ROW - 2).centred(chip.width, _ROW - 2))
        self._list_the_rest()

    def _base(self, base: BaseId, holder: Side, is_home: bool) -> None:
        panel, at, style = self._panel, self.site(base), COLOURS[holder]
        # The tie shows which sea area its aircraft fly from.
        panel.rule(at, self.hub(self._card.bases[base].area), style.icon, 3)
        dot = _dot(at)
        if is_home:
            panel.wash(dot.inset(-8, -8), SQUADRON._replace(radius=_DOT + 8), Layer.TRAILS)
        panel.wash(dot, Look(style.icon, PAGE, style.look.radius), Layer.TRAILS)
        if base in (*ISLANDS, BaseId.AMERICA):
            return
        name = base.label.split()[0]
        width = width_of(name, SMALL) + 12
        left = min(at[0] - width // 2, panel.box.right - width)
        below, above = (Box.at(left, dot.top + top, width, _LINE) for top in (dot.height + 6, -_LINE - 6))
        beside = [dot.centred(width, _LINE).column(way * (width // 2 + _DOT + 7), width) for way in (1, -1)]
        askew = [box.column(way * width // 4, width) for way in (1, -1, 2, -2) for box in (below, above)]
        # In a crowded sea the name gives way, since far from its base it would mislead.
        if box := next(filter(self._space.holds, (below, *beside, above, *askew)), None):
            self._space.reserve(box)
            panel.plate(box, Look(FAR_LAND, radius=8)).text(name, box, SMALL, style.icon, Align.CENTRE)

    def _list_the_rest(self) -> None:
        """The forces that found no room on the sea are named under it."""
        lines: list[tuple[str, Colour]] = []
        for area in self._card.map.areas:
            for side, style in COLOURS.items():
                if names := [token.name for token in self._stacks[area].left_out if token.side is side]:
                    is_all = not any(chip.duty and chip.style.icon == style.icon for chip in self._stacks[area].chips)
                    words = f"{side.label}{'' if is_all else ', also'} at {_name(self._card, area)}: {', '.join(names)}"
                    lines += [(line, style.icon) for line in wrap(words, SMALL, WIDTH - 4 * MARGIN, 2)]
        if lines := lines[:_MAX_LISTED_LINES]:
            panel = self._sheet.plate(self._sheet.band(20 + _LINE * len(lines)), CARD)
            for row, (line, ink) in enumerate(lines):
                panel.text(line, panel.box.inset(MARGIN, 10).row(_LINE * row, _LINE), SMALL, ink)


def _name(card: OrderOfBattle, area: str) -> str:
    return legible(card.map.areas[area].name, area)


def _name_width(name: str) -> int:
    return min(width_of(name, LABEL) + 20, _MAX_NAME)


def _dot(at: tuple[int, int]) -> Box:
    return Box(*at, *at).inset(-_DOT, -_DOT)


def _stack(tokens: Sequence[Token], rows: int) -> _Stack:
    """An area's forces in at most so many rows. The side that has more gives up rows first, but keeps one."""
    forces = {side: sorted((each for each in tokens if each.side is side), key=lambda each: each.rank) for side in Side}
    shares = {side: len(theirs) for side, theirs in forces.items()}
    while sum(shares.values()) > rows and shares[most := max(shares, key=shares.__getitem__)] > 1:
        shares[most] -= 1
    stack = _Stack([], [])
    for side, theirs in forces.items():
        kept = len(theirs) if shares[side] == len(theirs) else shares[side] - 1
        stack.chips.extend(token.chip for token in theirs[:kept])
        if rest := theirs[kept:]:
            stack.chips.append(Chip(COLOURS[side], f"+{len(rest)} more" if kept else f"{len(rest)} forces"))
            stack.left_out.extend(rest)
    return stack


def _roomiest(card: OrderOfBattle, tokens: Sequence[Token], frame: Box) -> _Layout:
    """The layout that names most forces, and still has every area near its place."""
    by_area = {area: [token for token in tokens if token.area == area] for area in card.map.areas}
    tried = []
    for rows in range(min(max(1, *map(len, by_area.values())), _MOST_ROWS), 0, -1):
        stacks = {area: _stack(there, rows) for area, there in by_area.items()}
        for order in _orders(card, stacks):
            tried.append(layout := _lay_out(card, stacks, order, frame))
            if not layout.space.is_crowded and layout.drift <= MAX_DRIFT:
                return layout
    return min(tried, key=lambda layout: (layout.space.is_crowded, layout.drift))


def _orders(card: OrderOfBattle, stacks: dict[str, _Stack]) -> Iterator[list[str]]:
    """Ways to give the areas their choice of place. A tall block is the hardest to move, so that comes first."""
    yield sorted(stacks, key=lambda area: -len(stacks[area].chips))
    yield (from_the_south := sorted(stacks, key=lambda area: card.map.areas[area].north))
    yield from_the_south[::-1]


def _lay_out(card: OrderOfBattle, stacks: dict[str, _Stack], order: list[str], frame: Box) -> _Layout:
    space, blocks, drift = FreeSpace(frame), {}, 0.0
    for place in BASES.values():
        space.reserve(_dot(ATLAS.point(frame, *place)))
    for area in order:
        chips, sea = stacks[area].chips, card.map.areas[area]
        width = max([_name_width(_name(card, area)), *(chip.width for chip in chips)])
        height = _NAME + _ROW * len(chips)
        # An island's base stands on its name.
        above = 2 * _DOT + 10 if any(card.bases[island].area == area for island in ISLANDS) else 0
        # The name keeps its place however many rows hang under it.
        wanted = ATLAS.box(frame, sea.east, sea.north, width, _NAME + 2 * _ROW).row(-above, above + height)
        taken = space.take(wanted)
        blocks[area], drift = taken._replace(top=taken.top + above), max(drift, dist(taken.centre, wanted.centre))
    return _Layout(space, stacks, blocks, drift)
