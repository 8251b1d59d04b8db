"""How far along a campaign or a mission is: its heading, its track of steps, and its ladder of results."""

from collections.abc import Sequence

from images.kit.counters import CARD, caption
from images.kit.geometry import Box
from images.kit.hardware import CARRIER
from images.kit.lettering import BODY, LABEL, LINE_HEIGHT, SMALL, STRONG, TITLE, legible
from images.kit.palette import FAINT, GOLD, GOOD, LINE, MUTED, PAGE, RAISED, TEXT
from images.kit.sheet import Align, Look, Region, Sheet
from rules.core.prose import counted
from rules.core.scores import Rung


def campaign_heading(sheet: Sheet, title: str, subtitle: str) -> None:
    band = sheet.band(122, gap=12).inset(12, 0)
    sheet.text(title, band.before(280).row(0, 72), TITLE)
    sheet.text(subtitle, band.row(74, 46), BODY, MUTED)
    sheet.icon(CARRIER, band.last(250).row(4, 60), FAINT)


def mission_heading(sheet: Sheet, title: str, track_width: int) -> tuple[Box, Box]:
    """Returns the room for a line under the title, and for the `step_track` beside it."""
    band = sheet.band(122, gap=12).inset(12, 0)
    words = band.before(track_width + 20)
    sheet.text(title, words.row(0, 72), TITLE)
    return words.row(74, 46), band.last(track_width)


def step_track(panel: Region, room: Box, moment: str, reached: int, steps: int, under_way: bool = True) -> None:
    panel.text(moment.upper(), room.row(74, 46), STRONG, GOLD, Align.CENTRE)
    for step, box in enumerate(room.row(6, 60).columns(steps, gap=8), 1):
        if step == reached and under_way:
            look, ink = Look(GOLD, radius=30), PAGE
        elif step <= reached:
            look, ink = Look(LINE, radius=30), TEXT
        else:
            look, ink = Look(PAGE, RAISED, radius=30), FAINT
        panel.plate(box, look).text(str(step), box, STRONG if ink == PAGE else LABEL, ink, Align.CENTRE)


def ladder(sheet: Sheet, rungs: Sequence[Rung], points: int, time_left: str) -> None:
    panel = sheet.plate(sheet.band(220), CARD)
    room = panel.box.inset(24, 14)
    title = caption(panel, f"Campaign: {counted(points, 'point')}", room.row(0, 46))
    panel.text(time_left, room.row(0, 46).after(title.width + 20), SMALL, MUTED, Align.RIGHT)
    floors = [0, *(rung.points for rung in rungs)]
    for place, (rung, box) in enumerate(zip(rungs, room.row(56, 132).columns(len(rungs), 10), strict=True)):
        _rung(panel, rung, f"Level {place + 1}", floors[place], points, box)


def _rung(panel: Region, rung: Rung, stand_in: str, floor: int, points: int, box: Box) -> None:
    """Draws one rung, whose bar fills as the points climb to it from the rung below."""
    reached = points >= rung.points
    colour = GOOD if rung.win else GOLD
    bar = panel.plate(box.row(0, 28), Look(PAGE, radius=8))
    share = 1 if reached else max(points - floor, 0) / max(rung.points - floor, 1)
    if share:
        bar.wash(bar.box.column(0, max(round(bar.box.width * share), 8)), Look(colour, radius=8))
    panel.text(legible(rung.name, stand_in), box.row(38, 46), STRONG, colour if reached else TEXT, Align.CENTRE)
    needs = f"{rung.points} · a win" if rung.win else counted(rung.points, "point")
    panel.text(needs, box.row(86, LINE_HEIGHT), SMALL, colour if reached else MUTED, Align.CENTRE)


def distance(rung: Rung, points: int) -> str:
    return "reached" if points >= rung.points else f"{rung.points - points} short"
