"""The picture that ends a campaign: how it went, and who flew it."""

from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

from images.hornet.debrief import log_in_words, mission_log
from images.hornet.ladder import campaign_ladder
from images.hornet.squadron_chart import aviator_name, roll_of_honour
from images.kit.counters import CARD, Figure, caption, figures, paragraph
from images.kit.drawing import Drawing, Tone, disc, rect
from images.kit.encoding import alt_text, png
from images.kit.geometry import Box
from images.kit.hardware import CARRIER, HORNET
from images.kit.lettering import BANNER, BODY, HEADING, SMALL, STRONG, figure, legible, wrap
from images.kit.palette import BAD, FAINT, FAR_SEA, FOE, FRIEND, GOLD, GOOD, LINE, MUTED, PAGE, PANEL, SEA, TEXT, Colour
from images.kit.sheet import WIDTH, Align, Look, Panel, Sheet
from images.kit.symbols import CLOUD, MEDAL
from rules.core.prose import counted
from rules.hornet.log import CampaignLog
from rules.hornet.squadron import Career, Squadron
from rules.hornet.terms import MissionType

_LOW_SUN = Drawing.of(
    disc(0, 0, 50), *(rect(-50, top, 100, gap, Tone.CLEAR) for top, gap in ((2, 1.2), (10, 2), (18, 2.8), (26, 24)))
)
_DISTINCTIONS = (
    ("Top gun", "kills", "kill"),
    ("Top striker", "target_hits", "hit"),
    ("Most flown", "missions", "mission"),
)


class Honour(NamedTuple):
    title: str
    career: Career
    record: str


def closing_picture(log: CampaignLog, squadron: Squadron, earlier: Sequence[CampaignLog]) -> bytes:
    return png(closing_sheet(log, squadron, earlier))


def closing_sheet(log: CampaignLog, squadron: Squadron, earlier: Sequence[CampaignLog]) -> Sheet:
    sheet = Sheet()
    _homecoming(sheet, log, squadron)
    if reason := wrap(legible(log.relieved or ""), BODY, WIDTH - 80, most_lines=3):
        panel = sheet.plate(sheet.band(28 + 38 * len(reason)), CARD)
        paragraph(panel, reason, panel.box.inset(24, 0).row(14, 38), BODY, BAD)
    figures(sheet, _totals(log))
    _honours(sheet, squadron)
    mission_log(sheet, log)
    campaign_ladder(sheet, log)
    roll_of_honour(sheet, squadron)
    _tour(sheet, log, earlier)
    return sheet


def _outcome(log: CampaignLog) -> str:
    return legible(log.outcome or "", "Campaign won" if log.won else "Campaign over")


def _homecoming(sheet: Sheet, log: CampaignLog, squadron: Squadron) -> None:
    """The carrier under a rising sun, or under cloud. The flypast leaves a gap if anyone was lost."""
    panel = sheet.plate(sheet.band(500), Look(SEA if log.won else PANEL, radius=20))
    box = panel.box
    room = box.inset(30, 20)
    panel.text(_outcome(log), room.row(0, 92), BANNER, GOLD if log.won else TEXT, Align.CENTRE)
    names = " · ".join(filter(None, (legible(squadron.name), legible(log.name), legible(log.carrier))))
    panel.text(names, room.row(94, 40), STRONG, TEXT if log.won else MUTED, Align.CENTRE)
    horizon = box.top + 420
    panel.decorate(_LOW_SUN, Box.at(box.left + 640, horizon - 243, 320, 320), FOE if log.won else LINE)
    _sea(panel, box._replace(top=horizon), FOE if log.won else LINE)
    for left, top, width in ((1000, 190, 130), (520, 176, 100)):
        panel.decorate(CLOUD, Box.at(box.left + left, box.top + top, width, 60), LINE)
    panel.decorate(CARRIER, Box.at(box.left + 430, horizon - 138, 660, 160), PAGE)
    flypast = [(300, 250), (200, 196), (200, 304), (100, 358)]
    if any(career.lost for career in squadron.aviators):
        del flypast[2]
    for left, top in flypast:
        panel.icon(HORNET, Box.at(box.left + left - 40, box.top + top - 20, 96, 68), FRIEND if log.won else FAINT)


