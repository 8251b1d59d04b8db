"""The North Atlantic as NATO knows it: task forces, contacts, ice, the islands, supplies and morale."""

from collections import Counter
from itertools import pairwise

from images.hornet.atlas import ground
from images.hornet.ocean import ATLAS, BASES, GROUND
from images.kit.counters import CARD, FRIENDLY, HOSTILE, Figure, figures
from images.kit.drawing import Drawing, Tone, oval, poly, rect
from images.kit.encoding import alt_text, png
from images.kit.geometry import Box
from images.kit.key import Entry, arrow_entry, icon_entry, key, plate_entry
from images.kit.lettering import BODY, LABEL, SMALL, STRONG, figure, legible
from images.kit.palette import BAD, FAR_SEA, FOE, FRIEND, GOLD, GOOD, LINE, MUTED, PAGE, TEXT, Colour
from images.kit.progress import campaign_heading
from images.kit.sheet import Align, Layer, Look, Panel, Sheet
from rules.atlantic.chart import chart_of
from rules.atlantic.plot import Holding, Marker, Plot
from rules.atlantic.vocabulary import ISLANDS, BaseId, Duty, Side, companies, supplies
from rules.core.prose import counted, signed
from rules.hornet.theatres.atlantic.cards import NorthAtlantic

_WIDTH, _NAME, _ROW = 204, 34, 42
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
_MEANINGS = {Duty.CARRIER: "carriers", Duty.SURFACE: "warships", Duty.LANDING: "landing ships"}


def atlantic_map(card: NorthAtlantic, plot: Plot) -> bytes:
    return png(atlantic_sheet(card, plot))


def atlantic_sheet(card: NorthAtlantic, plot: Plot) -> Sheet:
    sheet = Sheet()
    campaign_heading(sheet, legible(plot.name, "North Atlantic"), f"{plot.when} · turn {plot.turn} of {plot.turns}")
    sea = sheet.plate(sheet.band(ATLAS.height), Look(FAR_SEA), Layer.GROUND)
    ground(sea, GROUND)
    names = {
        area: ATLAS.box(sea.box, place.east, place.north, _WIDTH, _NAME + 2 * _ROW).row(0, _NAME)
        for area, place in card.map.areas.items()
    }
    for one, other in card.map.links:
        sea.rule(names[one].centre, names[other].centre, LINE, 3)
    _courses(sea, card, plot, names)
    for holding in plot.holdings:
        _base(sea, holding, names[card.bases[holding.base].area], hosts=holding.base.label == plot.home)
    for area, box in names.items():
        _area(sea, legible(card.map.areas[area].name, area), area, plot, box)
    _key(sheet, plot)
    _front(sheet, card, plot)
    morale = [] if plot.morale is None else [Figure(str(plot.morale), "NATO morale")]
    weather = Figure(plot.weather.label, "weather")
    figures(
        sheet, [Figure(figure(plot.score), "Victory Points"), *morale, Figure(f"{plot.tempo}%", "air tempo"), weather]
    )
    return sheet


def _steaming(plot: Plot) -> bool:
    return plot.station != plot.home_area and plot.embarked


def _courses(sea: Panel, card: NorthAtlantic, plot: Plot, names: dict[str, Box]) -> None:
    def arrow(start: tuple[int, int], area: str, colour: Colour, dashed: bool = False) -> None:
        rows = len({marker.side for marker in plot.markers if marker.area == area})
        block = names[area].row(0, _NAME + _ROW * rows)
        sea.arrow(start, block.edge_toward(start), colour, dashed=dashed)

    if plot.route:
        start, end = (card.bases[base].area for base in (BaseId.AMERICA, BaseId.SCAPA_FLOW))
        for one, other in pairwise(chart_of(card.map).passage(start, card.map.routes[plot.route].via, end)):
            sea.rule(names[one].centre, names[other].centre, GOOD, 6, dashed=True)
    if raid := plot.raid:
        arrow(_site(sea, raid.base, names[card.bases[raid.base].area]), raid.area, FOE, dashed=True)
    if _steaming(plot):
        arrow(names[plot.home_area].centre, plot.station, FRIEND)
    if plot.mission and plot.mission != plot.home_area:
        arrow(names[plot.home_area].centre, plot.mission, GOLD, dashed=True)


def _site(sea: Panel, base: BaseId, area: Box) -> tuple[int, int]:
    """An island's base stands on the name of its sea area, which is also its own."""
    return (area.centre[0], area.top - 16) if base in ISLANDS else ATLAS.point(sea.box, *BASES[base])


