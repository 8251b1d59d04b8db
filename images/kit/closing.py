"""The parts of a picture that ends a campaign: the homecoming, the best who flew, and those who were lost."""

from collections.abc import Sequence
from typing import NamedTuple

from images.kit.counters import CARD, caption
from images.kit.drawing import Drawing, Tone, disc, rect
from images.kit.geometry import Box, Shelves
from images.kit.hardware import CARRIER, HORNET
from images.kit.lettering import BANNER, HEADING, LABEL, LINE_HEIGHT, SMALL, STRONG, legible
from images.kit.palette import (
    BAD,
    FAINT,
    FAR_SEA,
    FOE,
    FRIEND,
    GOLD,
    LINE,
    MUTED,
    PAGE,
    PANEL,
    SEA,
    TEXT,
    VIOLET,
    Colour,
)
from images.kit.sheet import Align, Look, Region, Sheet
from images.kit.symbols import CLOUD, MEDAL
from rules.core.prose import counted, listed

_LOW_SUN = Drawing.of(
    disc(0, 0, 50), *(rect(-50, top, 100, gap, Tone.CLEAR) for top, gap in ((2, 1.2), (10, 2), (18, 2.8), (26, 24)))
)
MAX_PLAQUES = 12
MAX_HOLDERS = 3
"""An honour that more would share is not given."""


class Service(NamedTuple):
    """What one aviator did in a campaign."""

    name: str
    lettered: str
    """The name as the font can draw it."""
    kills: int
    hits: int
    missions: int


class Honour(NamedTuple):
    title: str
    holders: list[Service]
    record: str

    def __str__(self) -> str:
        return f"{self.title}: {listed(holder.name for holder in self.holders)}, {self.record}"


def honoured(services: Sequence[Service]) -> list[Honour]:
    """The honours, for the text and the picture alike. Those who tie share one."""
    honours = []
    for title, noun, counts in (
        ("Top gun", "kill", [service.kills for service in services]),
        ("Top striker", "hit", [service.hits for service in services]),
        ("Most flown", "mission", [service.missions for service in services]),
    ):
        best = max(counts, default=0)
        holders = [service for service, count in zip(services, counts, strict=True) if count == best]
        if best and len(holders) <= MAX_HOLDERS:
            honours.append(Honour(title, holders, counted(best, noun) + " each" * (len(holders) > 1)))
    return honours


def homecoming(
    sheet: Sheet, outcome: str, names: Sequence[str], *, won: bool, anyone_lost: bool, looming: Drawing | None = None
) -> None:
    """The carrier under a low sun, or whatever looms in its place. The flypast leaves a gap if anyone was lost."""
    panel = sheet.plate(sheet.band(530), Look(SEA if won else PANEL, radius=20))
    box = panel.box
    room = box.inset(30, 20)
    panel.text(outcome, room.row(0, 104), BANNER, GOLD if won else TEXT, Align.CENTRE)
    subtitle = " · ".join(filter(None, map(legible, names)))
    panel.text(subtitle, room.row(104, 46), STRONG, TEXT if won else MUTED, Align.CENTRE)
    horizon = box.top + 450
    light = VIOLET if looming else FOE if won else LINE
    if looming:
        panel.decorate(looming, Box.at(box.left + 530, horizon - 256, 540, 270), light)
    else:
        panel.decorate(_LOW_SUN, Box.at(box.left + 640, horizon - 243, 320, 320), light)
        for left, top, width in ((1000, 220, 130), (520, 206, 100)):
            panel.decorate(CLOUD, Box.at(box.left + left, box.top + top, width, 60), LINE)
    _sea(panel, box._replace(top=horizon), light)
    panel.decorate(CARRIER, Box.at(box.left + 430, horizon - 138, 660, 160), PAGE)
    flypast = [(300, 280), (200, 226), (200, 334), (100, 388)]
    if anyone_lost:
        del flypast[2]
    for left, top in flypast:
        panel.icon(HORNET, Box.at(box.left + left - 40, box.top + top - 20, 96, 68), FRIEND if won else FAINT)


def _sea(panel: Region, box: Box, glint: Colour) -> None:
    panel.wash(box, Look(FAR_SEA, radius=20))
    panel.wash(box.row(0, 24), Look(FAR_SEA))
    for depth, width in ((32, 260), (46, 170), (60, 90)):
        panel.wash(box.column(640, 320).row(depth, 5).centred(width, 5), Look(glint, radius=2))


def medals(sheet: Sheet, honours: Sequence[Honour]) -> None:
    if not honours:
        return
    names = 56 * max(len(honour.holders) for honour in honours)
    for honour, box in zip(honours, sheet.band(112 + names).columns(len(honours), 12), strict=True):
        panel = sheet.plate(box, CARD)
        room = box.inset(20, 14)
        panel.icon(MEDAL, room.column(0, 64).row(0, 140), GOLD)
        words = room.after(80)
        panel.text(honour.title.upper(), words.row(0, LINE_HEIGHT), LABEL, GOLD)
        for place, holder in enumerate(honour.holders):
            panel.text(holder.lettered, words.row(42 + 56 * place, 56), HEADING)
        panel.text(honour.record, words.row(42 + 56 * len(honour.holders), LINE_HEIGHT), SMALL, MUTED)


def plaques(sheet: Sheet, title: str, lost: Sequence[tuple[str, str]]) -> None:
    """Draws a panel of plaques, each with a name and a fate."""
    if not lost:
        return
    named = lost[-MAX_PLAQUES:]
    shelves = Shelves([58] * len(named), 560, 2)
    panel = sheet.plate(sheet.band(68 + shelves.height + 18), CARD)
    others = f", and {len(lost) - len(named)} before them" if len(lost) > len(named) else ""
    caption(panel, title + others, panel.box.inset(24, 0).row(14, 46))
    for (name, fate), box in zip(named, shelves.boxes(panel.box.centre[0], panel.box.top + 68), strict=True):
        plaque = panel.plate(box, Look(PAGE, radius=10))
        room = box.inset(12, 0)
        taken = plaque.text(fate, room, SMALL, BAD, Align.RIGHT)
        plaque.text(name, room.before(taken.width + 10), STRONG, MUTED)
