"""Checks any game's picture: its layout, and that a phone shows its lettering."""

from functools import cache
from itertools import combinations, pairwise

from images.kit.lettering import line_sprite
from images.kit.paint import Words
from images.kit.palette import PAGE, fixed_palette
from images.kit.sprite import INKED, blank, index_of

MIN_SHARE_OF_WIDTH = 1 / 32
MIN_CONTRAST = 4.5


def holds(panel, box):
    if panel.outline is None:
        outer = panel.box
        return (
            outer.left <= box.left and outer.top <= box.top and box.right <= outer.right and box.bottom <= outer.bottom
        )
    edges = list(pairwise((*panel.outline, panel.outline[0])))
    return all((x2 - x1) * (y - y1) >= (y2 - y1) * (x - x1) for x, y in box.corners for (x1, y1), (x2, y2) in edges)


def _named(panel):
    return f"{[line.words for line in panel.lines()][:3]} at {tuple(panel.box)}"


def faults(sheet):
    return _layout_faults(sheet) + _lettering_faults(sheet)


def _layout_faults(panel):
    """Everything that leaves its panel or overlaps a neighbour."""
    found = []
    # Regions' boxes overlap by design, so it is the things in them that are compared.
    things = [thing for part in panel.parts for thing in (part.parts if part.outline else [part])]
    for one, other in combinations(things, 2):
        a, b = one.box, other.box
        if a.top < b.bottom and b.top < a.bottom and a.left < b.right and b.left < a.right:
            found.append(f"{_named(one)} overlaps {_named(other)}")
    for part in panel.parts:
        if part.box.width <= 0 or not holds(panel, part.box):
            found.append(f"{_named(part)} leaves {_named(panel)}")
        if part.parts:
            found += _layout_faults(part)
    return found


def _luminance(colour):
    """As WCAG 2 defines it."""
    shares = (level / 255 for level in colour)
    red, green, blue = (share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4 for share in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


@cache
def _contrast_with_index(ink, index):
    return contrast(ink, fixed_palette().getpalette()[3 * index : 3 * index + 3])


def _lettering_faults(sheet):
    """Paints all but the words, and looks at the pixel behind each inked one, and at what is painted there later."""
    image = blank(sheet.box.width, sheet.box.height, index_of(PAGE))
    grounds = []
    for brush in sheet.brushes():
        if isinstance(brush, Words):
            grounds.append((brush, image.crop(brush.inked)))
        else:
            brush(image)
    found = []
    for words, ground in grounds:
        name = f"{words.line.words!r} at {tuple(words.box)}"
        if words.line.type.size < sheet.box.width * MIN_SHARE_OF_WIDTH:
            found.append(f"{name} is too small")
        behind = ground.histogram(line_sprite(words.line)[0].mask.point(list(INKED)))
        least = min(
            (_contrast_with_index(words.colour, index) for index, count in enumerate(behind) if count),
            default=MIN_CONTRAST,
        )
        if least < MIN_CONTRAST:
            found.append(f"{name} is too faint, at {least:.1f}:1")
        if image.crop(words.inked).tobytes() != ground.tobytes():
            found.append(f"{name} is covered")
    return found


def words_in(panel):
    return [line.words for line in panel.lines()]


def cut_short(panel):
    return [words for words in words_in(panel) if words.endswith("…")]
