"""Checks any game's layout, without drawing it."""

from itertools import combinations, pairwise

from images.kit.lettering import SMALLEST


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


def faults(panel):
    """Everything that leaves its panel, overlaps a neighbour or is too small for a phone."""
    found = []
    if panel.line and panel.line.type.size < SMALLEST:
        found.append(f"{_named(panel)} is too small")
    # Regions' boxes overlap by design, so it is the things in them that are compared.
    things = [thing for part in panel.parts for thing in (part.parts if part.outline else [part])]
    for one, other in combinations(things, 2):
        a, b = one.box, other.box
        if a.top < b.bottom and b.top < a.bottom and a.left < b.right and b.left < a.right:
            found.append(f"{_named(one)} overlaps {_named(other)}")
    for part in panel.parts:
        if part.box.width <= 0 or not holds(panel, part.box):
            found.append(f"{_named(part)} leaves {_named(panel)}")
        if part.parts or part.line:
            found += faults(part)
    return found


def words_in(panel):
    return [line.words for line in panel.lines()]
