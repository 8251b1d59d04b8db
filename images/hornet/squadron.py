"""The squadron board: every aviator and every airframe."""

from collections.abc import Iterator

from images.kit.closing import plaques
from images.kit.counters import CARD, Tag, caption, pill
from images.kit.drawing import Facing
from images.kit.encoding import alt_text, png
from images.kit.geometry import Box, Shelves
from images.kit.hardware import HORNET
from images.kit.lettering import BODY, HEADING, LABEL, LINE_HEIGHT, SMALL, STRONG, legible
from images.kit.palette import BAD, FOE, FRIEND, GOLD, GOOD, LINE, MUTED, PAGE, RAISED, TEXT
from images.kit.progress import campaign_heading
from images.kit.sheet import Align, Look, Region, Sheet
from images.kit.symbols import STAR
from rules.core.prose import counted, signed
from rules.hornet.model.campaign_views import CareerView, JetView, LogView, SquadronView

_ROW = 54
_COLUMNS = {"": 264, "Status": 228, "Style": 184, "Air": 116, "Ground": 136, "Cool": 98, "Kills": 94}


def aviator_name(squadron: SquadronView, career: CareerView) -> str:
    """His call sign, or his place on the roll if the font cannot draw it."""
    return legible(career.call_sign) or f"Aviator {squadron.aviators.index(career) + 1}"


def standing(log: LogView) -> str:
    return f"{len(log.entries)} of {counted(log.missions, 'mission')} flown · {counted(log.points, 'point')}"


def squadron_board(squadron: SquadronView, log: LogView) -> bytes:
    return png(squadron_sheet(squadron, log))


def squadron_sheet(squadron: SquadronView, log: LogView) -> Sheet:
    sheet = Sheet()
    subtitle = " · ".join(filter(None, (legible(log.name), standing(log))))
    campaign_heading(sheet, legible(squadron.name, "The squadron"), subtitle)
    _roster(sheet, squadron)
    roll_of_honour(sheet, squadron)
    _flight_deck(sheet, squadron)
    return sheet


def _status(career: CareerView) -> Tag:
    if career.lost:
        return Tag(career.lost.label, BAD)
    if career.grounded:
        return Tag(f"Grounded {career.grounded}", BAD)
    if career.shaken:
        return Tag("Shaken", FOE)
    return Tag(f"{career.in_a_row} in a row", GOLD) if career.in_a_row > 1 else Tag("Ready", GOOD)


def _roster(sheet: Sheet, squadron: SquadronView) -> None:
    serving = squadron.serving
    panel = sheet.plate(sheet.band(66 + _ROW * len(serving) + 66), CARD)
    room = panel.box.inset(24, 0)
    widths = list(_COLUMNS.values())
    corner, *heads = room.row(14, 46).split(widths)
    caption(panel, "Aviators", corner)
    for place, (head, box) in enumerate(zip(list(_COLUMNS)[1:], heads, strict=True)):
        panel.text(head, box, SMALL, MUTED, Align.LEFT if place < 2 else Align.CENTRE)
    for place, career in enumerate(serving):
        row = room.row(66 + _ROW * place, _ROW)
        if place % 2 == 0:
            panel.wash(row.inset(-12, 0), Look(RAISED, radius=10))
        _aviator(panel, aviator_name(squadron, career), career, row.split(widths))
    note = room.row(room.height - 56, LINE_HEIGHT)
    panel.icon(STAR, note.column(0, 30), GOLD)
    panel.text("Earned skill · Shaken fly worse · Missions in a row are tiring", note.after(40), SMALL, MUTED)


def _aviator(panel: Region, name: str, career: CareerView, cells: list[Box]) -> None:
    call_sign, status, style, air, ground, cool, kills = cells
    ink = TEXT if career.fit else MUTED
    panel.text(name, call_sign.before(10), STRONG, ink)
    tag = _status(career)
    if career.fit and not career.shaken:
        panel.text(tag.words, status, LABEL, tag.colour)
    else:
        pill(panel, tag, status.before(10), Align.LEFT)
    panel.text(career.style.label, style, SMALL, ink)
    for cell, skill, marker in ((air, career.air, career.air_marker), (ground, career.ground, career.ground_marker)):
        value = panel.text(signed(skill), cell.centred(60, _ROW), STRONG, GOLD if marker else ink, Align.CENTRE)
        for star in range(min(marker, 2)):
            panel.icon(STAR, Box.at(value.right + 3, cell.top + 3 + 24 * star, 24, 24), GOLD)
    panel.text(signed(career.cool), cool, STRONG, ink, Align.CENTRE)
    panel.text(str(career.kills or "–"), kills, BODY, ink if career.kills else MUTED, Align.CENTRE)


def roll_of_honour(sheet: Sheet, squadron: SquadronView) -> None:
    lost = [career for career in squadron.aviators if career.lost]
    plaques(sheet, "Did not come home", [(aviator_name(squadron, career), _status(career).words) for career in lost])


def _jet_status(jet: JetView) -> Tag:
    if jet.lost:
        return Tag("Lost", BAD)
    if jet.out_for:
        return Tag("In repair", FOE)
    return Tag(f"{jet.in_a_row} in a row", GOLD) if jet.in_a_row > 1 else Tag("Ready", GOOD)


def _flight_deck(sheet: Sheet, squadron: SquadronView) -> None:
    shelves = Shelves([114] * len(squadron.jets), 182, 6)
    panel = sheet.plate(sheet.band(68 + shelves.height + 18), CARD)
    top_line = panel.box.inset(24, 0).row(14, 46)
    caption(panel, "Flight deck", top_line)
    panel.text(_readiness(squadron), top_line, SMALL, MUTED, Align.RIGHT)
    for jet, box in zip(squadron.jets, shelves.boxes(panel.box.centre[0], panel.box.top + 68), strict=True):
        spot = panel.plate(box, Look(RAISED if jet.ready else PAGE, radius=14))
        room = box.inset(10, 8)
        spot.icon(HORNET, room.row(0, 56).column(8, 48), FRIEND if jet.ready else LINE, Facing.UP)
        spot.text(str(jet.number), room.row(0, 56).after(68), HEADING, TEXT if jet.ready else MUTED)
        tag = _jet_status(jet)
        spot.text(tag.words, room.row(56, LINE_HEIGHT), LABEL, tag.colour, Align.CENTRE)


def _readiness(squadron: SquadronView) -> str:
    return f"{sum(jet.ready for jet in squadron.jets)} of {len(squadron.jets)} Hornets ready"


def squadron_board_alt(squadron: SquadronView, log: LogView) -> str:
    return alt_text([f"Squadron board of {squadron.name}", standing(log), *_facts(squadron)])


def _facts(squadron: SquadronView) -> Iterator[str]:
    yield _readiness(squadron)
    yield ", ".join(f"{jet.number} {_jet_status(jet).words.lower()}" for jet in squadron.jets if not jet.ready)
    groups: dict[str, list[str]] = {}
    for career in squadron.aviators:
        ratings = "" if career.lost else f" {signed(career.air)}/{signed(career.ground)}/{signed(career.cool)}"
        kills = f" ({counted(career.kills, 'kill')})" if career.kills else ""
        status = "Ready" if career.fit and not career.shaken else _status(career).words
        groups.setdefault(status, []).append(f"{career.call_sign}{ratings}{kills}")
    yield "Ratings are air/ground/Cool"
    for status, names in groups.items():
        yield f"{status}: {', '.join(names)}"
