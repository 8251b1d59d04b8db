"""The picture that ends a campaign: how it went, and who flew it."""

from collections.abc import Sequence

from images.hornet.ladder import campaign_ladder
from images.hornet.scoring import log_in_words
from images.hornet.squadron import aviator_name, roll_of_honour
from images.kit.closing import Honour, Service, homecoming, honoured, medals
from images.kit.counters import CARD, Figure, caption, figures, paragraph
from images.kit.encoding import alt_text, png
from images.kit.lettering import BODY, STRONG, legible, wrap
from images.kit.palette import BAD, GOOD, TEXT
from images.kit.sheet import WIDTH, Align, Sheet
from rules.core.prose import counted
from rules.hornet.model.campaign_views import LogView, SquadronView
from rules.hornet.model.vocabulary import MissionType


def closing_picture(log: LogView, squadron: SquadronView, earlier: Sequence[LogView]) -> bytes:
    return png(closing_sheet(log, squadron, earlier))


def closing_sheet(log: LogView, squadron: SquadronView, earlier: Sequence[LogView]) -> Sheet:
    sheet = Sheet()
    anyone_lost = any(career.lost for career in squadron.aviators)
    homecoming(sheet, _outcome(log), (squadron.name, log.name, log.carrier), won=log.won, anyone_lost=anyone_lost)
    if reason := wrap(legible(log.relieved or ""), BODY, WIDTH - 80, most_lines=5):
        panel = sheet.plate(sheet.band(28 + 48 * len(reason)), CARD)
        paragraph(panel, reason, panel.box.inset(24, 0).row(14, 48), BODY, BAD)
    figures(sheet, _totals(log))
    medals(sheet, honours(squadron))
    campaign_ladder(sheet, log)
    roll_of_honour(sheet, squadron)
    _tour(sheet, log, earlier)
    return sheet


def _outcome(log: LogView) -> str:
    return legible(log.outcome or "", "Campaign won" if log.won else "Campaign over")


def _totals(log: LogView) -> list[Figure]:
    entries = log.entries
    strikes = [entry for entry in entries if entry.type is MissionType.STRIKE]
    destroyed = sum(entry.hits >= entry.hits_needed for entry in strikes)
    return [
        Figure(f"{destroyed} of {len(strikes)}", "Targets destroyed"),
        _count(sum(entry.kills for entry in entries), "air kill{s}"),
        _count(sum(entry.hornets_lost for entry in entries), "Hornet{s} lost"),
        _count(sum(entry.aviators_lost for entry in entries), "aviator{s} lost"),
    ]


def _count(count: int, meaning: str) -> Figure:
    return Figure(str(count), meaning.format(s="s" * (count != 1)))


def honours(squadron: SquadronView) -> list[Honour]:
    services = [
        Service(career.call_sign, aviator_name(squadron, career), career.kills, career.target_hits, career.missions)
        for career in squadron.aviators
    ]
    return honoured(services)


def _tour(sheet: Sheet, log: LogView, earlier: Sequence[LogView]) -> None:
    if not earlier:
        return
    campaigns = [*earlier, log]
    panel = sheet.plate(sheet.band(80 + 52 * len(campaigns)), CARD)
    room = panel.box.inset(24, 14)
    caption(panel, "Tour of Duty", room.row(0, 46))
    for place, campaign in enumerate(campaigns):
        name, outcome, points = room.row(52 + 52 * place, 52).split((500, 400, 200), gap=10)
        panel.text(legible(campaign.name, f"Campaign {place + 1}"), name, STRONG)
        panel.text(_outcome(campaign), outcome, STRONG, GOOD if campaign.won else BAD)
        panel.text(counted(campaign.points, "point"), points, BODY, TEXT, Align.RIGHT)


def closing_picture_alt(log: LogView, squadron: SquadronView, earlier: Sequence[LogView]) -> str:
    lost = ", ".join(f"{career.call_sign} ({career.lost.value})" for career in squadron.aviators if career.lost)
    return alt_text(
        [
            f"{squadron.name} in {log.name}: {log.outcome or _outcome(log)}",
            (log.relieved or "").rstrip(". "),
            counted(log.points, log.unit),
            ", ".join(f"{total.meaning}: {total.value}" for total in _totals(log)),
            *map(str, honours(squadron)),
            lost and f"Did not come home: {lost}",
            *(f"Earlier, {campaign.name}: {campaign.outcome}" for campaign in earlier),
            log_in_words(log),
        ]
    )
