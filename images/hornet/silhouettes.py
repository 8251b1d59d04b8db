"""Aircraft from above and weapons from the side, all facing right."""

from images.kit.drawing import Drawing, Shape, Tone, disc, oval, poly, rect, stroke
from rules.core.content import squash
from rules.hornet.aircraft import Mig
from rules.hornet.terms import Store


def _aircraft(half: str, canopy: float, *details: Shape) -> Drawing:
    halves = (shape.mirrored() for shape in (poly(half), *details))
    return Drawing.of(*halves, oval(canopy, 0, 6.5, 2, Tone.SHADE))


HORNET = _aircraft(
    "100,0 93,2.6 80,4 72,5 62,8.5 52,10 48,11 37,32 43,32 43,35 24,35 24,32 28,32 27,10 22,9 9,22 2,22 5,8 0,6 0,0",
    76,
    poly("33,5.5 20,13 14,13 18,5.5", Tone.HALF),
)
TOMCAT = _aircraft(
    "100,0 92,3.5 74,5 70,9 62,10 48,20 34,44 27,43 33,17 24,13 8,24 2,23 5,12 0,10 0,4 6,3 3,0",
    79,
    rect(6, 7, 20, 2, Tone.HALF),
)
FIGHTER = _aircraft("100,0 88,4 62,6 30,32 21,32 28,7 18,6 6,17 0,17 4,4 0,0", 76)
_BOMBER = _aircraft("100,0 95,4 64,5 36,48 28,48 42,5 16,4 5,18 0,18 3,0", 88, rect(46, 15, 17, 4), rect(38, 28, 17, 4))
_ENEMIES = {
    "mig21": _aircraft("100,0 94,1.5 93,4 62,5.5 27,27 24,27 24,5.5 17,5 4,16 0,16 4,4 1,3.5 1,0", 77),
    "mig23": _aircraft(
        "100,0 88,3.8 68,4.5 67,8 60,8.5 52,15 41,42 34,42 38,12 34,7 20,6.5 5,19 0,18 4,4.5 0,4 0,0", 78
    ),
    "mig25": _aircraft(
        "100,0 86,3.5 72,4 76,11 54,11.5 33,31 41,31 41,33 20,33 23,11.5 17,11 5,21 0,19 4,10 0,9 0,0",
        81,
        rect(5, 7, 20, 2, Tone.SHADE),
    ),
    "mig27": _aircraft(
        "100,0 99,2.6 90,4.5 68,5 67,8 60,9 50,15 24,28 19,24 33,11 30,7 19,6.5 5,18 0,17 4,4.5 0,4 0,0",
        83,
        rect(44, 16, 16, 3, Tone.HALF),
    ),
    "mig29": _aircraft(
        "100,0 90,3.2 76,4.6 64,10 52,13 30,35 22,35 24,14 18,14 5,26 -2,24 4,12 0,9 0,3 8,2 8,0",
        78,
        poly("30,10 12,14 7,14 10,10", Tone.SHADE),
    ),
    "su24": _aircraft(
        "100,0 92,3.6 82,6 68,6 67,9 58,9.5 48,16 45,46 39,46 36,14 34,9 20,8.5 6,21 0,20 3,7 0,6 0,0",
        80,
        rect(40, 18, 18, 3.4, Tone.HALF),
        rect(74, 0, 11, 3.2, Tone.SHADE),
    ),
    "su27": _aircraft(
        "100,0 92,3 78,4 62,8 52,12 30,31 39,31 39,33 21,33 26,12 20,12 8,23 3,21 7,10 6,4 10,2.5 -4,1.5 -4,0", 81
    ),
    "f4": _aircraft("100,0 90,3.4 70,4.4 69,8.5 58,9 28,32 20,32 27,8.5 20,7 19,3 12,3 3,15 -1,15 1,0", 76),
    "f5": _aircraft("100,0 86,3 60,4 58,7 48,8 36,24 44,24 44,26 26,26 28,6 17,5 9,15 4,15 4,4 0,3 0,0", 72),
    "f14": TOMCAT,
    "mirage": _aircraft("100,0 88,3.4 68,4 66,7.5 58,8 12,32 8,32 8,5 0,4 0,0", 76),
    "tu22": _aircraft("100,0 90,3 70,4 69,8 54,16 38,43 33,42 36,14 30,8 16,7 4,19 0,18 3,6 0,5 0,0", 86),
    "tu16": _aircraft("100,0 96,3.4 68,4 67,9 60,10 30,48 24,48 40,10 38,4 16,3 4,17 0,17 3,0", 90),
}


def enemy(mig: Mig) -> Drawing:
    """A type that we have no drawing of gets a plain fighter or bomber."""
    names = (squash(mig.type_id), squash(mig.type.name))
    known = (drawing for model, drawing in _ENEMIES.items() if any(name.startswith(model) for name in names))
    return next(known, _BOMBER if mig.type.strike else FIGHTER)


