"""A task force as the maps show it: an icon for its kind, a short name, and its number of ships."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from images.kit import counters
from images.kit.counters import FRIENDLY, HOSTILE
from images.kit.drawing import Drawing, Tone, oval, poly, rect
from images.kit.geometry import Box
from images.kit.key import Entry, icon_entry
from images.kit.lettering import LABEL, SMALL, legible, width_of
from images.kit.palette import MUTED, PAGE
from images.kit.sheet import Align, Region
from rules.atlantic.vocabulary import Duty, Side

COLOURS = {Side.NATO: FRIENDLY, Side.SOVIET: HOSTILE}
"""A side has its colour whoever is looking, so that the two crews' maps and the replay agree."""
_MAX_NAME = 230
_ICON, _PAD, _GAP = 42, 9, 7

_ICONS = {
    Duty.CARRIER: Drawing.of(poly("0,13 50,13 50,17 43,26 6,26 0,17"), rect(28, 2, 8, 11)),
    Duty.LANDING: Drawing.of(
        poly("0,15 38,15 50,4 50,12 42,26 0,26"), poly("12,13 12,6 8,6 19,-3 30,6 26,6 26,13", Tone.HALF)
    ),
    Duty.CONVOY: Drawing.of(
        poly("0,17 50,17 45,26 3,26"), rect(3, 2, 8, 15), *(rect(x, 7, 9, 8) for x in (14, 25, 36))
    ),
    Duty.SURFACE: Drawing.of(poly("0,18 50,15 43,26 4,26"), poly("12,18 14,10 21,10 23,0 26,0 28,10 33,10 35,17")),
    Duty.PATROL: Drawing.of(oval(25, 19, 25, 7), rect(26, 2, 9, 12)),
}
"""In the order in which forces keep their place on a crowded map."""
_MEANINGS = {Duty.CARRIER: "carriers", Duty.SURFACE: "warships", Duty.LANDING: "landing", Duty.PATROL: "subs"}
_SAID_BY_THE_ICON = re.compile(r"^(?:Convoy|USS|HMS) | (?:(?:landing )?group|invasion fleet)$")
_ABBREVIATIONS = {"Task Force ": "TF ", "Task Group ": "TG ", " detachment": " det.", " submarine": " sub"}


class Token(NamedTuple):
    side: Side
    name: str
    duty: Duty
    area: str
    ships: int
    style: counters.Side
    is_minor: bool = False
    """It is among the first to give up its place on a crowded map."""

    @property
    def rank(self) -> tuple[bool, int]:
        return self.is_minor, list(_ICONS).index(_kind(self.duty))

    @property
    def chip(self) -> "Chip":
        return Chip(self.style, self.name, self.duty, f"×{self.ships}" * (self.ships > 1))


class Chip(NamedTuple):
    """One row under an area's name: a force, or a count of those that found no room."""

    style: counters.Side
    words: str
    duty: Duty | None = None
    ships: str = ""

    @property
    def width(self) -> int:
        extras = _ICON + _GAP + self._count_width if self.duty else 0
        return 2 * _PAD + min(width_of(self.words, LABEL), _MAX_NAME) + extras

    @property
    def _count_width(self) -> int:
        return _GAP + width_of(self.ships, SMALL) if self.ships else 0

    def place(self, panel: Region, box: Box) -> None:
        chip, room = panel.plate(box, self.style.look), box.inset(_PAD, 0)
        if self.duty is None:
            chip.text(self.words, room, LABEL, self.style.name, Align.CENTRE)
            return
        chip.icon(icon_of(self.duty), room.column(0, _ICON).inset(0, 7), self.style.icon)
        chip.text(self.words, room.after(_ICON + _GAP).before(self._count_width), LABEL, self.style.name)
        chip.text(self.ships, room.last(self._count_width), SMALL, MUTED, Align.RIGHT)


def faded(side: Side, dashed: bool = False) -> counters.Side:
    """Hollow, for a force that is leaving the fight. Dashed as well, for one whose place is not known."""
    style = COLOURS[side]
    return counters.Side(style.look._replace(fill=PAGE, dashed=dashed, thickness=2 + dashed), style.icon, MUTED)


def icon_of(duty: Duty) -> Drawing:
    return _ICONS[_kind(duty)]


def short_name(name: str) -> str:
    """Without the words that the icon stands for: "Nimitz", "QR.44", "TF 2"."""
    for word, abbreviation in _ABBREVIATIONS.items():
        name = name.replace(word, abbreviation)
    return _SAID_BY_THE_ICON.sub("", name)


def named(tokens: Sequence[Token]) -> list[Token]:
    """With their names as they are drawn. Two that would look the same keep their full names."""
    looks = [(token.side, _kind(token.duty), short_name(token.name)) for token in tokens]
    return [
        token._replace(name=legible(look[-1] if looks.count(look) == 1 else token.name, token.duty.label))
        for token, look in zip(tokens, looks, strict=True)
    ]


def kinds_key(tokens: Iterable[Token]) -> list[Entry]:
    kinds = {_kind(token.duty) for token in tokens}
    return [icon_entry(icon, MUTED, _MEANINGS.get(duty, duty.value)) for duty, icon in _ICONS.items() if duty in kinds]


def _kind(duty: Duty) -> Duty:
    return duty if duty in _ICONS else Duty.SURFACE
