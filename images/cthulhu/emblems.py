"""A drawing of each kind of Target, on a stage 120 wide and 60 high."""

from images.kit.drawing import Drawing, Shape, Tone, disc, oval, poly, rect, stroke
from rules.cthulhu.model.cards import Emblem

HALF, SHADE, CLEAR = Tone.HALF, Tone.SHADE, Tone.CLEAR

_FLOOR = rect(-60, 57, 120, 3, HALF)
_WINGS = poly("0,4 3,0 7,3 16,0 22,8 15,6 12,11 7,8 0,14").paired()


def _scene(*shapes: Shape) -> Drawing:
    """A drawing whose middle is x = 0, so that a half can be mirrored."""
    return Drawing.of(rect(-60, 0, 120, 60, CLEAR), *shapes)


EMBLEMS = {
    Emblem.HORROR: _scene(
        poly("14,30 30,4 58,12 48,20 54,32 42,33 42,46 26,42", HALF).paired(),
        oval(0, 19, 17, 19),
        *(
            stroke(arm, 4.4).paired()
            for arm in ("3,32 2,46 6,53 3,60", "9,31 11,44 17,50 15,58", "13,28 21,39 28,44 29,54")
        ),
        poly("3,24 13,18 11,26", CLEAR).paired(),
    ),
    Emblem.PORTAL: _scene(
        _FLOOR,
        disc(0, 28, 28),
        disc(0, 28, 21, SHADE),
        stroke("0,28 5,25 6,33 -3,37 -10,29 -5,18 8,15 16,25 14,38 3,46", 2.6),
        poly("36,57 38,26 46,22 48,57", HALF).paired(),
        rect(-22, 52, 44, 5),
    ),
    Emblem.TEMPLE: _scene(
        _FLOOR,
        poly("0,57 52,57 52,47 42,47 42,36 31,36 31,25 20,25 18,10 24,0 10,8 0,8").paired(),
        poly("0,57 13,57 6,25 0,25", HALF).paired(),
        oval(0, 17, 7, 4, CLEAR),
    ),
    Emblem.CITY: _scene(
        _FLOOR,
        poly("-40,57 -30,16 -16,20 -22,57", HALF),
        poly("14,57 10,12 24,8 32,57", HALF),
        poly("-56,57 -58,30 -42,27 -36,57"),
        poly("-18,57 -12,4 -2,0 8,6 6,57"),
        poly("28,57 38,24 56,30 48,57"),
        *(rect(x, y, 4, 5, SHADE) for x, y in ((-8, 14), (0, 24), (-10, 34), (-2, 44), (-50, 36), (42, 36), (38, 46))),
    ),
    Emblem.SHIP: _scene(
        poly("-56,36 -20,40 36,40 58,32 48,54 -50,54"),
        poly("-44,38 -44,20 -26,20 -26,40"),
        rect(-41, 24, 12, 3, SHADE),
        stroke("4,40 4,6", 2.4),
        poly("4,8 26,14 16,17 24,25 4,24", HALF),
        stroke("34,58 30,44 38,32 34,22 40,16", 4.4, HALF),
        rect(-60, 55, 120, 3, HALF),
    ),
    Emblem.CAMP: _scene(
        _FLOOR,
        poly("20,57 39,28 58,57").paired(),
        poly("34,57 39,42 44,57", SHADE).paired(),
        poly("-10,52 -12,38 -5,28 -3,34 2,14 6,30 12,38 10,52"),
        poly("-4,52 0,38 5,52", SHADE),
        stroke("-14,56 14,51", 3, HALF),
    ),
    Emblem.NEST: _scene(
        poly("-58,60 -48,42 -36,46 -28,38 28,38 38,46 48,40 58,60", HALF),
        *(
            oval(x, y, across + rim, down + rim, tone)
            for x, y, across, down in ((-22, 36, 12, 16), (24, 38, 11, 14), (0, 28, 15, 24))
            for rim, tone in ((2, CLEAR), (0, Tone.FULL))
        ),
        stroke("-12,20 -4,25 0,17 6,26 13,21", 2, CLEAR),
    ),
    Emblem.SWARM: _scene(
        _WINGS.moved(0, 18, 1.7),
        *(_WINGS.moved(x, y, 0.8)._replace(tone=HALF) for x, y in ((-40, 2), (38, 0), (-36, 44), (40, 42))),
    ),
}
