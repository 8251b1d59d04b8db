"""An operation's sea and coasts, from the points on its card."""

from collections.abc import Sequence
from functools import partial

from PIL import Image, ImageDraw

from images.kit.atlas import Atlas
from images.kit.geometry import Box
from images.kit.palette import FAR_SEA, LAND, LINE, SEA
from images.kit.sheet import Region
from images.kit.sprite import blank, index_of
from rules.hornet.theatres.operations.cards import GRID

_SHALLOWS = 56
_SHORE = 8
_BLEED = _SHORE
"""Land that touches the map's edge runs this far past it, so that no shore is drawn there."""


def atlas_of(height: int) -> Atlas:
    return Atlas(across=((0, 0), (GRID, 1)), down=((0, 1), (GRID, 0)), height=height)


def draw_coasts(panel: Region, atlas: Atlas, land: Sequence[Sequence[Sequence[float]]]) -> None:
    """Painted directly, since a smoothed sprite for each author's map would stay in the cache."""
    frame = Box(0, 0, panel.box.width, panel.box.height)

    def bled(pixel: int, edge: int) -> int:
        return -_BLEED if pixel <= 0 else edge + _BLEED if pixel >= edge else pixel

    pixels = ([atlas.point(frame, east, north) for east, north in coast] for coast in land)
    coasts = [[(bled(x, frame.right), bled(y, frame.bottom)) for x, y in coast] for coast in pixels]
    panel.backdrop(partial(_paint, panel.box, coasts))


def _paint(box: Box, coasts: list[list[tuple[int, int]]], image: Image.Image) -> None:
    sea = blank(box.width, box.height, index_of(FAR_SEA))
    pen = ImageDraw.Draw(sea)
    for colour, width in ((SEA, _SHALLOWS), (LINE, _SHORE)):
        for coast in coasts:
            pen.line([*coast, *coast[:2]], index_of(colour), width, joint="curve")
    for coast in coasts:
        pen.polygon(coast, index_of(LAND))
    image.paste(sea, (box.left, box.top))
