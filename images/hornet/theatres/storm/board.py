"""The Desert Storm map: every site, its counters, and the route to the one chosen."""

from collections.abc import Sequence
from math import dist

from images.hornet.squadron import standing
from images.hornet.theatres.atlas import FreeSpace, ground
from images.hornet.theatres.storm.geography import ATLAS, GROUND, NAMES
from images.kit.counters import CARD, FRIENDLY, HOSTILE, HOSTILE_GONE, Tag, pill
from images.kit.encoding import alt_text, png
from images.kit.geometry import Box, Point
from images.kit.hardware import CARRIER
from images.kit.lettering import LABEL, SMALL, legible, width_of
from images.kit.paint import along
from images.kit.palette import BAD, FAR_LAND, FOE, FRIEND, GOLD, GOOD, MUTED, PAGE, SAND, VIOLET
from images.kit.progress import campaign_heading
from images.kit.sheet import Align, Layer, Look, Region, Sheet
from rules.core.prose import counted, signed
from rules.hornet.model.campaign_views import LogView
from rules.hornet.theatres.storm.board import BoardView
from rules.hornet.theatres.storm.cards import Role, StormCard
from rules.hornet.theatres.storm.decisions import counters_on
from rules.hornet.theatres.storm.missions import target_at

_MAX_PLATE = 360
_PAD = 10
_LINE = 44
_PILL = 52
_DOT = 13

_TARGET = Tag("TARGET", SAND)
_HIGH_PROFILE = Tag("HIGH PROFILE", GOLD)
_HUSSEIN = Tag("HUSSEIN", VIOLET)


def storm_map(card: StormCard, board: BoardView, log: LogView) -> bytes:
    return png(storm_sheet(card, board, log))


def storm_sheet(card: StormCard, board: BoardView, log: LogView) -> Sheet:
    sheet = Sheet()
    campaign_heading(sheet, legible(card.name, "Desert Storm"), standing(log))
    chart = sheet.plate(sheet.band(ATLAS.height), Look(FAR_LAND), Layer.GROUND)
    ground(chart, GROUND)
    space = FreeSpace(chart.box)
    dots = {key: ATLAS.point(chart.box, site.at.east, site.at.north) for key, site in card.sites.items()}
    for x, y in dots.values():
        # With room for the head of the route's arrow.
        space.reserve(Box(x, y, x, y).inset(-2 * _DOT, -2 * _DOT))
    carrier = _carrier(chart, card, space)
    lines = [(dot, _site(chart, card, board, key, space, dot).centre) for key, dot in dots.items()]
    if board.chosen:
        tip = dots[board.chosen]
        chart.arrow(carrier.edge_toward(tip), tip, FRIEND, width=10)
        lines.append((carrier.centre, tip))
    _countries(chart, space, lines)
    _key(sheet, card, board)
    return sheet


def _carrier(chart: Region, card: StormCard, space: FreeSpace) -> Box:
    name = legible(card.carrier).removeprefix("USS ")
    width = min(max(width_of(name, LABEL), 150) + 2 * _PAD, _MAX_PLATE)
    box = space.take(ATLAS.box(chart.box, card.station.east, card.station.north, width, 104))
    plate, room = chart.plate(box, FRIENDLY.look), box.inset(_PAD, 8)
    plate.icon(CARRIER, room.row(0, 42), FRIEND)
    plate.text(name, room.row(44, _LINE), LABEL, align=Align.CENTRE)
    return box


def _countries(chart: Region, space: FreeSpace, lines: Sequence[tuple[Point, Point]]) -> None:
    """Draws each country's name, if no plate or line is in the way."""
    for start, end in lines:
        for step in range(0, int(dist(start, end)), 10):
            x, y = map(round, along(start, end, step))
            space.reserve(Box(x, y, x, y))
    for name, place in NAMES.items():
        if space.holds(box := ATLAS.box(chart.box, *place, width_of(name, SMALL), _LINE)):
            chart.text(name, box, SMALL, MUTED)


