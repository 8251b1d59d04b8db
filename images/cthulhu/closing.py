"""The picture that ends a campaign: its grade, every day of it, and what it did to those who flew."""

from images.cthulhu.emblems import EMBLEMS
from images.cthulhu.squadron_chart import lettered, the_lost
from images.kit.closing import Honour, Service, homecoming, honoured, medals
from images.kit.counters import CARD, Figure, caption, figures
from images.kit.encoding import alt_text, png
from images.kit.geometry import Box
from images.kit.lettering import BODY, SMALL, STRONG, figure, legible
from images.kit.palette import BAD, FAINT, GOOD, MUTED, RAISED, SAND, TEXT, VIOLET
from images.kit.progress import ladder
from images.kit.sheet import Align, Look, Panel, Sheet
from rules.core.prose import signed
from rules.cthulhu.model.cards import Emblem
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.log import CampaignLog, LogEntry
from rules.cthulhu.model.scene import Board
from rules.cthulhu.model.vocabulary import Fate
from rules.cthulhu.model.wording import progress, verdict

_ROW = 52
_COLUMNS = (60, 96, 420, 264, 90, 90, 100)
_HEADS = ("Result", "Kills", "Lost", "VP")


def closing_picture(content: Content, board: Board) -> bytes:
    return png(closing_sheet(content, board))


def closing_sheet(content: Content, board: Board) -> Sheet:
    sheet, log = Sheet(), board.log
    homecoming(
        sheet,
        legible(verdict(log), "Campaign over"),
        (board.squadron, log.name),
        won=log.won,
        anyone_lost=any(pilot.fate in (Fate.MISSING, Fate.INSANE) for pilot in board.pilots),
        looming=EMBLEMS[Emblem.HORROR] if log.overrun else None,
    )
    figures(sheet, _totals(content, board))
    medals(sheet, honours(board))
    _player_log(sheet, content, log)
    # Overlords decide the grade whatever the points have reached.
    if not log.overrun:
        ladder(sheet, log.ladder, log.points, "")
    the_lost(sheet, board)
    return sheet


def honours(board: Board) -> list[Honour]:
    return honoured(
        [Service(one.name, lettered(board, one), one.kills, one.hits, one.missions) for one in board.pilots]
    )


def _totals(content: Content, board: Board) -> list[Figure]:
    missions = [entry for entry in board.log.entries if entry.target_id]
    destroyed = [content.targets[entry.target_id] for entry in missions if entry.destroyed]
    return [
        Figure(figure(board.log.points), "Victory Points"),
        Figure(f"{len(destroyed)} of {len(missions)}", "Targets destroyed"),
        Figure(str(sum(target.overlord for target in destroyed)), "Overlords slain"),
        Figure(str(sum(entry.aircraft_lost for entry in missions)), "Aircraft lost"),
        Figure(str(sum(pilot.fate is Fate.INSANE for pilot in board.pilots)), "Minds lost"),
    ]


def _player_log(sheet: Sheet, content: Content, log: CampaignLog) -> None:
    panel = sheet.plate(sheet.band(76 + _ROW * len(log.entries)), CARD)
    room = panel.box.inset(24, 0)
    heads = room.row(14, 40).split(_COLUMNS)
    caption(panel, "Day by day", Box.around(heads[:3]))
    for head, box in zip(_HEADS, heads[3:], strict=True):
        panel.text(head, box, SMALL, MUTED, Align.CENTRE)
    for place, entry in enumerate(log.entries):
        row = room.row(62 + _ROW * place, _ROW)
        if place % 2 == 0:
            panel.wash(row.inset(-12, 0), Look(RAISED, radius=10))
        _entry(panel, content, entry, row)


def _entry(panel: Panel, content: Content, entry: LogEntry, row: Box) -> None:
    day, emblem, name, result, kills, lost, points = row.split(_COLUMNS)
    panel.text(str(entry.day), day, STRONG, MUTED)
    if not entry.target_id:
        panel.text("A day off", name, BODY, FAINT)
        return
    target = content.targets[entry.target_id]
    panel.icon(EMBLEMS[target.emblem], emblem.inset(0, 6).before(12), VIOLET if target.overlord else SAND)
    panel.text(legible(target.name, f"Target {entry.target_id}"), name, STRONG)
    outcome = progress(entry.objective, entry.hits, entry.hits_needed)
    panel.text(outcome, result, SMALL, GOOD if entry.destroyed else TEXT, Align.CENTRE)
    panel.text(str(entry.kills or "–"), kills, BODY, TEXT if entry.kills else FAINT, Align.CENTRE)
    panel.text(str(entry.aircraft_lost or "–"), lost, BODY, BAD if entry.aircraft_lost else FAINT, Align.CENTRE)
    ink = GOOD if entry.points > 0 else BAD if entry.points < 0 else MUTED
    panel.text(signed(entry.points), points, STRONG, ink, Align.CENTRE)


def closing_picture_alt(content: Content, board: Board) -> str:
    log = board.log
    lost = ", ".join(f"{pilot.name} ({pilot.fate})" for pilot in board.pilots if pilot.fate is not Fate.SERVING)
    return alt_text(
        [
            f"{board.squadron} in {log.name}: {verdict(log)}",
            ", ".join(f"{total.meaning}: {total.value}" for total in _totals(content, board)),
            *map(str, honours(board)),
            lost and f"Lost: {lost}",
            *(f"Day {entry.day}: {entry.target or 'a day off'}, {signed(entry.points)} VP" for entry in log.entries),
        ]
    )
