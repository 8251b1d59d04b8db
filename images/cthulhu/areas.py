"""The 21 areas as rectangles, laid so that two share an edge exactly when an aircraft can move between them."""

from collections.abc import Mapping, Sequence
from itertools import accumulate

from images.kit.geometry import Box
from images.kit.sheet import MARGIN, WIDTH
from rules.cthulhu.model.areas import Area

_ROOM = WIDTH - 2 * MARGIN
_OVERLAP = 56
"""How far a corner's Pre-Approach reaches along the East or West Approach."""


def _boxes(top: int, widths: Sequence[int], heights: Sequence[int]) -> dict[Area, Box]:
    x, y = list(accumulate([MARGIN, *widths])), list(accumulate([top, *heights]))
    middle, waist = (x[3] + x[4]) // 2, (y[3] + y[4]) // 2
    upper, lower = y[3] + _OVERLAP, y[4] - _OVERLAP
    return {
        Area.CENTER: Box(x[3], y[3], x[4], y[4]),
        Area.N_APPROACH: Box(x[2], y[2], x[5], y[3]),
        Area.E_APPROACH: Box(x[4], y[3], x[5], y[4]),
        Area.S_APPROACH: Box(x[2], y[4], x[5], y[5]),
        Area.W_APPROACH: Box(x[2], y[3], x[3], y[4]),
        Area.N_PRE: Box(x[2], y[1], x[5], y[2]),
        Area.NE_PRE: Box(x[5], y[1], x[6], upper),
        Area.E_PRE: Box(x[5], upper, x[6], lower),
        Area.SE_PRE: Box(x[5], lower, x[6], y[6]),
        Area.S_PRE: Box(x[2], y[5], x[5], y[6]),
        Area.SW_PRE: Box(x[1], lower, x[2], y[6]),
        Area.W_PRE: Box(x[1], upper, x[2], lower),
        Area.NW_PRE: Box(x[1], y[1], x[2], upper),
        Area.N_STAND_OFF: Box(x[0], y[0], middle, y[1]),
        Area.NE_STAND_OFF: Box(middle, y[0], x[7], y[1]),
        Area.E_STAND_OFF: Box(x[6], y[1], x[7], waist),
        Area.SE_STAND_OFF: Box(x[6], waist, x[7], y[6]),
        Area.S_STAND_OFF: Box(middle, y[6], x[7], y[7]),
        Area.SW_STAND_OFF: Box(x[0], y[6], middle, y[7]),
        Area.W_STAND_OFF: Box(x[0], waist, x[1], y[6]),
        Area.NW_STAND_OFF: Box(x[0], y[1], x[1], waist),
    }


_COLUMNS = (
    (Area.NW_STAND_OFF, Area.W_STAND_OFF),
    (Area.NW_PRE, Area.W_PRE, Area.SW_PRE),
    (Area.W_APPROACH,),
    (Area.CENTER,),
    (Area.E_APPROACH,),
    (Area.NE_PRE, Area.E_PRE, Area.SE_PRE),
    (Area.E_STAND_OFF, Area.SE_STAND_OFF),
)
_MIN_WIDTHS = (84, 84, 84, 216, 84, 84, 84)
_MIN_HEIGHTS = (72, 76, 96, 300, 96, 76, 72)
_ROW_TO_GROW = {
    0: (Area.N_STAND_OFF, Area.NE_STAND_OFF),
    6: (Area.S_STAND_OFF, Area.SW_STAND_OFF),
    1: (Area.N_PRE,),
    5: (Area.S_PRE,),
    3: (Area.CENTER, Area.E_APPROACH, Area.W_APPROACH, Area.E_PRE, Area.W_PRE),
    2: (Area.N_APPROACH, Area.NE_PRE, Area.NW_PRE, Area.E_STAND_OFF, Area.NW_STAND_OFF),
    4: (Area.S_APPROACH, Area.SE_PRE, Area.SW_PRE, Area.SE_STAND_OFF, Area.W_STAND_OFF),
}


def column_widths(wants: Mapping[Area, int]) -> list[int]:
    """Each column's width. Empty columns shrink first, and then the widest are cut to one width."""
    wanted = [max(wants[area] for area in column) for column in _COLUMNS]
    for cap in range(max(wanted), -1, -1):
        widths = [max(least, min(want, cap)) for least, want in zip(_MIN_WIDTHS, wanted, strict=True)]
        if sum(widths) <= _ROOM:
            break
    share, odd = divmod(_ROOM - sum(widths), len(widths))
    return [width + share + odd * (Area.CENTER in column) for width, column in zip(widths, _COLUMNS, strict=True)]


def area_widths(columns: Sequence[int]) -> dict[Area, int]:
    return {area: box.width for area, box in _boxes(0, columns, _MIN_HEIGHTS).items()}


def floor_plan(top: int, columns: Sequence[int], needs: Mapping[Area, int]) -> dict[Area, Box]:
    """Each area's box, at least as tall as it needs to be."""
    heights = list(_MIN_HEIGHTS)
    for row, areas in _ROW_TO_GROW.items():
        boxes = _boxes(top, columns, heights)
        heights[row] += max(0, *(needs[area] - boxes[area].height for area in areas))
    return _boxes(top, columns, heights)
