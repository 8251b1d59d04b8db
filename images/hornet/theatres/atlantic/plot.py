"""The North Atlantic as NATO knows it: task forces, contacts, ice, the islands, supplies and morale."""

from collections import Counter
from itertools import pairwise
from math import cos, dist, radians, sin

from images.hornet.theatres.atlantic.geography import ATLAS, BASES, GROUND
from images.hornet.theatres.atlas import FreeSpace, ground
from images.kit.counters import CARD, FRIENDLY, HOSTILE
from images.kit.drawing import Drawing, Tone, oval, poly, rect
from images.kit.encoding import alt_text, png
from images.kit.geometry import Box, Point
from images.kit.key import arrow_entry, icon_entry, key, plate_entry
from images.kit.lettering import LABEL, SMALL, STRONG, figure, legible, width_of
from images.kit.paint import along
from images.kit.palette import BAD, FAR_LAND, FAR_SEA, FOE, FRIEND, GOLD, GOOD, LINE, MUTED, PAGE, TEXT, Colour
from images.kit.progress import campaign_heading
from images.kit.sheet import Align, Layer, Look, Region, Sheet
from rules.atlantic.chart import chart_of
from rules.atlantic.plot import Holding, Marker, Plot
from rules.atlantic.vocabulary import ISLANDS, BaseId, Duty, Side, companies, supplies
from rules.core.prose import counted, signed
from rules.hornet.theatres.atlantic.cards import NorthAtlantic

_NAME, _ROW = 48, 56
_MAX_NAME = 290
_CHIP, _BARE_CHIP = 122, 58
_MAX_COUNTED = 2
"""More chips than this in a row go without their numbers of ships."""
_DOT = 15
_HEAD = 14
"""From the middle of an arrow's head to its tip."""
_LINE = 46
_SIDES = {Side.NATO: FRIENDLY, Side.SOVIET: HOSTILE}
_FRONT = (BaseId.SCAPA_FLOW, BaseId.ICELAND, BaseId.FAROES)
_SQUADRON = FRIENDLY.look._replace(edge=GOLD, thickness=5)
_ICE = Look(TEXT, radius=8)

_WARSHIP = Drawing.of(poly("0,18 50,15 43,26 4,26"), poly("12,18 14,10 21,10 23,0 26,0 28,10 33,10 35,17"))
_ICONS = {
    Duty.CARRIER: Drawing.of(poly("0,13 50,13 50,17 43,26 6,26 0,17"), rect(28, 2, 8, 11)),
    Duty.SURFACE: _WARSHIP,
    Duty.CONVOY: Drawing.of(
        poly("0,17 50,17 45,26 3,26"), rect(3, 2, 8, 15), *(rect(x, 7, 9, 8) for x in (14, 25, 36))
    ),
    Duty.LANDING: Drawing.of(
        poly("0,15 38,15 50,4 50,12 42,26 0,26"), poly("12,13 12,6 8,6 19,-3 30,6 26,6 26,13", Tone.HALF)
    ),
    Duty.PATROL: Drawing.of(oval(25, 19, 25, 7), rect(26, 2, 9, 12)),
}
_MEANINGS = {Duty.CARRIER: "carriers", Duty.SURFACE: "warships", Duty.LANDING: "landing", Duty.PATROL: "subs"}


def atlantic_map(card: NorthAtlantic, plot: Plot) -> bytes:
    return png(atlantic_sheet(card, plot))


def atlantic_sheet(card: NorthAtlantic, plot: Plot) -> Sheet:
    sheet = Sheet()
    campaign_heading(
        sheet,
        legible(plot.name, "North Atlantic"),
        f"{plot.when} · turn {plot.turn} of {plot.turns} · {plot.weather.label}",
    )
    sea = sheet.plate(sheet.band(ATLAS.height), Look(FAR_SEA), Layer.GROUND)
    ground(sea, GROUND)
    space = FreeSpace(sea.box)
    for place in BASES.values():
        space.reserve(_dot(ATLAS.point(sea.box, *place)))
    # A tall block is the hardest to move, so it has the first choice of place.
    tallest_first = sorted(card.map.areas, key=lambda area: -len(_rows(plot, area)))
    blocks = {area: _block(sea, card, plot, area, space) for area in tallest_first}
    for one, other in card.map.links:
        sea.rule(_hub(blocks[one]), _hub(blocks[other]), LINE, 4)
    _courses(sea, card, plot, blocks, space)
    for holding in plot.holdings:
        _base(sea, holding, blocks[card.bases[holding.base].area], space, hosts=holding.base.label == plot.home)
    for area, box in blocks.items():
        _area(sea, _name(card, area), area, plot, box)
    _key(sheet, plot)
    _front(sheet, card, plot)
    _standing(sheet, plot)
    return sheet


def _name(card: NorthAtlantic, area: str) -> str:
    return legible(card.map.areas[area].name, area)


def _name_width(name: str) -> int:
    return min(width_of(name, LABEL) + 20, _MAX_NAME)


