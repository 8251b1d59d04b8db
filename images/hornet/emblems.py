"""A drawing of each kind of Target, on a stage 120 wide and 60 high."""

from collections.abc import Iterable

from images.kit.drawing import Drawing, Shape, Tone, disc, oval, poly, rect, stroke
from images.kit.hardware import HORNET
from rules.hornet.model.cards import Emblem

HALF, SHADE, CLEAR = Tone.HALF, Tone.SHADE, Tone.CLEAR

_GROUND = rect(0, 57, 120, 3, HALF)
_WATER = stroke(" ".join(f"{x},{58.5 if x % 12 else 56}" for x in range(0, 121, 6)), 2, HALF)


def _stage(*shapes: Shape) -> Drawing:
    return Drawing.of(rect(0, 0, 120, 60, CLEAR), *shapes)


def _put(shapes: Iterable[Shape], right: float, down: float, scale: float = 1) -> list[Shape]:
    return [shape.moved(right, down, scale) for shape in shapes]


def _wheels(height: float, radius: float, *places: float) -> list[Shape]:
    rings = ((radius + 1, CLEAR), (radius, HALF), (radius / 2.5, CLEAR))
    return [disc(x, height, size, tone) for x in places for size, tone in rings]


def _windows(left: float, top: float, across: int, down: int) -> list[Shape]:
    return [rect(left + 6 * x, top + 7 * y, 3, 4, SHADE) for x in range(across) for y in range(down)]


def _silo(left: float, top: float, width: float) -> list[Shape]:
    return [
        oval(left + width / 2, top, width / 2, 4, HALF),
        rect(left, top, width, 56 - top),
        rect(left, top + 6, width, 2, SHADE),
        stroke(f"{left + 3},56 {left + width - 3},{top}", 1.3, SHADE),
    ]


_TANK = (
    stroke("38,7 68,4", 2.4),
    poly("16,12 19,4 34,3 41,7 42,12"),
    rect(23, 1, 7, 3),
    poly("1,19 4,13 50,13 58,19"),
    poly("0,20 58,20 52,29 6,29", SHADE),
    *_wheels(24.5, 3.4, 10, 19.5, 29, 38.5, 48),
)
_TRUCK = (
    poly("0,18 0,3 3,0 31,0 34,3 34,18"),
    *(rect(x, 0, 1.2, 15, HALF) for x in (8, 16, 24)),
    poly("36,18 36,5 45,5 49,12 54,13 54,18"),
    poly("39,7 44,7 47,12 39,12", SHADE),
    rect(0, 18, 55, 4, HALF),
    *_wheels(23, 4.4, 9, 20, 45),
)
_BOAT = (
    poly("0,20 62,16 53,28 2,28"),
    poly("24,19 26,10 38,10 44,18", HALF),
    rect(29, 12, 9, 2.5, CLEAR),
    stroke("30,10 28,0", 1.5),
    stroke("4,17 20,12", 4.5, HALF),
    stroke("48,16 56,11", 1.6),
)
_CRATE = (rect(0, 0, 13, 13), rect(1.6, 1.6, 9.8, 9.8, HALF), stroke("1,1 12,12", 1.6), stroke("1,12 12,1", 1.6))
_STACK = ((75, 43), (89, 43), (103, 43), (82, 29), (96, 29), (89, 15))

