"""The Desert Storm map: every site, its counters, and the route to the one chosen."""

from images.hornet.atlas import ground
from images.hornet.emblems import EMBLEMS
from images.hornet.iraq import ATLAS, GROUND, NAMES
from images.hornet.squadron_chart import standing
from images.kit.counters import CARD, FRIENDLY, HOSTILE, HOSTILE_GONE, Tag, pill
from images.kit.encoding import alt_text, png
from images.kit.geometry import Box
from images.kit.hardware import CARRIER
from images.kit.lettering import LABEL, SMALL, legible
from images.kit.palette import BAD, FAINT, FAR_LAND, FOE, FRIEND, GOLD, GOOD, MUTED, PAGE, SAND, VIOLET
from images.kit.progress import campaign_heading
from images.kit.sheet import Align, Layer, Look, Panel, Sheet
from rules.core.prose import counted, signed
from rules.hornet.model.log import CampaignLog
from rules.hornet.theatres.storm.board import Board
from rules.hornet.theatres.storm.cards import Role, StormCard
from rules.hornet.theatres.storm.decisions import counters_on
from rules.hornet.theatres.storm.missions import target_at

_PLATE = 244
_LINE = 30
_PILL = 38

_TARGET = Tag("TARGET", SAND)
_HIGH_PROFILE = Tag("HIGH PROFILE", GOLD)
_HUSSEIN = Tag("HUSSEIN", VIOLET)


def storm_map(card: StormCard, board: Board, log: CampaignLog) -> bytes:
    return png(storm_sheet(card, board, log))


def storm_sheet(card: StormCard, board: Board, log: CampaignLog) -> Sheet:
    sheet = Sheet()
    campaign_heading(sheet, legible(card.name, "Desert Storm"), standing(log))
    chart = sheet.plate(sheet.band(ATLAS.height), Look(FAR_LAND), Layer.GROUND)
    ground(chart, GROUND)
    for name, place in NAMES.items():
        chart.text(name, ATLAS.box(chart.box, *place, 220, _LINE), LABEL, MUTED, Align.CENTRE)
    carrier = chart.plate(ATLAS.box(chart.box, card.station.east, card.station.north, 170, 84), FRIENDLY.look)
    carrier.icon(CARRIER, carrier.box.inset(12, 8).row(0, 38), FRIEND)
    carrier.text(legible(card.carrier), carrier.box.inset(8, 8).row(40, _LINE), LABEL, align=Align.CENTRE)
    for key in card.sites:
        _site(chart, card, board, key)
    if board.chosen:
        at = card.sites[board.chosen].at
        tip = ATLAS.point(chart.box, at.east, at.north)
        chart.arrow(carrier.box.edge_toward(tip), tip, FRIEND, width=8)
    _key(sheet, card, board)
    return sheet


def _counters(card: StormCard, board: Board, key: str) -> list[Tag]:
    tags = [_TARGET] * (card.sites[key].role is Role.ARMY)
    if key in board.arming:
        held = board.arming[key]
        tags.append(Tag(f"ARMING {held}/{card.arming.launch}", BAD if held + 1 == card.arming.launch else MUTED))
    return tags + [_HIGH_PROFILE] * (key == board.high_profile) + [_HUSSEIN] * (key == board.hussein)


def _site(chart: Panel, card: StormCard, board: Board, key: str) -> None:
    site, target, gone = card.sites[key], target_at(card, board, key), key in board.destroyed
    side, tags = (HOSTILE_GONE, []) if gone else (HOSTILE, _counters(card, board, key))
    look = side.look._replace(edge=FRIEND, thickness=6) if key == board.chosen else side.look
    box = ATLAS.box(chart.box, site.label.east, site.label.north, _PLATE, 16 + 2 * _LINE + _PILL * len(tags))
    x, y = ATLAS.point(chart.box, site.at.east, site.at.north)
    chart.rule((x, y), box.centre, side.icon, 3)
    chart.wash(Box(x - 10, y - 10, x + 10, y + 10), Look(side.icon, PAGE), Layer.TRAILS)
    plate, room = chart.plate(box, look), box.inset(9, 8)
    plate.text(legible(target.name, key), room.row(0, _LINE), LABEL, side.name, Align.CENTRE)
    second = room.row(_LINE, _LINE)
    plate.icon(EMBLEMS[target.emblem], second.column(0, 52), FAINT if gone else SAND)
    job = counted(target.hits, "hit") if target.hits else "sweep"
    words, ink = ("Destroyed", GOOD) if gone else (f"{site.range.label}, {job}", MUTED)
    plate.text(words, second.after(58), SMALL, FOE if key in board.damage else ink, Align.CENTRE)
    for place, tag in enumerate(tags):
        pill(plate, tag, room.row(2 * _LINE + _PILL * place + 2, _PILL - 2), Align.CENTRE)


def _key(sheet: Sheet, card: StormCard, board: Board) -> None:
    profile = card.high_profile
    hussein = f"{signed(card.hussein.gain)} if destroying his site cuts him off"
    meanings = (
        (_TARGET, f"{signed(-card.target.cost)} for each that still stands when the ground war begins"),
        (Tag("ARMING", BAD), f"{signed(-card.arming.cost)} each time a site reaches {card.arming.launch} and fires"),
        (_HIGH_PROFILE, f"{signed(profile.gain)} for destroying it with no loss, {signed(-profile.cost)} for failing"),
        (_HUSSEIN, "Cut off from his forces, so Arming is slower" if board.cut_off else hussein),
    )
    panel = sheet.plate(sheet.band(20 + 42 * (1 + len(meanings))), CARD)
    first, *rows = (panel.box.inset(20, 10).row(42 * place, 42) for place in range(1 + len(meanings)))
    panel.text("Long, 7 hits", first.column(0, 230), SMALL, MUTED, Align.RIGHT)
    panel.text("The range from the carrier, and the hits that destroy it", first.after(250), SMALL, MUTED)
    for row, (tag, meaning) in zip(rows, meanings, strict=True):
        pill(panel, tag, row.column(0, 230))
        panel.text(meaning, row.after(250), SMALL, MUTED)


def storm_map_alt(card: StormCard, board: Board, log: CampaignLog) -> str:
    facts = [f"Map of Iraq and Kuwait: {standing(log)}"]
    facts += [f"The squadron flies to {card.sites[board.chosen].target.name}"] if board.chosen else []
    for key in board.standing(card):
        site = card.sites[key]
        facts.append(", ".join([f"{site.target.name}: {site.range} range", *counters_on(card, board, key)]))
    ruins = ", ".join(card.sites[key].target.name for key in board.destroyed)
    return alt_text([*facts, f"Destroyed: {ruins or 'none'}"])
