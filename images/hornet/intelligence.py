"""The table of enemy aircraft that an air-only mission may meet."""

from collections.abc import Sequence

from images.hornet.silhouettes import enemy
from images.kit.counters import CARD, HOSTILE_REPORTED, caption
from images.kit.drawing import Facing
from images.kit.geometry import Box
from images.kit.lettering import BODY, HEADING, SMALL, STRONG, figure, legible
from images.kit.palette import FOE, GOLD, MUTED, TEXT
from images.kit.sheet import Align, Region, Sheet
from rules.hornet.model.scene import Expected

MAX_ROWS = 8
_COLUMNS = (120, 236, 190, 210, 230, 130)
"""Silhouette, name, how many, its long-range value, its dogfight values and its points."""
_TOP, _ROW, _GAP = 62, 84, 8


def expected_enemies(sheet: Sheet, expected: Sequence[Expected]) -> None:
    shown = expected[:MAX_ROWS]
    panel = sheet.plate(sheet.band(_TOP + len(shown) * (_ROW + _GAP) + _GAP, gap=12), CARD)
    room = panel.box.inset(14, 0)
    caption(panel, "Expected", room.row(10, 46).after(6))
    titles = ("How many", "Long range", "Dogfight", "Points")
    for title, cell in zip(titles, _cells(room.row(10, 46))[2:], strict=True):
        panel.text(title, cell, SMALL, MUTED, Align.CENTRE)
    for row, kind in enumerate(shown):
        _row(panel, kind, room.row(_TOP + row * (_ROW + _GAP), _ROW))


def how_many(kind: Expected) -> str:
    if kind.fewest == kind.most:
        return str(kind.most)
    return f"{kind.fewest} to {kind.most}" if kind.fewest else f"up to {kind.most}"


def _cells(row: Box) -> list[Box]:
    return row.after(10).split(_COLUMNS)


def _row(panel: Region, kind: Expected, box: Box) -> None:
    counter = panel.plate(box, HOSTILE_REPORTED.look)
    icon, name, count, long_range, dogfight, points = _cells(box.inset(0, 8))
    aircraft = kind.type
    counter.icon(enemy(kind), icon, FOE, Facing.LEFT)
    counter.text(legible(aircraft.name, "Bandit"), name.inset(10, 0), HEADING, TEXT)
    counter.text(how_many(kind), count, STRONG, TEXT, Align.CENTRE)
    if aircraft.dogfight is None:
        counter.text("Raider: never fires on us", long_range._replace(right=dogfight.right), BODY, MUTED, Align.CENTRE)
    else:
        first_shot = "no shot" if aircraft.long_range is None else figure(aircraft.long_range)
        counter.text(first_shot, long_range, BODY, TEXT, Align.CENTRE)
        counter.text(" / ".join(map(figure, aircraft.dogfight)), dogfight, BODY, TEXT, Align.CENTRE)
    counter.text(f"+{kind.points}", points, STRONG, GOLD, Align.CENTRE)
