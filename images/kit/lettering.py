"""The typeface, Roboto Condensed: what it can draw, and how words are made to fit."""

import re
import unicodedata
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from images.kit.sprite import Sprite

SMALLEST = 38
"""1/32 of a picture's width, which is 8 px where a phone draws the picture 265 px wide."""
LINE_HEIGHT = 42
"""Of a line in the smallest type."""
_TIGHTEST = 0.88
"""How far letters may be narrowed before words are cut."""
_FONTS = Path(__file__).with_name("fonts")
_NO_SUCH_LETTER = "\U0010ffff"
_STYLED_LETTER = re.compile(r"LATIN (?:CAPITAL LETTER|LETTER SMALL CAPITAL) ([A-Z])$")
"""The Unicode names of boxed letters and small capitals, which normalising leaves as they are."""
_ORNAMENTS = ("Cf", "Me", "Mn")
"""The Unicode categories of invisible characters, and of marks laid over a letter."""


class Type(NamedTuple):
    size: int
    bold: bool = False

    @property
    def ascent(self) -> int:
        return round(self.size * 0.87)

    @property
    def height(self) -> int:
        return round(self.size * 1.08)


SMALL = Type(SMALLEST)
LABEL = Type(SMALLEST, bold=True)
BODY = Type(42)
STRONG = Type(42, bold=True)
HEADING = Type(50, bold=True)
TITLE = Type(66, bold=True)
BANNER = Type(96, bold=True)


class Line(NamedTuple):
    """A line of text, fitted and ready to draw."""

    words: str
    type: Type
    width: int


@lru_cache(maxsize=128)
def _font(type: Type) -> ImageFont.FreeTypeFont:
    file = _FONTS / ("RobotoCondensed-Bold.ttf" if type.bold else "RobotoCondensed-Regular.ttf")
    # The basic engine is in every build of Pillow, so all hosts get the same layout.
    return ImageFont.truetype(file, type.size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=4096)
def width_of(words: str, type: Type) -> int:
    return round(_font(type).getlength(words))


@lru_cache(maxsize=1024)
def _has_letter(letter: str) -> bool:
    def shape(letter: str, type: Type) -> bytes:
        return bytes(_font(type).getmask(letter))

    return all(shape(letter, type) != shape(_NO_SUCH_LETTER, type) for type in (SMALL, LABEL))


def _plain(letter: str) -> str:
    if unicodedata.category(letter) in _ORNAMENTS:
        return ""
    if _has_letter(letter):
        return letter
    styled = _STYLED_LETTER.search(unicodedata.name(letter, ""))
    plain = styled[1] if styled else unicodedata.normalize("NFKC", letter)
    return plain if all(map(_has_letter, plain)) else letter


def _folded(text: str) -> str:
    """The text on one line, with plain letters in place of styled ones."""
    return " ".join("".join(map(_plain, unicodedata.normalize("NFC", text))).split())


def undrawable(text: str) -> str:
    """The distinct characters that the font lacks even after styled letters are made plain."""
    return "".join(letter for letter in dict.fromkeys(_folded(text)) if not _has_letter(letter))


@lru_cache(maxsize=1024)
def legible(words: str, stand_in: str = "") -> str:
    """Users' text as it is drawn, or `stand_in` if any of it is undrawable."""
    return stand_in if undrawable(words) else _folded(words) or stand_in


def fits(words: str, type: Type, room: int) -> bool:
    """Whether the words can be set whole."""
    return width_of(words, type._replace(size=SMALLEST)) * _TIGHTEST <= room


@lru_cache(maxsize=4096)
def fit(words: str, type: Type, room: int) -> Line:
    """Fits words to a width: smaller, then narrower, and only then cut short."""
    words = "".join(letter if _has_letter(letter) else "?" for letter in words)
    while type.size > SMALLEST and width_of(words, type) > room:
        type = type._replace(size=max(SMALLEST, type.size - 2))
    kept = words
    while kept and not fits(words, type, room):
        kept = kept[:-1].rstrip()
        words = kept + "…"
    return Line(words, type, min(width_of(words, type), room))


def wrap(words: str, type: Type, room: int, most_lines: int) -> list[str]:
    """Breaks words into lines. The last line takes all that is left over."""
    lines: list[str] = []
    for word in words.split():
        if lines and (len(lines) == most_lines or width_of(f"{lines[-1]} {word}", type) <= room):
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


@lru_cache(maxsize=640)
def line_sprite(line: Line) -> tuple[Sprite, int, int]:
    """Just the inked part, and how far right of and below the line's corner that begins."""
    margin = line.type.size // 4
    mask = Image.new("L", (width_of(line.words, line.type) + 2 * margin, line.type.height + 2 * margin))
    ImageDraw.Draw(mask).text((margin, margin + line.type.ascent), line.words, 255, _font(line.type), anchor="ls")
    mask = mask.resize((line.width + 2 * margin, mask.height), Image.Resampling.BICUBIC)
    inked = mask.getbbox() or (0, 0, 1, 1)
    return Sprite(mask.crop(inked)), inked[0] - margin, inked[1] - margin


def figure(value: int) -> str:
    """A number, with a real minus sign."""
    return str(value).replace("-", "−")
