"""Aircraft from above and weapons from the side, all facing right."""

from images.kit import hardware
from images.kit.drawing import Drawing, Tone, disc, oval, poly, rect
from images.kit.hardware import FIGHTER, aircraft, store
from rules.core.content import squash
from rules.hornet.model.scene import Expected, MigView
from rules.hornet.model.vocabulary import Store

TOMCAT = aircraft(
    "100,0 92,3.5 74,5 70,9 62,10 48,20 34,44 27,43 33,17 24,13 8,24 2,23 5,12 0,10 0,4 6,3 3,0",
    79,
    rect(6, 7, 20, 2, Tone.HALF),
)
_BOMBER = aircraft("100,0 95,4 64,5 36,48 28,48 42,5 16,4 5,18 0,18 3,0", 88, rect(46, 15, 17, 4), rect(38, 28, 17, 4))
_ENEMIES = {
    "mig21": aircraft("100,0 94,1.5 93,4 62,5.5 27,27 24,27 24,5.5 17,5 4,16 0,16 4,4 1,3.5 1,0", 77),
    "mig23": aircraft(
        "100,0 88,3.8 68,4.5 67,8 60,8.5 52,15 41,42 34,42 38,12 34,7 20,6.5 5,19 0,18 4,4.5 0,4 0,0", 78
    ),
    "mig25": aircraft(
        "100,0 86,3.5 72,4 76,11 54,11.5 33,31 41,31 41,33 20,33 23,11.5 17,11 5,21 0,19 4,10 0,9 0,0",
        81,
        rect(5, 7, 20, 2, Tone.SHADE),
    ),
    "mig27": aircraft(
        "100,0 99,2.6 90,4.5 68,5 67,8 60,9 50,15 24,28 19,24 33,11 30,7 19,6.5 5,18 0,17 4,4.5 0,4 0,0",
        83,
        rect(44, 16, 16, 3, Tone.HALF),
    ),
    "mig29": aircraft(
        "100,0 90,3.2 76,4.6 64,10 52,13 30,35 22,35 24,14 18,14 5,26 -2,24 4,12 0,9 0,3 8,2 8,0",
        78,
        poly("30,10 12,14 7,14 10,10", Tone.SHADE),
    ),
    "su24": aircraft(
        "100,0 92,3.6 82,6 68,6 67,9 58,9.5 48,16 45,46 39,46 36,14 34,9 20,8.5 6,21 0,20 3,7 0,6 0,0",
        80,
        rect(40, 18, 18, 3.4, Tone.HALF),
        rect(74, 0, 11, 3.2, Tone.SHADE),
    ),
    "su27": aircraft(
        "100,0 92,3 78,4 62,8 52,12 30,31 39,31 39,33 21,33 26,12 20,12 8,23 3,21 7,10 6,4 10,2.5 -4,1.5 -4,0", 81
    ),
    "f4": aircraft("100,0 90,3.4 70,4.4 69,8.5 58,9 28,32 20,32 27,8.5 20,7 19,3 12,3 3,15 -1,15 1,0", 76),
    "f5": aircraft("100,0 86,3 60,4 58,7 48,8 36,24 44,24 44,26 26,26 28,6 17,5 9,15 4,15 4,4 0,3 0,0", 72),
    "f14": TOMCAT,
    "mirage": aircraft("100,0 88,3.4 68,4 66,7.5 58,8 12,32 8,32 8,5 0,4 0,0", 76),
    "tu22": aircraft("100,0 90,3 70,4 69,8 54,16 38,43 33,42 36,14 30,8 16,7 4,19 0,18 3,6 0,5 0,0", 86),
    "tu16": aircraft("100,0 96,3.4 68,4 67,9 60,10 30,48 24,48 40,10 38,4 16,3 4,17 0,17 3,0", 90),
}


def enemy(mig: MigView | Expected) -> Drawing:
    """An enemy's silhouette. A type with no drawing of its own gets a plain fighter or bomber."""
    names = (squash(mig.type.id), squash(mig.type.name))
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


STORES = {
    Store.SIDEWINDER: hardware.SIDEWINDER,
    Store.SPARROW: hardware.SPARROW,
    Store.HARM: hardware.HARM,
    Store.HARPOON: store(
        poly("100,0 97,4 89,7 58,7 50,16 38,16 38,7 16,7 11,14 3,14 3,6 0,5 0,0"),
        rect(78, 0, 3, 7, Tone.SHADE),
        rect(22, 0, 3, 7, Tone.SHADE),
    ),
    Store.MAVERICK: hardware.MAVERICK,
    Store.MK83: hardware.MK83,
    Store.MK82: hardware.MK82,
    Store.E_POD: hardware.E_POD,
    Store.N_POD: Drawing.of(
        rect(0, -17, 100, 34, Tone.CLEAR),
        poly("12,0 18,8 70,8 70,0").mirrored(),
        rect(32, -13, 24, 6),
        disc(75, 0, 12),
        disc(77, 0, 7.5, Tone.CLEAR),
        disc(78, 0, 3.5),
    ),
}