def _base(sea: Panel, holding: Holding, area: Box, hosts: bool) -> None:
    x, y = _site(sea, holding.base, area)
    side = _SIDES[holding.holder]
    # The tie shows which sea area its aircraft fly from.
    sea.rule((x, y), area.centre, side.icon, 2)
    dot = Box(x - 12, y - 12, x + 12, y + 12)
    if hosts:
        sea.wash(dot.inset(-8, -8), _SQUADRON._replace(radius=20), Layer.TRAILS)
    sea.wash(dot, Look(side.icon, PAGE, side.look.radius), Layer.TRAILS)
    if holding.base is BaseId.SCAPA_FLOW:
        # Short, to fit between the sea areas on either side.
        sea.text("Scapa", Box.at(x - 68, y + 13, 84, 30), SMALL, side.icon, Align.CENTRE)
    elif holding.base not in (*_FRONT, BaseId.AMERICA):
        room = Box.at(min(x - 75, sea.box.right - 150), y + 13, 150, 30)
        sea.text(holding.base.label, room, SMALL, side.icon, Align.CENTRE)


def _area(sea: Panel, name: str, area: str, plot: Plot, box: Box) -> None:
    iced = area in plot.ice
    look = _ICE if iced else Look(PAGE, GOLD if area == plot.mission else None, radius=8)
    sea.plate(box, look).text(name, box.inset(6, 0), LABEL, PAGE if iced else MUTED, Align.CENTRE)
    rows = [[marker for marker in plot.markers if (marker.area, marker.side) == (area, side)] for side in Side]
    for place, markers in enumerate(filter(None, rows)):
        _chips(sea, markers, box.row(_NAME + 3 + _ROW * place, _ROW - 3))


def _kind(marker: Marker) -> Duty:
    return marker.duty if marker.duty in _ICONS else Duty.SURFACE


def _chips(sea: Panel, markers: list[Marker], row: Box) -> None:
    """One for each kind of force, with its number of ships while there is room."""
    ships: Counter[Duty] = Counter()
    for marker in markers:
        ships[_kind(marker)] += marker.ships
    side, hosts = _SIDES[markers[0].side], [_kind(marker) for marker in markers if marker.hosts_squadron]
    boxes = row.centred(min(row.width, 102 * len(ships)), row.height).columns(len(ships), gap=2)
    for (kind, count), box in zip(ships.items(), boxes, strict=True):
        chip, room = sea.plate(box, _SQUADRON if kind in hosts else side.look), box.inset(7, 7)
        if box.width > 90:
            chip.text(str(count), box.inset(7, 0).last(34), LABEL, TEXT, Align.CENTRE)
            room = room.before(36)
        chip.icon(_ICONS[kind], room, side.icon)


def _base_sample(panel: Panel, box: Box) -> None:
    for side, half in zip(_SIDES.values(), box.columns(len(_SIDES)), strict=True):
        panel.plate(half.centred(24, 24), Look(side.icon, PAGE, side.look.radius))


def _count_sample(panel: Panel, box: Box) -> None:
    panel.text("6", box, LABEL, TEXT, Align.CENTRE)


def _key(sheet: Sheet, plot: Plot) -> None:
    entries = [icon_entry(icon, MUTED, _MEANINGS.get(duty, duty.value)) for duty, icon in _ICONS.items()]
    entries += [plate_entry(_SQUADRON, "you"), plate_entry(HOSTILE.look, "Soviet")]
    entries += [arrow_entry(GOOD, "convoy route")] * bool(plot.route)
    entries += [Entry(_base_sample, "base"), Entry(_count_sample, "ships in a force")]
    entries += [arrow_entry(FOE, "raid massing")] * bool(plot.raid) + [plate_entry(_ICE, "ice")] * bool(plot.ice)
    entries += [arrow_entry(FRIEND, "to station", dashed=False)] * _steaming(plot)
    key(sheet, entries + [arrow_entry(GOLD, "mission")] * bool(plot.mission))


def _front(sheet: Sheet, card: NorthAtlantic, plot: Plot) -> None:
    holdings = {holding.base: holding for holding in plot.holdings}
    for base, box in zip(_FRONT, sheet.band(166).columns(len(_FRONT), gap=12), strict=True):
        holding = holdings[base]
        tile, room = sheet.plate(box, CARD), box.inset(16, 12)
        tile.text(f"{base.label}: {holding.holder.label}", room.row(0, 38), STRONG, _SIDES[holding.holder].icon)
        troops = (
            f"{holding.troops} against {holding.invaders} invading" if holding.invaders else companies(holding.troops)
        )
        tile.text(troops, room.row(38, 34), BODY, BAD if holding.invaders else TEXT)
        short = holding.holder is Side.NATO and holding.supplies < card.victory.least_supplies
        tile.text(f"{supplies(holding.supplies)}{', short' * short}", room.row(72, 34), BODY, BAD if short else TEXT)
        tile.text(f"{holding.aircraft} aircraft{'' if holding.open else ', closed'}", room.row(106, 34), BODY, MUTED)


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
