"""Aircraft from above and weapons from the side, facing right, that more than one game uses."""

from images.kit.drawing import Drawing, Shape, Tone, disc, oval, poly, rect, stroke


def aircraft(half: str, canopy: float, *details: Shape) -> Drawing:
    halves = (shape.mirrored() for shape in (poly(half), *details))
    return Drawing.of(*halves, oval(canopy, 0, 6.5, 2, Tone.SHADE))


HORNET = aircraft(
    "100,0 93,2.6 80,4 72,5 62,8.5 52,10 48,11 37,32 43,32 43,35 24,35 24,32 28,32 27,10 22,9 9,22 2,22 5,8 0,6 0,0",
    76,
    poly("33,5.5 20,13 14,13 18,5.5", Tone.HALF),
)
FIGHTER = aircraft("100,0 88,4 62,6 30,32 21,32 28,7 18,6 6,17 0,17 4,4 0,0", 76)


def store(*halves: Shape) -> Drawing:
    """A weapon's drawing on a frame of one size, so that all are drawn to one scale."""
    return Drawing.of(rect(0, -17, 100, 34, Tone.CLEAR), *(shape.mirrored() for shape in halves))


SIDEWINDER = store(poly("94,0 92,2.6 84,2.6 76,9 75,2.6 26,2.6 18,11 7,11 7,0"), rect(87, 0, 2, 2.6, Tone.SHADE))
SPARROW = store(poly("100,0 88,4 66,4 48,16 47,4 19,4 2,13 1,0"), rect(74, 0, 2.5, 4, Tone.SHADE))
HARM = store(poly("100,0 84,5 64,5 54,9 47,17 43,17 43,5 14,5 8,11 0,11 0,0"), poly("100,0 84,5 80,5 80,0", Tone.HALF))
MAVERICK = store(
    poly("82,0 82,7.5 66,7.5 26,17 24,7.5 22,7.5 22,16 14,16 14,0"), disc(82, 0, 7.5), disc(84, 0, 4, Tone.SHADE)
)
MK83 = store(
    oval(58, 0, 38, 12.5),
    poly("30,0 30,8 18,5.5 12,15 2,15 4,0"),
    rect(76, 0, 3, 10.6, Tone.SHADE),
    rect(69, 0, 3, 12, Tone.SHADE),
)
MK82 = store(oval(56, 0, 28, 8.5), poly("36,0 36,5.5 28,4 24,11 16,11 17,0"), rect(69, 0, 3, 7.6, Tone.SHADE))
E_POD = Drawing.of(
    rect(0, -17, 100, 34, Tone.CLEAR),
    poly("18,0 24,7 76,7 82,0").mirrored(),
    stroke("32,2 40,-3 46,3 54,-3 60,3 68,-2", 2.4, Tone.SHADE),
    *(stroke(wave, 2.6).mirrored() for wave in ("88,0 86,8", "97,0 93,14", "12,0 14,8", "3,0 7,14")),
)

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
