"""The Tactical Display: 21 areas in four rings, and the ranges between them."""

from functools import cache

from rules.core.content import Word
from rules.core.ranges import ranges_between

COMPASS = ("n", "ne", "e", "se", "s", "sw", "w", "nw")
_POINTS = dict(zip(COMPASS, "North Northeast East Southeast South Southwest West Northwest".split(), strict=True))  # noqa: SIM905


class Area(Word):
    CENTER = "center"
    N_APPROACH = "n approach"
    E_APPROACH = "e approach"
    S_APPROACH = "s approach"
    W_APPROACH = "w approach"
    N_PRE = "n pre-approach"
    NE_PRE = "ne pre-approach"
    E_PRE = "e pre-approach"
    SE_PRE = "se pre-approach"
    S_PRE = "s pre-approach"
    SW_PRE = "sw pre-approach"
    W_PRE = "w pre-approach"
    NW_PRE = "nw pre-approach"
    N_STAND_OFF = "n stand-off"
    NE_STAND_OFF = "ne stand-off"
    E_STAND_OFF = "e stand-off"
    SE_STAND_OFF = "se stand-off"
    S_STAND_OFF = "s stand-off"
    SW_STAND_OFF = "sw stand-off"
    W_STAND_OFF = "w stand-off"
    NW_STAND_OFF = "nw stand-off"

    @property
    def label(self) -> str:
        point, _, ring = self.value.partition(" ")
        return f"{_POINTS[point]} {ring.title()}" if ring else "Center"

    @property
    def brief(self) -> str:
        """The short name, such as "NE Stand-Off"."""
        point, _, ring = self.value.partition(" ")
        return f"{point.upper()} {ring.title()}" if ring else "Center"


APPROACHES = tuple(Area(f"{point} approach") for point in COMPASS[::2])
PRE_APPROACHES = tuple(Area(f"{point} pre-approach") for point in COMPASS)
STAND_OFFS = tuple(Area(f"{point} stand-off") for point in COMPASS)

D20 = (*STAND_OFFS, PRE_APPROACHES[-1], *PRE_APPROACHES[:-1], APPROACHES[-1], *APPROACHES[:-1])
"""The area of each face: a clockwise inward spiral, which fits the six faces that the rulebook's text gives."""


def _borders() -> list[tuple[Area, Area]]:
    borders = [(Area.CENTER, approach) for approach in APPROACHES]
    for ring in (APPROACHES, PRE_APPROACHES, STAND_OFFS):
        borders += [(area, ring[place - 1]) for place, area in enumerate(ring)]
    for place, approach in enumerate(APPROACHES):
        borders += [(approach, PRE_APPROACHES[2 * place + side]) for side in (-1, 0, 1)]
    # The outer ring is turned half a sector, since the sample game moves from NE Stand-Off to N Pre-Approach.
    for place, stand_off in enumerate(STAND_OFFS):
        borders += [(stand_off, PRE_APPROACHES[place + side]) for side in (-1, 0)]
    return borders + [(other, one) for one, other in borders]


_BORDERS = _borders()
NEIGHBOURS = {area: tuple(other for other in Area if (area, other) in _BORDERS) for area in Area}


RANGE = ranges_between(NEIGHBOURS)
TO_CENTER = RANGE[Area.CENTER]


@cache
def steps_toward(start: Area, goal: Area) -> tuple[Area, ...]:
    """The neighbours of `start` that are nearer to `goal`."""
    return tuple(area for area in NEIGHBOURS[start] if RANGE[area][goal] < RANGE[start][goal])