EMBLEMS = {
    Emblem.AIRFIELD: _stage(
        poly("2,42 5,31 13,22 24,18 36,18 47,22 55,31 58,42"), poly("9,42 12,32 18,27 30,24 42,27 48,32 51,42", SHADE),
        poly("15,40 28,37 29,29 31,29 32,37 45,40"),
        rect(93, 18, 10, 24, HALF), poly("87,7 109,7 105,19 91,19"), poly("91,10 105,10 104,15 92,15", SHADE),
        stroke("98,7 98,0", 1.4), rect(68, 31, 25, 11), *_windows(71, 34, 4, 1),
        poly("7,44 113,44 120,60 0,60", SHADE), *(rect(x, 51, 11, 2.4) for x in range(9, 110, 18)),
    ),
    Emblem.ARMOUR: _stage(*_put(_TANK, 72, 0, 0.68), rect(66, 20, 52, 1.6, SHADE), *_put(_TANK, 3, 22, 1.2), _GROUND),
    Emblem.BRIDGE: _stage(
        *(stroke("4,36 13,15 22,36 32,15 41,36 50,15 59,36", 2, HALF).moved(x, 0) for x in (0, 57)),
        *(stroke("4,36 13,15 50,15 59,36", 3).moved(x, 0) for x in (0, 57)),
        rect(0, 35, 120, 5), poly("55,40 65,40 67,55 53,55"),
        poly("0,40 10,40 18,55 0,55", HALF), poly("120,40 110,40 102,55 120,55", HALF), _WATER,
    ),
    Emblem.BUNKER: _stage(
        poly("2,56 20,36 100,36 118,56", SHADE), poly("22,56 30,27 38,21 82,21 90,27 98,56"),
        rect(36, 29, 20, 4, CLEAR), rect(64, 29, 20, 4, CLEAR), rect(50, 39, 20, 17, SHADE), rect(59.4, 39, 1.2, 17),
        stroke("76,21 76,0", 1.6), stroke("70,5 82,5", 1.4), stroke("72,10 80,10", 1.4),
        rect(42, 16, 8, 5, HALF), _GROUND,
    ),
    Emblem.CITY: _stage(
        rect(4, 32, 19, 24, HALF), *_windows(6, 35, 3, 3), rect(25, 13, 21, 43), *_windows(28, 17, 3, 5),
        rect(48, 26, 15, 30, HALF), *_windows(51, 29, 2, 3), rect(65, 6, 21, 50), *_windows(68, 10, 3, 6),
        stroke("75.5,6 75.5,0", 1.4), rect(88, 30, 27, 26, HALF), *_windows(91, 34, 4, 3), _GROUND,
    ),
    Emblem.CONVOY: _stage(
        *_put(_TRUCK, 38, 3, 0.75), rect(22, 24.5, 76, 1.5, SHADE), *_put(_TRUCK, 2, 29), *_put(_TRUCK, 63, 29), _GROUND
    ),
    Emblem.DEPOT: _stage(
        poly("5,56 5,26 37,12 69,26 69,56"), stroke("1,26 37,9 73,26", 3, HALF), rect(21, 32, 32, 24, SHADE),
        *(rect(21, y, 32, 1, HALF) for y in (37, 43, 49)),
        *(shape for x, y in _STACK for shape in _put(_CRATE, x, y)),
        _GROUND,
    ),
    Emblem.FACTORY: _stage(
        poly("6,56 6,34 26,23 26,34 46,23 46,34 66,23 66,34 114,34 114,56"), *_windows(12, 41, 12, 1),
        poly("78,34 80,12 86,12 88,34", HALF), poly("96,34 98,16 104,16 106,34", HALF), rect(94, 42, 12, 14, SHADE),
        oval(78, 7, 7, 3.4, SHADE), oval(64, 4, 10, 4, SHADE), oval(98, 10, 6, 3, SHADE), _GROUND,
    ),
    Emblem.MISSILES: _stage(
        poly("98,1 87,12 30,38 26,44 22,35 15,29 25,29 82,4"), stroke("80,5 84,13", 1.6, SHADE),
        stroke("56,27 66,42", 2.6, HALF), rect(14, 42, 94, 8, HALF), poly("86,43 86,31 101,31 108,39 108,43"),
        poly("91,33 100,33 104,39 91,39", SHADE), *_wheels(51, 5.2, 26, 40, 78, 95), _GROUND,
    ),
    Emblem.OIL: _stage(
        stroke("8,56 21,12 25,12 38,56", 2.4), stroke("10,54 33,42 15,33 28,24 20,15", 1.5, HALF),
        poly("23,11 19,7 22,3 24,0 27,6"), *_silo(46, 26, 36), *_silo(87, 34, 29), _GROUND,
    ),
    Emblem.PORT: _stage(
        rect(0, 46, 52, 9, HALF), stroke("14,46 20,12 28,12 34,46", 2.6), stroke("16,36 32,36 19,23 29,23", 1.5, HALF),
        stroke("4,13 80,13", 3), stroke("6,12 24,1 72,12", 1.3, HALF), stroke("24,1 24,12", 2),
        stroke("72,13 72,23", 1),
        rect(65, 23, 14, 7), *_put(_CRATE, 38, 33), poly("56,42 120,42 113,55 59,55"),
        rect(82, 34, 15, 7, HALF), rect(64, 34, 16, 7, HALF), rect(101, 26, 12, 16), rect(101, 29, 9, 3, SHADE), _WATER,
    ),
    Emblem.RADAR: _stage(
        poly("30,56 37,32 45,32 52,56", HALF), poly("22,3 21,14 25,26 34,35 46,39 58,37"), stroke("39,21 54,6", 1.8),
        stroke("24,5 54,6 56,35", 0.9, HALF), disc(54, 6, 2.6),
        stroke("63,1 67,7 67,14", 1.8, HALF), stroke("71,0 75,7 75,17", 1.8, SHADE),
        disc(93, 34, 13), stroke("81,31 93,36 105,31", 1, HALF), stroke("93,21 93,36", 1, HALF),
        rect(74, 42, 38, 14, HALF), *_windows(79, 46, 5, 1), _GROUND,
    ),
    Emblem.RAIL: _stage(
        rect(2, 27, 42, 20, HALF), *(rect(x, 29, 1.3, 16, SHADE) for x in (12, 22, 32)), rect(44, 43, 6, 2),
        poly("50,47 50,20 48,17 72,17 70,20 70,28 98,28 97,16 106,16 105,28 111,31 111,43 119,53 106,53 106,47"),
        rect(55, 22, 10, 8, SHADE), oval(83, 28, 5, 4), oval(96, 10, 8, 4, SHADE), oval(79, 5, 12, 4.5, SHADE),
        *_wheels(51, 4.6, 10, 36, 99), *_wheels(48.5, 7, 61, 79), _GROUND,
    ),
    Emblem.BOATS: _stage(
        *_put(_BOAT, 68, 2, 0.8), stroke("60,27 120,27", 1.4, SHADE), *_put(_BOAT, 4, 20, 1.25), _WATER
    ),
    Emblem.WARSHIP: _stage(
        poly("1,43 78,42 120,37 108,55 5,55"), poly("28,42 30,33 56,33 58,24 74,24 80,41", HALF),
        rect(62, 27, 12, 2.6, CLEAR),
        poly("39,33 40,21 49,21 52,33"), stroke("64,24 63,2", 2), stroke("57,12 70,12", 1.5), rect(59, 4, 9, 3),
        poly("86,41 87,35 94,35 97,40"), stroke("94,37 107,31", 1.7), poly("12,43 14,37 21,37 22,43"),
        stroke("15,39 4,35", 1.6), *(disc(x, 47, 1.1, SHADE) for x in range(70, 105, 8)), _WATER,
    ),
    Emblem.SUBMARINE: _stage(
        oval(66, 44, 53, 10), poly("20,40 8,42 5,30 1,30 2,54 6,54 8,47 20,48"), poly("62,36 66,19 83,19 86,36"),
        stroke("72,19 72,7 77,7", 1.6), stroke("78,19 78,12", 1.4), rect(69, 25, 13, 2, SHADE),
        *(rect(x, 39, 4, 1.6, SHADE) for x in range(34, 100, 8)), _WATER,
    ),
    Emblem.AIRCRAFT: _stage(
        *_put(HORNET.shapes, 62, 30, 0.57), *_put(HORNET.shapes, 14, 15, 0.33), *_put(HORNET.shapes, 2, 45, 0.33)
    ),
}  # fmt: skip
