"""B612, the cockpit typeface: what it can draw, and how words are made to fit."""

import unicodedata
from functools import lru_cache
from importlib.resources import files
from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from images.kit.sprite import Sprite

SMALLEST = 26
"""The least size that a phone shows legibly."""
_TIGHTEST = 0.75
"""How far letters may be narrowed before words are cut."""
_NO_SUCH_LETTER = "\U0010ffff"


class Type(NamedTuple):
    size: int
    bold: bool = False

    @property
    def ascent(self) -> int:
        return round(self.size * 0.84)

    @property
    def height(self) -> int:
        return round(self.size * 1.08)


SMALL = Type(SMALLEST)
LABEL = Type(SMALLEST, bold=True)
BODY = Type(30)
STRONG = Type(30, bold=True)
HEADING = Type(36, bold=True)
TITLE = Type(52, bold=True)
BANNER = Type(76, bold=True)


class Line(NamedTuple):
    """Words as they will be set."""

    words: str
    type: Type
    width: int


@lru_cache(maxsize=128)
def _font(type: Type) -> ImageFont.FreeTypeFont:
    file = files("images.kit") / "fonts" / ("B612-Bold.otf" if type.bold else "B612-Regular.otf")
    # The basic engine is in every build of Pillow, so all hosts get the same layout.
    return ImageFont.truetype(BytesIO(file.read_bytes()), type.size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=4096)
def width_of(words: str, type: Type) -> int:
    return round(_font(type).getlength(words))


@lru_cache(maxsize=1024)
def _has_letter(letter: str) -> bool:
    def shape(letter: str, type: Type) -> bytes:
        return bytes(_font(type).getmask(letter))

    return all(shape(letter, type) != shape(_NO_SUCH_LETTER, type) for type in (SMALL, LABEL))


@lru_cache(maxsize=1024)
def legible(words: str, stand_in: str = "") -> str:
    """Users' text on one line, or `stand_in` if the font lacks any of its letters."""
    line = " ".join(unicodedata.normalize("NFC", words).split())
    return line if line and all(map(_has_letter, line)) else stand_in


def fits(words: str, type: Type, room: int) -> bool:
    """Whether the words can be set whole."""
    return width_of(words, type._replace(size=SMALLEST)) * _TIGHTEST <= room


@lru_cache(maxsize=4096)
def fit(words: str, type: Type, room: int) -> Line:
    """Set smaller, then narrower, and only then cut short."""
    words = "".join(letter if _has_letter(letter) else "?" for letter in words)
    while type.size > SMALLEST and width_of(words, type) > room:
        type = type._replace(size=max(SMALLEST, type.size - 2))
    kept = words
    while kept and not fits(words, type, room):
        kept = kept[:-1].rstrip()
        words = kept + "…"
    return Line(words, type, min(width_of(words, type), room))


def wrap(words: str, type: Type, room: int, most_lines: int) -> list[str]:
    """The last line takes all that is left over."""
    lines: list[str] = []
    for word in words.split():
        if lines and (len(lines) == most_lines or width_of(f"{lines[-1]} {word}", type) <= room):
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


@lru_cache(maxsize=1024)
def line_sprite(line: Line) -> tuple[Sprite, int, int]:
    """Just the inked part, and how far right of and below the line's corner that begins."""
    margin = line.type.size // 4
    mask = Image.new("L", (width_of(line.words, line.type) + 2 * margin, line.type.height + 2 * margin))
    ImageDraw.Draw(mask).text((margin, margin + line.type.ascent), line.words, 255, _font(line.type), anchor="ls")
    mask = mask.resize((line.width + 2 * margin, mask.height), Image.Resampling.BICUBIC)
    inked = mask.getbbox() or (0, 0, 1, 1)
    return Sprite(mask.crop(inked)), inked[0] - margin, inked[1] - margin


def figure(value: int) -> str:
    """With a real minus sign."""
    return str(value).replace("-", "−")