def _counters(card: StormCard, board: BoardView, key: str) -> list[Tag]:
    tags = [_TARGET] * (card.sites[key].role is Role.ARMY)
    if key in board.arming:
        held = board.arming[key]
        tags.append(Tag(f"ARMING {held}/{card.arming.launch}", BAD if held + 1 == card.arming.launch else MUTED))
    return tags + [_HIGH_PROFILE] * (key == board.high_profile) + [_HUSSEIN] * (key == board.hussein)


def _site(chart: Region, card: StormCard, board: BoardView, key: str, space: FreeSpace, dot: tuple[int, int]) -> Box:
    """Draws a site's plate, and returns its box."""
    site, target, gone = card.sites[key], target_at(card, board, key), key in board.destroyed
    side, tags = (HOSTILE_GONE, []) if gone else (HOSTILE, _counters(card, board, key))
    look = side.look._replace(edge=FRIEND, thickness=6) if key == board.chosen else side.look
    name, job = legible(target.name, key), counted(target.hits, "hit") if target.hits else "sweep"
    words, ink = ("Destroyed", GOOD) if gone else (f"{site.range.label}, {job}", MUTED)
    widths = [width_of(name, LABEL), width_of(words, SMALL), *(width_of(tag.words, LABEL) + 24 for tag in tags)]
    size = min(max(widths) + 2 * _PAD, _MAX_PLATE), 16 + 2 * _LINE + _PILL * len(tags)
    box = space.take(ATLAS.box(chart.box, site.label.east, site.label.north, *size))
    chart.rule(dot, box.centre, side.icon, 4)
    chart.wash(Box(*dot, *dot).inset(-_DOT, -_DOT), Look(side.icon, PAGE), Layer.TRAILS)
    plate, room = chart.plate(box, look), box.inset(_PAD, 8)
    plate.text(name, room.row(0, _LINE), LABEL, side.name, Align.CENTRE)
    plate.text(words, room.row(_LINE, _LINE), SMALL, FOE if key in board.damage and not gone else ink, Align.CENTRE)
    for place, tag in enumerate(tags):
        pill(plate, tag, room.row(2 * _LINE + _PILL * place, _PILL), Align.CENTRE)
    return box


def _key(sheet: Sheet, card: StormCard, board: BoardView) -> None:
    profile = card.high_profile
    hussein = f"{signed(card.hussein.gain)} if destroying his site cuts him off"
    meanings = (
        (_TARGET, f"{signed(-card.target.cost)} for each left at the ground war"),
        (Tag("ARMING", BAD), f"{signed(-card.arming.cost)} each time a site reaches {card.arming.launch} and fires"),
        (_HIGH_PROFILE, f"{signed(profile.gain)} if destroyed with no loss, {signed(-profile.cost)} for failing"),
        (_HUSSEIN, "Cut off, so Arming is slower" if board.cut_off else hussein),
    )
    panel = sheet.plate(sheet.band(20 + _PILL * len(meanings)), CARD)
    for place, (tag, meaning) in enumerate(meanings):
        row = panel.box.inset(16, 10).row(_PILL * place, _PILL)
        pill(panel, tag, row.column(0, 290))
        panel.text(meaning, row.after(306), SMALL, MUTED)


def storm_map_alt(card: StormCard, board: BoardView, log: LogView) -> str:
    facts = [f"Map of Iraq and Kuwait: {standing(log)}"]
    facts += [f"The squadron flies to {card.sites[board.chosen].target.name}"] if board.chosen else []
    for key in board.standing(card):
        site = card.sites[key]
        facts.append(", ".join([f"{site.target.name}: {site.range} range", *counters_on(card, board, key)]))
    ruins = ", ".join(card.sites[key].target.name for key in board.destroyed)
    return alt_text([*facts, f"Destroyed: {ruins or 'none'}"])
