"""A campaign's story in one picture: every mission's score, the turning points, and those who did not come home."""

from collections.abc import Sequence
from typing import NamedTuple

from images.kit.closing import plaques
from images.kit.counters import CARD, caption, paragraph
from images.kit.encoding import alt_text, png
from images.kit.geometry import Box
from images.kit.lettering import BODY, HEADING, LABEL, SMALL, STRONG, legible, wrap
from images.kit.palette import FAINT, FRIEND, GOLD, LINE, MUTED, PAGE, TEXT
from images.kit.progress import campaign_heading
from images.kit.sheet import WIDTH, Align, Look, Region, Sheet

MAX_BARS = 60
"""A longer campaign shows its last missions."""
_NUMBERED_FROM = 56
"""The width of a bar's column."""
_LINE = 48


class Bar(NamedTuple):
    mission: int
    points: int
    job_done: bool


class Chapter(NamedTuple):
    mission: int
    turn: str
    title: str
    lines: Sequence[str]


class ChronicleSheet(NamedTuple):
    """All its text is plain."""

    squadron: str
    subtitle: str
    bars: Sequence[Bar]
    chapters: Sequence[Chapter]
    lost: Sequence[tuple[str, str]]
    """Each a name and a fate."""
    crew: Sequence[str]
    ending: str = ""


def chronicle_picture(story: ChronicleSheet) -> bytes:
    return png(chronicle_sheet(story))


def chronicle_sheet(story: ChronicleSheet) -> Sheet:
    sheet = Sheet()
    campaign_heading(sheet, legible(story.squadron, "The squadron"), legible(story.subtitle))
    _course(sheet, story)
    for chapter in story.chapters:
        _chapter(sheet, chapter)
    if ending := legible(story.ending):
        panel = sheet.plate(sheet.band(132), CARD)
        room = panel.box.inset(24, 14)
        caption(panel, "The ending", room.row(0, 46))
        panel.text(ending, room.row(46, 56), HEADING, GOLD)
    plaques(sheet, "Did not come home", [(legible(name, "An aviator"), fate) for name, fate in story.lost])
    if names := [name for name in map(legible, story.crew) if name]:
        lines = wrap(", ".join(names), STRONG, WIDTH - 90, most_lines=2)
        panel = sheet.plate(sheet.band(80 + _LINE * len(lines)), CARD)
        room = panel.box.inset(24, 14)
        caption(panel, "The crew", room.row(0, 46))
        paragraph(panel, lines, room.row(50, _LINE), STRONG, TEXT)
    return sheet


def _course(sheet: Sheet, story: ChronicleSheet) -> None:
    """A bar for each mission, which is hollow if its job was not done."""
    bars = story.bars[-MAX_BARS:]
    if len(bars) < 2 or not any(bar.points for bar in bars):
        return
    panel = sheet.plate(sheet.band(340), CARD)
    room = panel.box.inset(24, 14)
    caption(panel, "Points, mission by mission", room.row(0, 46))
    if not all(bar.job_done for bar in bars):
        panel.text("Hollow: job not done", room.row(0, 46).last(400), SMALL, MUTED, Align.RIGHT)
    plot, told = room.row(60, 196), {chapter.mission for chapter in story.chapters}
    highest, lowest = max(0, *(bar.points for bar in bars)), min(0, *(bar.points for bar in bars))
    scale = plot.height / (highest - lowest)
    zero = plot.top + round(highest * scale)
    panel.wash(Box(plot.left, zero - 1, plot.right, zero + 2), Look(LINE))
    for bar, column in zip(bars, plot.columns(len(bars)), strict=True):
        top, bottom = sorted((zero, zero - round(bar.points * scale))) if bar.points else (zero - 5, zero + 5)
        width = min(column.width * 3 // 4, 120)
        box = Box(column.centre[0] - width // 2, top, column.centre[0] + width // 2, max(bottom, top + 10))
        colour = GOLD if bar.mission in told else FRIEND
        panel.wash(box, Look(colour, radius=4) if bar.job_done else Look(PAGE, colour, radius=4, thickness=4))
        if column.width >= _NUMBERED_FROM:
            under = Box.at(column.left, plot.bottom + 12, column.width, 44)
            panel.text(str(bar.mission), under, LABEL, GOLD if bar.mission in told else FAINT, Align.CENTRE)


def _chapter(sheet: Sheet, chapter: Chapter) -> None:
    told = filter(None, map(legible, chapter.lines))
    lines = [line for sentence in told for line in wrap(sentence, BODY, WIDTH - 220, most_lines=2)]
    panel = sheet.plate(sheet.band(128 + _LINE * len(lines), gap=12), CARD)
    room = panel.box.inset(24, 14)
    _number(panel, chapter.mission, room.column(0, 104).row(0, 100))
    words = room.after(128)
    panel.text(chapter.turn.upper(), words.row(0, 42), LABEL, GOLD)
    panel.text(legible(chapter.title, f"Mission {chapter.mission}"), words.row(42, 56), HEADING)
    paragraph(panel, lines, words.row(100, _LINE), BODY, MUTED)


def _number(panel: Region, mission: int, box: Box) -> None:
    panel.plate(box, Look(GOLD, radius=20)).text(str(mission), box.inset(6, 0), HEADING, PAGE, Align.CENTRE)


def chronicle_picture_alt(story: ChronicleSheet) -> str:
    lost = ", ".join(f"{name} ({fate})" for name, fate in story.lost)
    return alt_text(
        [
            f"{story.squadron}, {story.subtitle}",
            *(f"{chapter.turn}: mission {chapter.mission}, {chapter.title}" for chapter in story.chapters),
            story.ending and f"The ending: {story.ending}",
            lost and f"Did not come home: {lost}",
            "Points, mission by mission: " + ", ".join(str(bar.points) for bar in story.bars),
        ]
    )
