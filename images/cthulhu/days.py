"""The day's Targets, a card each."""

from images.cthulhu.emblems import EMBLEMS
from images.cthulhu.squadron import headline_figures, standing
from images.kit.counters import CARD, Tag, figures, paragraph, pill
from images.kit.encoding import alt_text, png
from images.kit.lettering import BODY, HEADING, SMALL, STRONG, legible, wrap
from images.kit.palette import BAD, EARTH, GOLD, MUTED, SAND, TEXT, VIOLET
from images.kit.progress import campaign_heading
from images.kit.sheet import Align, Look, Sheet
from rules.cthulhu.campaign.briefing import hits_today
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.scene import Board
from rules.cthulhu.model.wording import defences, hits_or_objectives, target_notes

_EMBLEM = 220
_LINE = 46
_WORDS = 890


def targets(content: Content, board: Board) -> bytes:
    return png(targets_sheet(content, board))


def targets_sheet(content: Content, board: Board) -> Sheet:
    sheet = Sheet()
    campaign_heading(sheet, "Targets", " · ".join(filter(None, (legible(board.log.name), standing(board)))))
    figures(sheet, headline_figures(content, board))
    for key in [*board.in_play, *board.offered]:
        _card(sheet, content, board, key)
    if not (board.in_play or board.offered):
        panel = sheet.plate(sheet.band(120), CARD)
        panel.text("No Targets remain", panel.box, BODY, MUTED, Align.CENTRE)
    return sheet


def _size(content: Content, board: Board, key: str) -> str:
    target = content.targets[key]
    hits = hits_today(content, board.log, board.in_play, key)
    return f"{target.points} VP · {hits_or_objectives(target, hits)} · {target.aircraft} aircraft"


def _card(sheet: Sheet, content: Content, board: Board, key: str) -> None:
    target = content.targets[key]
    notes = wrap(" · ".join(target_notes(target)), SMALL, _WORDS, most_lines=3)
    panel = sheet.plate(sheet.band(130 + _LINE * len(notes), gap=10), CARD)
    room = panel.box.inset(14, 12)
    stage = panel.plate(room.column(0, _EMBLEM), Look(EARTH, radius=12))
    stage.icon(EMBLEMS[target.emblem], stage.box.inset(12, 12), VIOLET if target.overlord else SAND)
    words = room.last(_WORDS + 10)
    title = words.row(0, 56)
    if key == board.scramble:
        title = title.before(pill(panel, Tag("Must be flown", BAD), title).width + 10)
    elif target.stays:
        title = title.before(pill(panel, Tag("Stays in play", VIOLET), title).width + 10)
    panel.text(legible(target.name, f"Target {key}"), title, HEADING, TEXT)
    panel.text(_size(content, board, key), words.row(56, 50), STRONG, GOLD)
    paragraph(panel, notes, words.row(106, _LINE), SMALL, SAND)


def targets_alt(content: Content, board: Board) -> str:
    def facts(key: str) -> str:
        target = content.targets[key]
        return f"{target.name}: {', '.join([_size(content, board, key), *target_notes(target), defences(target)])}"

    cards = map(facts, [*board.in_play, *board.offered])
    return alt_text([f"Targets, {standing(board)}", *cards])
