"""The debrief card: the last mission's score, the Mission Log, and the campaign's progress."""

from images.hornet.emblems import EMBLEMS
from images.hornet.ladder import campaign_ladder, ladder_facts
from images.kit.counters import CARD, caption, stars
from images.kit.encoding import alt_text, png
from images.kit.geometry import Box
from images.kit.lettering import BANNER, BODY, HEADING, LABEL, SMALL, STRONG, legible
from images.kit.palette import BAD, GOLD, GOOD, LINE, MUTED, RAISED, SAND, TEXT, Colour
from images.kit.progress import campaign_heading
from images.kit.sheet import Align, Look, Region, Sheet
from rules.core.prose import counted, signed
from rules.hornet.model.campaign_views import EntryView, LogView
from rules.hornet.model.vocabulary import MissionType

_ROW = 56
_AWARD = 50
_COLUMNS = (50, 84, 560, 180, 140, 106)
_HEADS = ("Result", "", "Points")


def debrief_card(log: LogView) -> bytes:
    return png(debrief_sheet(log))


def debrief_sheet(log: LogView) -> Sheet:
    sheet = Sheet()
    campaign = legible(log.name, "Campaign")
    if log.entries:
        last = log.entries[-1]
        campaign_heading(sheet, _target(last), f"Debrief · {campaign} · Mission {last.number} of {log.missions}")
        _score(sheet, last, log)
    else:
        campaign_heading(sheet, campaign, "No missions flown yet")
    _mission_log(sheet, log)
    campaign_ladder(sheet, log)
    return sheet


def _target(entry: EntryView) -> str:
    return legible(entry.target, entry.type.label)


def _ink(points: int) -> Colour:
    return GOOD if points > 0 else BAD if points < 0 else MUTED


def _score(sheet: Sheet, entry: EntryView, log: LogView) -> None:
    grades = len(log.ladder)
    lines = max(len(entry.awards), 1)
    panel = sheet.plate(sheet.band(346 + _AWARD * lines), CARD)
    room = panel.box.inset(24, 20)
    picture, verdict = room.row(0, 170).split((360, 730), gap=30)
    panel.icon(EMBLEMS[entry.emblem], picture, SAND)
    colour = GOOD if 2 * entry.grade > grades else GOLD if 2 * entry.grade == grades else BAD
    panel.text(legible(entry.success), verdict.row(0, 106), BANNER, colour, Align.CENTRE)
    stars(panel, verdict.row(110, 60).centred(280, 60), entry.grade, grades)

    for place, award in enumerate(entry.awards):
        _sum_line(panel, legible(award.reason, "A card"), award.points, room.row(186 + _AWARD * place, _AWARD))
    if not entry.awards:
        panel.text("Nothing scored" if entry.flight else "Not flown", room.row(186, _AWARD), BODY, MUTED)
    totals = room.row(186 + _AWARD * lines, 120)
    panel.wash(totals.row(4, 3), Look(LINE))
    _sum_line(panel, "Mission Points", entry.mission_points, totals.row(12, _AWARD))
    meaning, points = "Campaign Points earned", entry.campaign_points
    if not log.adds_up_missions:
        meaning, points = legible(f"{log.unit}s so far"), log.points
    earned = panel.text(signed(points), totals.row(64, 56), HEADING, GOLD, Align.RIGHT)
    panel.text(meaning, totals.row(64, 56).before(earned.width + 10), HEADING, GOLD)


def _sum_line(panel: Region, reason: str, points: int, row: Box) -> None:
    panel.text(reason, row.before(130), BODY)
    panel.text(signed(points), row.last(120), STRONG, _ink(points), Align.RIGHT)


def _mission_log(sheet: Sheet, log: LogView) -> None:
    if not log.entries:
        return
    panel = sheet.plate(sheet.band(66 + _ROW * len(log.entries) + 14), CARD)
    room = panel.box.inset(24, 0)
    heads = room.row(14, 46).split(_COLUMNS)
    caption(panel, "Mission Log", Box.around(heads[:3]))
    for head, box in zip(_HEADS if log.adds_up_missions else _HEADS[:1], heads[3:], strict=False):
        panel.text(head, box, SMALL, MUTED, Align.CENTRE)
    for place, entry in enumerate(log.entries):
        row = room.row(66 + _ROW * place, _ROW)
        if place % 2 == 0:
            panel.wash(row.inset(-12, 0), Look(RAISED, radius=10))
        number, emblem, target, result, success, points = row.split(_COLUMNS)
        panel.text(str(entry.number), number, STRONG, MUTED)
        panel.icon(EMBLEMS[entry.emblem], emblem.inset(0, 6).before(12), SAND)
        panel.text(_target(entry), target.before(8), LABEL)
        done = entry.flight and entry.hits >= entry.hits_needed
        panel.text(_result(entry), result, SMALL, GOOD if done else TEXT, Align.CENTRE)
        stars(panel, success.inset(4, 0), entry.grade, len(log.ladder))
        if log.adds_up_missions:
            panel.text(signed(entry.campaign_points), points, STRONG, _ink(entry.campaign_points), Align.CENTRE)


def _result(entry: EntryView) -> str:
    if not entry.flight:
        return "–"
    return f"{entry.hits}/{entry.hits_needed} {'hits' if entry.type is MissionType.STRIKE else 'out'}"


def log_in_words(log: LogView) -> str:
    lines = [
        f"{entry.number} {entry.target}, {entry.success}" + f" {signed(entry.campaign_points)}" * log.adds_up_missions
        for entry in log.entries
    ]
    return f"Mission Log: {'; '.join(lines) or 'empty'}"


def debrief_card_alt(log: LogView) -> str:
    facts = []
    for last in log.entries[-1:]:
        facts = [
            f"Debrief of mission {last.number}, {last.target}: {last.success}",
            ", ".join(f"{award.reason} {signed(award.points)}" for award in last.awards),
            counted(last.mission_points, "Mission Point")
            + f", for {counted(last.campaign_points, 'Campaign Point')}" * log.adds_up_missions,
        ]
    return alt_text([*facts, *ladder_facts(log), log_in_words(log)])
