"""The picture that ends a campaign: its grade, the Player Log, the honours and the losses."""

from images.cthulhu.emblems import EMBLEMS
from images.cthulhu.squadron import lettered, the_lost
from images.kit.closing import Honour, Service, homecoming, honoured, medals
from images.kit.counters import CARD, Figure, caption, figures
from images.kit.encoding import alt_text, png
from images.kit.geometry import Box, Shelves
from images.kit.lettering import LABEL, SMALL, figure, legible
from images.kit.palette import BAD, FOE, GOOD, MUTED, PAGE, RAISED, SAND, VIOLET
from images.kit.sheet import Align, Look, Region, Sheet
from images.kit.symbols import FLAME
from rules.core.prose import signed
from rules.cthulhu.model.cards import Emblem
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.scene import Board, EntryView, LogView
from rules.cthulhu.model.vocabulary import Fate
from rules.cthulhu.model.wording import verdict

_TILE = 116
_ACROSS = 7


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
    totals = _totals(content, board)
    figures(sheet, totals[:2])
    figures(sheet, totals[2:])
    medals(sheet, honours(board))
    _player_log(sheet, content, log)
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


def _player_log(sheet: Sheet, content: Content, log: LogView) -> None:
    """A tile for each mission or day off, with its Victory Points."""
    if not log.entries:
        return
    shelves = Shelves([_TILE] * len(log.entries), 154, _ACROSS)
    panel = sheet.plate(sheet.band(70 + shelves.height + 18), CARD)
    caption(panel, "Mission by mission", panel.box.inset(24, 0).row(10, 52))
    for entry, box in zip(log.entries, shelves.boxes(panel.box.centre[0], panel.box.top + 70), strict=True):
        _entry(panel, content, entry, box)


def _entry(panel: Region, content: Content, entry: EntryView, box: Box) -> None:
    tile, room = panel.plate(box, Look(RAISED if entry.target_id else PAGE, radius=10)), box.inset(8, 6)
    if not entry.target_id:
        tile.text("Day off", room, SMALL, MUTED, Align.CENTRE)
        return
    target = content.targets[entry.target_id]
    drawn = tile.icon(EMBLEMS[target.emblem], room.row(2, 56), VIOLET if target.overlord else SAND)
    if entry.destroyed:
        tile.decorate(FLAME, Box.at(drawn.right - 32, drawn.bottom - 44, 36, 44), FOE)
    ink = GOOD if entry.points > 0 else BAD if entry.points < 0 else MUTED
    tile.text(f"{signed(entry.points)} VP", room.row(60, 44), LABEL, ink, Align.CENTRE)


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
