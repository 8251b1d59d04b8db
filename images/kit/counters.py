"""Counters and gauges. Friends are rounded and blue, foes square and orange, and every status is a word."""

from collections.abc import Sequence
from typing import NamedTuple

from images.kit.drawing import Drawing, Facing
from images.kit.geometry import Box
from images.kit.lettering import LABEL, LINE_HEIGHT, SMALL, TITLE, Type, fits, width_of
from images.kit.palette import FAINT, FOE, FOE_FILL, FRIEND, FRIEND_FILL, GOLD, LINE, MUTED, PAGE, PANEL, TEXT, Colour
from images.kit.sheet import Align, Look, Region, Sheet
from images.kit.symbols import STAR

CARD = Look(PANEL, radius=20)
PILL_HEIGHT = 46
_PAD = 6
_ICON = 36


class Side(NamedTuple):
    """The colours and the shape of a counter."""

    look: Look
    icon: Colour
    name: Colour = TEXT


FRIENDLY = Side(Look(FRIEND_FILL, FRIEND, radius=18), FRIEND)
FRIENDLY_GONE = Side(Look(PAGE, FAINT, radius=18), FAINT, MUTED)
HOSTILE = Side(Look(FOE_FILL, FOE), FOE)
HOSTILE_REPORTED = Side(Look(PAGE, FOE, dashed=True), FOE, MUTED)
HOSTILE_GONE = Side(Look(PAGE, FAINT), FAINT, MUTED)


class Tag(NamedTuple):
    """A status label: its words, its colour, and a shorter form for when room is tight."""

    words: str
    colour: Colour
    brief: str = ""
    """For where `words` do not fit."""

    def within(self, room: int) -> str:
        return self.brief if self.brief and not fits(self.words, LABEL, room) else self.words


class Counter(NamedTuple):
    """An icon and a name, with a line under them for each tag."""

    side: Side
    icon: Drawing
    name: str
    tags: Sequence[Tag] = ()
    facing: Facing = Facing.UP

    @property
    def height(self) -> int:
        return 2 * _PAD + LINE_HEIGHT * (1 + len(self.tags))

    def place(self, panel: Region, box: Box) -> None:
        counter = panel.plate(box, self.side.look)
        room = box.centred(box.width - 2 * _PAD - 4, self.height - 2 * _PAD)
        first = room.row(0, LINE_HEIGHT)
        # A long name matters more than the icon.
        icon_width = _ICON if width_of(self.name, LABEL) <= first.width - _ICON else 0
        named = first.centred(min(first.width, icon_width + width_of(self.name, LABEL)), LINE_HEIGHT)
        if icon_width:
            counter.icon(self.icon, named.column(0, icon_width - 5), self.side.icon, self.facing)
        counter.text(self.name, named.after(icon_width), LABEL, self.side.name)
        for line, tag in enumerate(self.tags, 1):
            tag_room = room.row(LINE_HEIGHT * line, LINE_HEIGHT)
            counter.text(tag.within(room.width), tag_room, LABEL, tag.colour, Align.CENTRE)


def pill(panel: Region, tag: Tag, room: Box, align: Align = Align.RIGHT) -> Box:
    """A status in dark letters on its colour."""
    pad = 10
    words = tag.within(room.width - 2 * pad)
    width = min(room.width, width_of(words, LABEL) + 2 * pad)
    box = room.column((room.width - width) * align.value // 2, width).centred(width, PILL_HEIGHT)
    panel.plate(box, Look(tag.colour, radius=9)).text(words, box.inset(pad, 0), LABEL, PAGE, Align.CENTRE)
    return box


def gauge(panel: Region, room: Box, cells: Sequence[Colour | None]) -> None:
    """A row of cells. None is an empty one."""
    gap = 5 if room.width >= 14 * len(cells) else 2
    panel.claim(room)
    for box, colour in zip(room.columns(len(cells), gap), cells, strict=True):
        panel.wash(box, Look(colour) if colour else Look(PAGE, LINE, thickness=2))


def filled(count: int, of: int, colour: Colour) -> list[Colour | None]:
    return [colour if cell < count else None for cell in range(of)]


def caption(panel: Region, words: str, room: Box) -> Box:
    return panel.text(words.upper(), room, LABEL, MUTED)


def paragraph(panel: Region, lines: Sequence[str], first: Box, type: Type, colour: Colour) -> None:
    """Wrapped text, from the room for its first line."""
    for number, line in enumerate(lines):
        panel.text(line, first.row(first.height * number, first.height), type, colour)


def stars(panel: Region, room: Box, count: int, of: int) -> None:
    for number, box in enumerate(room.columns(of, gap=4)):
        panel.icon(STAR, box, GOLD if number < count else LINE)


class Figure(NamedTuple):
    value: str
    meaning: str


def figures(sheet: Sheet, row: Sequence[Figure]) -> None:
    """A row of headline numbers."""
    for figure, box in zip(row, sheet.band(140).columns(len(row), gap=12), strict=True):
        tile = sheet.plate(box, CARD)
        room = box.inset(10, 12)
        tile.text(figure.value, room.row(0, 72), TITLE, TEXT, Align.CENTRE)
        tile.text(figure.meaning, room.row(72, LINE_HEIGHT), SMALL, MUTED, Align.CENTRE)
