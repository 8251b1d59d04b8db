"""Every colour that a picture may use, and the fixed 256-colour palette that holds their blends."""

from functools import cache
from itertools import product

from PIL import Image

Colour = tuple[int, int, int]

# Pillow matches colours four levels at a time, so only multiples of 4 are sure to come out exact.
PAGE = (8, 16, 24)
PANEL = (20, 32, 48)
RAISED = (32, 48, 68)
LINE = (64, 88, 116)

TEXT = (240, 244, 248)
MUTED = (164, 184, 204)
FAINT = (120, 140, 164)
FRIEND = (96, 188, 252)
FOE = (252, 128, 64)
GOLD = (252, 208, 72)
GOOD = (88, 220, 168)
BAD = (252, 108, 128)
SAND = (236, 212, 168)
VIOLET = (184, 148, 252)

FRIEND_FILL = (12, 52, 96)
FOE_FILL = (76, 28, 16)
GOLD_FILL = (72, 60, 20)
GOOD_FILL = (16, 68, 56)

LAND = (36, 56, 52)
FAR_LAND = (24, 40, 40)
SEA = (20, 52, 76)
FAR_SEA = (12, 36, 56)
EARTH = (52, 44, 40)
HATCH = (132, 76, 48)

_INKS = (TEXT, MUTED, FAINT, FRIEND, FOE, GOLD, GOOD, BAD, SAND, VIOLET)
_FILLS = (FRIEND_FILL, FOE_FILL, LAND, SEA, EARTH)
_FLATS = (PAGE, PANEL, RAISED, LINE, GOLD_FILL, GOOD_FILL, FAR_LAND, FAR_SEA, HATCH, *_INKS, *_FILLS)


def _blends(ground: Colour, ink: Colour, count: int) -> list[Colour]:
    shares = [step / (count + 1) for step in range(1, count + 1)]
    mixed = [
        [round(under + (over - under) * share) for under, over in zip(ground, ink, strict=True)] for share in shares
    ]
    return [(red, green, blue) for red, green, blue in mixed]


@cache
def fixed_palette() -> Image.Image:
    """The flat colours, and the shades that a smoothed edge passes through between them."""
    colours = list(_FLATS)
    for ink in _INKS:
        colours += _blends(PANEL, ink, 8)
    for fill, ink in product(_FILLS, (TEXT, FAINT, FRIEND, FOE, GOLD)):
        colours += _blends(fill, ink, 5)
    colours += _blends(EARTH, SAND, 8) + _blends(GOLD_FILL, GOLD, 4) + _blends(GOOD_FILL, GOOD, 4)
    holder = Image.new("P", (1, 1))
    holder.putpalette([level for colour in colours for level in colour])
    return holder