def _rows(plot: Plot, area: str) -> list[list[Marker]]:
    """The forces of each side that has any there."""
    rows = ([marker for marker in plot.markers if (marker.area, marker.side) == (area, side)] for side in Side)
    return list(filter(None, rows))


def _row_width(markers: list[Marker]) -> int:
    kinds = len(set(map(_kind, markers)))
    return kinds * (_CHIP if kinds <= _MAX_COUNTED else _BARE_CHIP)


def _block(sea: Region, card: NorthAtlantic, plot: Plot, area: str, space: FreeSpace) -> Box:
    """The room for an area's name and the forces under it."""
    place, rows = card.map.areas[area], _rows(plot, area)
    width = max([_name_width(_name(card, area)), *map(_row_width, rows)])
    # The name keeps its place however many rows hang under it.
    name = ATLAS.box(sea.box, place.east, place.north, width, _NAME + 2 * _ROW)
    # An island's base stands on its name.
    above = 2 * _DOT + 10 if any(card.bases[island].area == area for island in ISLANDS) else 0
    taken = space.take(name.row(-above, above + _NAME + _ROW * len(rows)))
    return taken._replace(top=taken.top + above)


def _hub(block: Box) -> tuple[int, int]:
    return block.row(0, _NAME).centre


def _dot(at: tuple[int, int]) -> Box:
    return Box(*at, *at).inset(-_DOT, -_DOT)


def _steaming(plot: Plot) -> bool:
    return plot.station != plot.home_area and plot.embarked


def _arrow(sea: Region, space: FreeSpace, start: Point, block: Box, colour: Colour, dashed: bool) -> None:
    """Draws an arrow, bent if its head would cover a neighbour, or not at all if no way is clear."""
    x, y = block.centre
    around = [(x + 1000 * cos(radians(turn)), y + 1000 * sin(radians(turn))) for turn in range(0, 360, 10)]
    for toward in (start, *sorted(around, key=lambda point: dist(block.edge_toward(point), start))):
        tip = block.inset(-10, -10).edge_toward(toward)
        left, top = map(round, along(tip, toward, _HEAD))
        if space.holds(head := Box(left, top, left, top).inset(-_HEAD, -_HEAD)):
            space.reserve(head)
            bend = start if toward is start else along(tip, toward, 3 * _HEAD)
            if bend is not start:
                sea.rule(start, bend, colour, 8, dashed)
            sea.arrow(bend, tip, colour, 8, dashed)
            return


def _courses(sea: Region, card: NorthAtlantic, plot: Plot, blocks: dict[str, Box], space: FreeSpace) -> None:
    def arrow(start: Point, area: str, colour: Colour, dashed: bool = False) -> None:
        _arrow(sea, space, start, blocks[area], colour, dashed)

    if plot.route:
        start, end = (card.bases[base].area for base in (BaseId.AMERICA, BaseId.SCAPA_FLOW))
        for one, other in pairwise(chart_of(card.map).passage(start, card.map.routes[plot.route].via, end)):
            sea.rule(_hub(blocks[one]), _hub(blocks[other]), GOOD, 8, dashed=True)
    if raid := plot.raid:
        arrow(_site(sea, raid.base, blocks[card.bases[raid.base].area]), raid.area, FOE, dashed=True)
    if _steaming(plot):
        arrow(_hub(blocks[plot.home_area]), plot.station, FRIEND)
    if plot.mission and plot.mission != plot.home_area:
        arrow(_hub(blocks[plot.home_area]), plot.mission, GOLD, dashed=True)


def _site(sea: Region, base: BaseId, area: Box) -> tuple[int, int]:
    """Where a base is drawn. An island's base stands on the name of its sea area."""
    return (area.centre[0], area.top - _DOT - 4) if base in ISLANDS else ATLAS.point(sea.box, *BASES[base])