HORNET_HEAD_ON = Drawing.of(
    poly("0,-8 52,-8 366,0 366,4 52,6 40,14 0,14").paired(),
    poly("20,-6 42,-42 47,-42 34,-6").paired(),
    poly("36,8 130,14 130,17 36,15", Tone.HALF).paired(),
    disc(366, 2, 5).paired(),
    oval(0, -13, 11, 15, Tone.HALF),
    disc(0, 2, 17, Tone.SHADE),
    disc(0, 2, 14),
    oval(31, 8, 8, 8, Tone.SHADE).paired(),
    *(rect(pylon - 2.5, 3, 5, 20).paired() for pylon in (122, 244)),
    rect(-2.5, 14, 5, 9),
)


def _store(*halves: Shape) -> Drawing:
    """On a frame of one size, so that all are drawn to one scale."""
    return Drawing.of(rect(0, -17, 100, 34, Tone.CLEAR), *(shape.mirrored() for shape in halves))


STORES = {
    Store.SIDEWINDER: _store(
        poly("94,0 92,2.6 84,2.6 76,9 75,2.6 26,2.6 18,11 7,11 7,0"), rect(87, 0, 2, 2.6, Tone.SHADE)
    ),
    Store.SPARROW: _store(poly("100,0 88,4 66,4 48,16 47,4 19,4 2,13 1,0"), rect(74, 0, 2.5, 4, Tone.SHADE)),
    Store.HARM: _store(
        poly("100,0 84,5 64,5 54,9 47,17 43,17 43,5 14,5 8,11 0,11 0,0"), poly("100,0 84,5 80,5 80,0", Tone.HALF)
    ),
    Store.HARPOON: _store(
        poly("100,0 97,4 89,7 58,7 50,16 38,16 38,7 16,7 11,14 3,14 3,6 0,5 0,0"),
        rect(78, 0, 3, 7, Tone.SHADE),
        rect(22, 0, 3, 7, Tone.SHADE),
    ),
    Store.MAVERICK: _store(
        poly("82,0 82,7.5 66,7.5 26,17 24,7.5 22,7.5 22,16 14,16 14,0"), disc(82, 0, 7.5), disc(84, 0, 4, Tone.SHADE)
    ),
    Store.MK83: _store(
        oval(58, 0, 38, 12.5),
        poly("30,0 30,8 18,5.5 12,15 2,15 4,0"),
        rect(76, 0, 3, 10.6, Tone.SHADE),
        rect(69, 0, 3, 12, Tone.SHADE),
    ),
    Store.MK82: _store(
        oval(56, 0, 28, 8.5), poly("36,0 36,5.5 28,4 24,11 16,11 17,0"), rect(69, 0, 3, 7.6, Tone.SHADE)
    ),
    Store.E_POD: Drawing.of(
        rect(0, -17, 100, 34, Tone.CLEAR),
        poly("18,0 24,7 76,7 82,0").mirrored(),
        stroke("32,2 40,-3 46,3 54,-3 60,3 68,-2", 2.4, Tone.SHADE),
        *(stroke(wave, 2.6).mirrored() for wave in ("88,0 86,8", "97,0 93,14", "12,0 14,8", "3,0 7,14")),
    ),
    Store.N_POD: Drawing.of(
        rect(0, -17, 100, 34, Tone.CLEAR),
        poly("12,0 18,8 70,8 70,0").mirrored(),
        rect(32, -13, 24, 6),
        disc(75, 0, 12),
        disc(77, 0, 7.5, Tone.CLEAR),
        disc(78, 0, 3.5),
    ),
}

SAM = Drawing.of(
    poly("40,0 38,10 19,31 19,38 15,35 9,29 5,26 12,25 31,4"),
    poly("22,31 26,27 30,42 22,42", Tone.HALF),
    rect(4, 42, 36, 6),
)
AAA = Drawing.of(
    stroke("17,30 33,2", 3.6),
    stroke("24,33 40,5", 3.6),
    poly("8,42 10,29 18,25 30,31 33,42"),
    rect(2, 43, 38, 5, Tone.HALF),
)
CARRIER = Drawing.of(
    poly("0,30 200,30 200,33 190,36 182,48 14,48 10,37 0,34"),
    rect(12, 43, 174, 5, Tone.HALF),
    poly("74,30 74,19 78,19 78,13 96,13 99,17 96,20 96,30"),
    rect(81, 15.5, 15, 2, Tone.SHADE),
    stroke("85,13 85,0", 1.6),
    stroke("82,2.5 88,2.5", 1),
    stroke("79,8 91,8", 1),
    poly("82,13 85,4 88,13"),
    stroke("66,30 66,14", 2),
    rect(62, 12, 8, 3),
    *(poly("0,29 0,23 2,23 5,26 12,25 18,28 12,29", Tone.HALF).moved(left, 0) for left in (8, 32, 118, 144, 174)),
    *(rect(left, 35, 18, 4, Tone.SHADE) for left in (36, 104, 136)),
)
