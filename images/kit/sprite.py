"""Smoothed shapes for a canvas of palette indices, which takes a quarter of RGB's memory and needs no conversion."""

from functools import lru_cache
from typing import Any

from PIL import Image

from images.kit.palette import Colour, fixed_palette

INKED = bytes([0] * 12 + [255] * 244)
_LARGE = 20_000
"""Pixels. Above this a wrong fringe would show, so a patchy ground is blended pixel by pixel."""


@lru_cache(maxsize=512)
def _shades(ink: Colour, ground: int) -> bytes:
    """For each coverage from 0 to 255, the index nearest to that much ink over the ground."""
    coverages = Image.frombytes("L", (256, 1), bytes(range(256)))
    return _blended(blank(256, 1, ground), coverages, ink).tobytes()


def _blended(ground: Image.Image, mask: Image.Image, ink: Colour) -> Image.Image:
    image = ground.convert("RGB")
    image.paste(ink, mask=mask)
    return image.quantize(palette=fixed_palette(), dither=Image.Dither.NONE)


def index_of(colour: Colour) -> int:
    return _shades(colour, 0)[255]


def blank(width: int, height: int, index: int) -> Image.Image:
    canvas = Image.new("P", (width, height), index)
    canvas.putpalette(fixed_palette().getpalette() or [])
    return canvas


class Sprite:
    """A shape's coverage of each pixel. It is blended with the colour under one point, as if the ground were flat."""

    __slots__ = ("_probe", "mask")

    def __init__(self, mask: Image.Image, probe: tuple[int, int] | None = None) -> None:
        self.mask = mask
        self._probe = probe or (mask.width // 2, mask.height // 2)

    def paste(self, canvas: Image.Image, left: int, top: int, ink: Colour) -> None:
        width, height = self.mask.size
        box = (left, top, left + width, top + height)
        if width * height > _LARGE:
            under = canvas.crop(box)
            if under.getcolors(1) is None:
                canvas.im.paste(_blended(under, self.mask, ink).im, box, _stencil(self))
                return
        # A picture has hundreds of small pastes, and Pillow's checks around each take longer than the pixels do.
        pixels, (right, bottom) = canvas.im, canvas.size
        x, y = left + self._probe[0], top + self._probe[1]
        ground = pixels.getpixel((x, y)) if 0 <= x < right and 0 <= y < bottom else 0
        pixels.paste(_tinted(self, ink, ground), box, _stencil(self))


# These two are quick to make again, so each worker keeps only a few pictures' worth. They are Pillow's bare pixels.
@lru_cache(maxsize=384)
def _stencil(sprite: Sprite) -> Any:
    return sprite.mask.im.point(INKED, "1")


@lru_cache(maxsize=512)
def _tinted(sprite: Sprite, ink: Colour, ground: int) -> Any:
    return sprite.mask.im.point(_shades(ink, ground), None)