def _base(sea: Region, holding: Holding, area: Box, space: FreeSpace, hosts: bool) -> None:
    at, side = _site(sea, holding.base, area), _SIDES[holding.holder]
    # The tie shows which sea area its aircraft fly from.
    sea.rule(at, _hub(area), side.icon, 3)
    dot = _dot(at)
    if hosts:
        sea.wash(dot.inset(-8, -8), _SQUADRON._replace(radius=_DOT + 8), Layer.TRAILS)
    sea.wash(dot, Look(side.icon, PAGE, side.look.radius), Layer.TRAILS)
    if holding.base in (*ISLANDS, BaseId.AMERICA):
        return
    name = holding.base.label.split()[0]
    width = width_of(name, SMALL) + 12
    left = min(at[0] - width // 2, sea.box.right - width)
    below, above = (Box.at(left, dot.top + top, width, _LINE) for top in (dot.height + 6, -_LINE - 6))
    beside = [dot.centred(width, _LINE).column(way * (width // 2 + _DOT + 7), width) for way in (1, -1)]
    # In a crowded sea the name gives way, since far from its base it would mislead.
    if box := next(filter(space.holds, (below, *beside, above)), None):
        space.reserve(box)
        sea.plate(box, Look(FAR_LAND, radius=8)).text(name, box, SMALL, side.icon, Align.CENTRE)


def _area(sea: Region, name: str, area: str, plot: Plot, block: Box) -> None:
    iced, box = area in plot.ice, block.row(0, _NAME).centred(_name_width(name), _NAME)
    look = _ICE if iced else Look(PAGE, GOLD if area == plot.mission else None, radius=8)
    sea.plate(box, look).text(name, box.inset(8, 0), LABEL, PAGE if iced else MUTED, Align.CENTRE)
    for place, markers in enumerate(_rows(plot, area)):
        _chips(sea, markers, block.row(_NAME + 3 + _ROW * place, _ROW - 3))


def _kind(marker: Marker) -> Duty:
    return marker.duty if marker.duty in _ICONS else Duty.SURFACE


def _chips(sea: Region, markers: list[Marker], row: Box) -> None:
    """A label for each kind of force, with its number of ships while there is room."""
    ships: Counter[Duty] = Counter()
    for marker in markers:
        ships[_kind(marker)] += marker.ships
    side, hosts = _SIDES[markers[0].side], [_kind(marker) for marker in markers if marker.hosts_squadron]
    boxes = row.centred(_row_width(markers), row.height).columns(len(ships), gap=2)
    for (kind, count), box in zip(ships.items(), boxes, strict=True):
        chip, room = sea.plate(box, _SQUADRON if kind in hosts else side.look), box.inset(7, 7)
        if len(ships) <= _MAX_COUNTED:
            chip.text(str(count), box.inset(9, 0).last(48), LABEL, TEXT, Align.CENTRE)
            room = room.before(52)
        chip.icon(_ICONS[kind], room, side.icon)


def _key(sheet: Sheet, plot: Plot) -> None:
    """Draws the key for what is on the map."""
    kinds = set(map(_kind, plot.markers))
    entries = [icon_entry(_ICONS[duty], MUTED, _MEANINGS.get(duty, duty.value)) for duty in _ICONS if duty in kinds]
    entries += [plate_entry(_SQUADRON, "you"), plate_entry(HOSTILE.look, "Soviet")]
    entries += [arrow_entry(GOOD, "route")] * bool(plot.route)
    entries += [arrow_entry(FOE, "raid")] * bool(plot.raid) + [plate_entry(_ICE, "ice")] * bool(plot.ice)
    entries += [arrow_entry(FRIEND, "station", dashed=False)] * _steaming(plot)
    key(sheet, entries + [arrow_entry(GOLD, "mission")] * bool(plot.mission))


def _front(sheet: Sheet, card: NorthAtlantic, plot: Plot) -> None:
    holdings = {holding.base: holding for holding in plot.holdings}
    for base, box in zip(_FRONT, sheet.band(20 + 3 * _LINE).columns(len(_FRONT), gap=12), strict=True):
        holding = holdings[base]
        tile, room = sheet.plate(box, CARD), box.inset(16, 10)
        tile.text(f"{base.label}: {holding.holder.label}", room.row(0, _LINE), LABEL, _SIDES[holding.holder].icon)
        troops = f"{holding.troops} v {holding.invaders} invaders" if holding.invaders else companies(holding.troops)
        tile.text(troops, room.row(_LINE, _LINE), SMALL, BAD if holding.invaders else TEXT)
        short = holding.holder is Side.NATO and holding.supplies < card.victory.least_supplies
        stocks = f"{supplies(holding.supplies)}{', short' * short}"
        tile.text(stocks, room.row(2 * _LINE, _LINE), SMALL, BAD if short else TEXT)


def _standing(sheet: Sheet, plot: Plot) -> None:
    morale = [] if plot.morale is None else [f"morale {plot.morale}"]
    facts = [f"{figure(plot.score)} Victory Points", *morale, f"air tempo {plot.tempo}%"]
    strip = sheet.plate(sheet.band(70), CARD)
    strip.text(" · ".join(facts), strip.box.inset(16, 0), STRONG, TEXT, Align.CENTRE)


def atlantic_map_alt(card: NorthAtlantic, plot: Plot) -> str:
    facts = [f"Map of the North Atlantic, {plot.when}, {plot.weather}", f"{signed(plot.score)} Victory Points"]
    facts += [] if plot.morale is None else [f"Morale {plot.morale}"]
    for holding in plot.holdings:
        if holding.base in _FRONT:
            invaded = f", invaded by {holding.invaders}" * bool(holding.invaders)
            held = f"{companies(holding.troops)}, {supplies(holding.supplies)}{invaded}"
            facts.append(f"{holding.base.label}: {holding.holder.label}, {held}")
    for marker in plot.markers:
        where = card.map.areas[marker.area].name
        facts.append(f"{marker.side.label} {marker.duty}, {counted(marker.ships, 'ship')}, {where}")
    return alt_text(facts)
