"""A player's service record: their totals, their ribbons and their aviators."""

from collections.abc import Sequence
from typing import NamedTuple

from images.kit.counters import CARD, Figure, caption, figures
from images.kit.drawing import Facing
from images.kit.encoding import alt_text, png
from images.kit.geometry import Box, Shelves
from images.kit.hardware import HORNET
from images.kit.lettering import BANNER, BODY, LABEL, SMALL, STRONG, legible
from images.kit.palette import BAD, FOE, FRIEND, GOLD, GOOD, MUTED, PAGE, SAND, SEA, TEXT, VIOLET, Colour
from images.kit.sheet import Align, Look, Region, Sheet
from images.kit.symbols import MEDAL, STAR

_STRIPES: tuple[tuple[Colour, ...], ...] = (
    (BAD, TEXT, GOLD, TEXT, BAD),
    (GOLD, PAGE, BAD, PAGE, GOLD),
    (VIOLET, TEXT, VIOLET, TEXT, VIOLET),
    (FRIEND, BAD, TEXT, BAD, FRIEND),
    (FOE, GOLD, FOE, GOLD, FOE),
    (MUTED, BAD, MUTED, BAD, MUTED),
    (TEXT, VIOLET, VIOLET, VIOLET, TEXT),
    (TEXT, FRIEND, TEXT, FRIEND, TEXT),
    (GOLD, GOOD, TEXT, GOOD, GOLD),
    (SAND, FRIEND, SAND, FRIEND, SAND),
)
_ROW = 56


class RibbonBar(NamedTuple):
    name: str
    times: int
    pattern: int
    """The same for the same ribbon, on everyone's record."""


class AviatorLine(NamedTuple):
    call_sign: str
    campaign: str
    fate: str
    is_lost: bool


class ServiceSheet(NamedTuple):
    """All its text is plain."""

    name: str
    squadron: str
    totals: Sequence[tuple[str, str]]
    """Each a figure and its meaning."""
    plans: str
    ribbons: Sequence[RibbonBar]
    awards: Sequence[str]
    aviators: Sequence[AviatorLine]


def service_picture(record: ServiceSheet) -> bytes:
    return png(service_sheet(record))


def service_sheet(record: ServiceSheet) -> Sheet:
    sheet = Sheet()
    _heading(sheet, record)
    figures(sheet, [Figure(*total) for total in record.totals])
    _ribbons(sheet, record.ribbons)
    _aviators(sheet, record.aviators)
    _from_the_ready_room(sheet, record)
    return sheet


def _heading(sheet: Sheet, record: ServiceSheet) -> None:
    panel = sheet.plate(sheet.band(330), Look(SEA, radius=20))
    room = panel.box.inset(30, 22)
    left, star, right = room.row(0, 100).centred(460, 100).split((170, 100, 170), gap=10)
    panel.icon(HORNET, left, FRIEND)
    panel.icon(STAR, star, GOLD)
    panel.icon(HORNET, right, FRIEND, Facing.LEFT)
    panel.text(legible(record.name, "A player"), room.row(118, 108), BANNER, TEXT, Align.CENTRE)
    under = " · ".join(filter(None, ("SERVICE RECORD", legible(record.squadron))))
    panel.text(under, room.row(232, 50), STRONG, GOLD, Align.CENTRE)


def _ribbons(sheet: Sheet, ribbons: Sequence[RibbonBar]) -> None:
    if not ribbons:
        return
    shelves = Shelves([136] * len(ribbons), 360, 3)
    panel = sheet.plate(sheet.band(76 + shelves.height + 14), CARD)
    caption(panel, "Ribbons", panel.box.inset(24, 0).row(14, 46))
    for ribbon, box in zip(ribbons, shelves.boxes(panel.box.centre[0], panel.box.top + 76), strict=True):
        _bar(panel, ribbon, box.row(0, 76).centred(300, 76))
        times = f" ×{ribbon.times}" if ribbon.times > 1 else ""
        panel.text(ribbon.name + times, box.row(82, 48), STRONG, TEXT, Align.CENTRE)


def _bar(panel: Region, ribbon: RibbonBar, box: Box) -> None:
    panel.plate(box, Look(PAGE, radius=4))
    stripes = _STRIPES[ribbon.pattern % len(_STRIPES)]
    for colour, stripe in zip(stripes, box.inset(4, 4).split((56, 30, 120, 30, 56)), strict=True):
        panel.wash(stripe, Look(colour))


def _aviators(sheet: Sheet, aviators: Sequence[AviatorLine]) -> None:
    if not aviators:
        return
    panel = sheet.plate(sheet.band(80 + _ROW * len(aviators)), CARD)
    room = panel.box.inset(24, 14)
    caption(panel, "Aviators", room.row(0, 46))
    for place, aviator in enumerate(aviators):
        name, campaign, fate = room.row(52 + _ROW * place, _ROW).split((340, 470, 290), gap=10)
        panel.text(legible(aviator.call_sign, "An aviator"), name, STRONG)
        panel.text(legible(aviator.campaign), campaign, SMALL, MUTED)
        panel.text(aviator.fate, fate, LABEL, BAD if aviator.is_lost else GOOD, Align.RIGHT)


def _from_the_ready_room(sheet: Sheet, record: ServiceSheet) -> None:
    lines = [*filter(None, [record.plans]), *record.awards]
    if not lines:
        return
    panel = sheet.plate(sheet.band(80 + _ROW * len(lines)), CARD)
    room = panel.box.inset(24, 14)
    caption(panel, "In the ready room", room.row(0, 46))
    for place, line in enumerate(lines):
        row = room.row(52 + _ROW * place, _ROW)
        panel.icon(MEDAL if line in record.awards else STAR, row.column(0, 44).inset(0, 4), GOLD)
        panel.text(line, row.after(60), BODY)


def service_picture_alt(record: ServiceSheet) -> str:
    ribbons = ", ".join(f"{ribbon.name} ×{ribbon.times}" for ribbon in record.ribbons)
    return alt_text(
        [
            f"Service record of {record.name}",
            ", ".join(f"{figure} {meaning}" for figure, meaning in record.totals),
            ribbons and f"Ribbons: {ribbons}",
            record.plans,
            *record.awards,
            *(f"{aviator.call_sign}, {aviator.campaign}: {aviator.fate}" for aviator in record.aviators),
        ]
    )