def _sea(panel: Panel, box: Box, glint: Colour) -> None:
    panel.wash(box, Look(FAR_SEA, radius=20))
    panel.wash(box.row(0, 24), Look(FAR_SEA))
    for depth, width in ((32, 260), (46, 170), (60, 90)):
        panel.wash(box.column(640, 320).row(depth, 5).centred(width, 5), Look(glint, radius=2))


def _totals(log: CampaignLog) -> list[Figure]:
    entries = log.entries
    strikes = [entry for entry in entries if entry.type is MissionType.STRIKE]
    destroyed = sum(entry.hits >= entry.hits_needed for entry in strikes)
    return [
        Figure(figure(log.points), f"{log.unit}s"),
        Figure(f"{destroyed} of {len(strikes)}", "Targets destroyed"),
        Figure(str(sum(entry.kills for entry in entries)), "air kills"),
        Figure(str(sum(entry.hornets_lost for entry in entries)), "Hornets lost"),
        Figure(str(sum(entry.aviators_lost for entry in entries)), "aviators lost"),
    ]


def _honoured(squadron: Squadron) -> list[Honour]:
    honours = []
    for title, record, noun in _DISTINCTIONS:
        best = max(squadron.aviators, key=attrgetter(record))
        if count := getattr(best, record):
            honours.append(Honour(title, best, counted(count, noun)))
    return honours


def _honours(sheet: Sheet, squadron: Squadron) -> None:
    honours = _honoured(squadron)
    if not honours:
        return
    for honour, box in zip(honours, sheet.band(136).columns(len(honours), 12), strict=True):
        panel = sheet.plate(box, CARD)
        room = box.inset(24, 14)
        panel.icon(MEDAL, room.column(0, 64), GOLD)
        words = room.after(84)
        panel.text(honour.title.upper(), words.row(0, 32), SMALL, GOLD)
        panel.text(aviator_name(squadron, honour.career), words.row(32, 44), HEADING)
        panel.text(honour.record, words.row(76, 32), SMALL, MUTED)


def _tour(sheet: Sheet, log: CampaignLog, earlier: Sequence[CampaignLog]) -> None:
    if not earlier:
        return
    campaigns = [*earlier, log]
    panel = sheet.plate(sheet.band(74 + 44 * len(campaigns)), CARD)
    room = panel.box.inset(24, 14)
    caption(panel, "Tour of Duty", room.row(0, 40))
    for place, campaign in enumerate(campaigns):
        name, outcome, points = room.row(46 + 44 * place, 44).split((500, 400, 200), gap=10)
        panel.text(legible(campaign.name, f"Campaign {place + 1}"), name, STRONG)
        panel.text(_outcome(campaign), outcome, STRONG, GOOD if campaign.won else BAD)
        panel.text(counted(campaign.points, "point"), points, BODY, TEXT, Align.RIGHT)


def closing_picture_alt(log: CampaignLog, squadron: Squadron, earlier: Sequence[CampaignLog]) -> str:
    lost = ", ".join(f"{career.call_sign} ({career.lost.value})" for career in squadron.aviators if career.lost)
    return alt_text(
        [
            f"{squadron.name} in {log.name}: {log.outcome or _outcome(log)}",
            (log.relieved or "").rstrip(". "),
            ", ".join(f"{total.meaning}: {total.value}" for total in _totals(log)),
            *(f"{honour.title}: {honour.career.call_sign}, {honour.record}" for honour in _honoured(squadron)),
            lost and f"Did not come home: {lost}",
            *(f"Earlier, {campaign.name}: {campaign.outcome}" for campaign in earlier),
            log_in_words(log),
        ]
    )
