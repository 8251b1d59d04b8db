"""The squadron board: every pilot's Stress and Insanity, and how the campaign stands."""

from images.cthulhu.silhouettes import AIRFRAMES
from images.cthulhu.status import MAX_HEIGHT, STATUS_COLOURS, state_of_mind
from images.kit import key
from images.kit.closing import plaques
from images.kit.counters import CARD, Figure, Tag, figures, pill
from images.kit.drawing import Facing
from images.kit.encoding import alt_text, png
from images.kit.geometry import Box
from images.kit.lettering import SMALL, STRONG, figure, legible
from images.kit.palette import FAINT, FOE, FRIEND, MUTED, RAISED, TEXT
from images.kit.progress import campaign_heading, ladder
from images.kit.sheet import Align, Look, Region, Sheet
from rules.core.prose import counted, signed
from rules.cthulhu.campaign.overlords import overlords_in_play
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.scene import Board, LogView, PilotView
from rules.cthulhu.model.tracks import recon_draws
from rules.cthulhu.model.vocabulary import Fate, Status
from rules.cthulhu.model.wording import phobia_and_level, verdict

_ROW = 96
_LADDER = 236


def squadron_board(content: Content, board: Board) -> bytes:
    return png(squadron_sheet(content, board))


def lettered(board: Board, pilot: PilotView) -> str:
    return legible(pilot.name, f"Pilot {board.pilots.index(pilot) + 1}")


def standing(board: Board) -> str:
    log = board.log
    if log.grade:
        return legible(verdict(log), "Campaign over")
    return f"Day {log.day} of {log.days}" if log.day else counted(log.days, "day")


def headline_figures(content: Content, board: Board) -> list[Figure]:
    log = board.log
    return [
        Figure(figure(log.points), "Victory Points"),
        Figure(str(log.so), "SO points"),
        Figure(f"{len(overlords_in_play(content, board.in_play))} of {content.insanity.overlords}", "Overlords"),
        Figure(str(recon_draws(content, log)), "Targets a day"),
    ]


def squadron_sheet(content: Content, board: Board) -> Sheet:
    sheet, log = Sheet(), board.log
    subtitle = " · ".join(filter(None, (legible(log.name), standing(board))))
    campaign_heading(sheet, legible(board.squadron, "The squadron"), subtitle)
    figures(sheet, headline_figures(content, board))
    serving = [pilot for pilot in board.pilots if pilot.fate is Fate.SERVING]
    panel = sheet.plate(sheet.band(20 + _ROW * max(len(serving), 1)), CARD)
    room = panel.box.inset(22, 10)
    if not serving:
        panel.text("No pilots are aboard", room, SMALL, MUTED, Align.CENTRE)
    for place, pilot in enumerate(serving):
        row = room.row(_ROW * place, _ROW)
        if place % 2 == 0:
            panel.wash(row.inset(-12, 0), Look(RAISED, radius=10))
        _pilot(panel, content, pilot, lettered(board, pilot), row.inset(0, 1))
    if serving:
        key.key(sheet, [key.line_entry(FOE, "Stress that leaves him Shaken")])
    the_lost(sheet, board)
    if sheet.box.height + _LADDER <= MAX_HEIGHT:
        ladder(sheet, log.ladder, log.points, "" if log.grade else _days_left(log))
    return sheet


def _days_left(log: LogView) -> str:
    return f"{counted(log.days - log.day, 'day')} to go" if log.day < log.days else "The last day"


def _pilot(panel: Region, content: Content, pilot: PilotView, name: str, row: Box) -> None:
    aircraft, rating = content.aircraft[pilot.aircraft], pilot.rating
    icon, who, skills, mind = row.split((52, 326, 306, 384), gap=18)
    fit = pilot.status is not Status.UNFIT
    panel.icon(AIRFRAMES[aircraft.shape], icon.inset(0, 8), FRIEND if fit else FAINT, Facing.UP)
    named = who.row(0, 48)
    if pilot.status is not Status.OKAY:
        named = named.before(pill(panel, Tag(pilot.status.label, STATUS_COLOURS[pilot.status]), named).width + 8)
    panel.text(name, named, STRONG, TEXT if fit else MUTED)
    panel.text(f"{legible(aircraft.name)} · {pilot.rank.label}", who.row(48, 46), SMALL, MUTED)
    panel.text(f"Air {signed(rating.air)} · Ground {signed(rating.ground)}", skills.row(0, 48), SMALL, TEXT)
    speed = "Fast" if rating.fast else "Slow"
    panel.text(speed if pilot.drone else f"{speed} · Cool {rating.cool}", skills.row(48, 46), SMALL, MUTED)
    state_of_mind(panel, pilot, mind)


def the_lost(sheet: Sheet, board: Board) -> None:
    lost = [pilot for pilot in board.pilots if pilot.fate is not Fate.SERVING]
    plaques(sheet, "Lost", [(lettered(board, pilot), pilot.fate.label) for pilot in lost])


def squadron_board_alt(content: Content, board: Board) -> str:
    def facts(pilot: PilotView) -> str:
        if pilot.fate is not Fate.SERVING:
            return f"{pilot.name} {pilot.fate}"
        notes = [pilot.rank.label, pilot.status.label, f"Stress {pilot.stress}", phobia_and_level(pilot)]
        return f"{pilot.name}: {', '.join(filter(None, notes))}"

    totals = ", ".join(f"{one.meaning} {one.value}" for one in headline_figures(content, board))
    serving_first = sorted(board.pilots, key=lambda pilot: pilot.fate is not Fate.SERVING)
    return alt_text([f"Squadron board of {board.squadron}", standing(board), totals, *map(facts, serving_first)])
