"""Small drawings that any game can use."""

from images.kit.drawing import Drawing, Tone, disc, oval, poly, rect, stroke

STAR = Drawing.of(poly("50,0 62,35 100,36 70,59 81,95 50,73 19,95 30,59 0,36 38,35"))
MOON = Drawing.of(disc(0, 0, 10), disc(4.5, -3, 8.5, Tone.CLEAR), disc(6, -4, 1.2))
SUN = Drawing.of(
    *(stroke(ray, 2) for ray in ("-12,0 12,0", "0,-12 0,12", "-8.5,-8.5 8.5,8.5", "-8.5,8.5 8.5,-8.5")),
    disc(0, 0, 8, Tone.CLEAR),
    disc(0, 0, 6),
)
FLAME = Drawing.of(poly("10,40 3,35 0,27 2,19 6,13 7,20 10,15 11,7 16,0 17,8 22,15 24,10 28,19 30,27 27,35 20,40"))
STRIKE_OUT = Drawing.of(stroke("0,34 100,0", 4))
CLOUD = Drawing.of(disc(20, 30, 12), disc(42, 20, 20), disc(68, 26, 14), oval(84, 34, 12, 8), rect(20, 30, 64, 12))
HILLS = Drawing.of(stroke("0,22 17,0 33,22", 2.6), stroke("29,15 38,6 52,22", 2.6))
WAVES = Drawing.of(
    stroke("0,4 6,0 13,5 20,0 27,5 34,0 40,4", 2.4),
    stroke("12,17 18,13 25,18 32,13 39,18 46,13 52,17", 2.4),
)
MEDAL = Drawing.of(
    poly("8,0 52,0 52,28 30,44 8,28", Tone.HALF),
    rect(24, 0, 12, 40, Tone.SHADE),
    disc(30, 70, 28),
    *(shape._replace(tone=Tone.SHADE).moved(10, 49, 0.4) for shape in STAR.shapes),
)
