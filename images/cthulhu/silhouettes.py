"""Aircraft and Bandits from above, facing right; Sites and weapons from the side."""

from images.kit import hardware
from images.kit.drawing import Drawing, Facing, Tone, disc, oval, poly, rect, stroke
from images.kit.hardware import aircraft, store
from rules.cthulhu.model.cards import AircraftShape, EnemyShape, WeaponShape
from rules.cthulhu.model.scene import EnemyCardView
from rules.cthulhu.model.vocabulary import Side

HALF, SHADE, CLEAR = Tone.HALF, Tone.SHADE, Tone.CLEAR

AIRFRAMES = {
    AircraftShape.HORNET: hardware.HORNET,
    AircraftShape.STEALTH: aircraft("100,0 88,5 72,7 70,12 58,13 36,40 26,40 22,13 18,13 7,26 -2,24 2,8 8,5 8,0", 78),
    AircraftShape.HARRIER: aircraft("100,0 90,4 76,5 75,11 60,11 38,34 30,34 36,8 16,4 5,17 0,17 4,2 -4,0", 82),
    AircraftShape.RADAR: Drawing.of(
        poly("86,0 78,5 60,5 58,54 50,54 46,5 12,3 11,20 2,20 2,0").mirrored(),
        rect(48, 17, 22, 6).mirrored(),
        disc(38, 0, 21, CLEAR),
        disc(38, 0, 18, HALF),
    ),
    AircraftShape.DRONE: Drawing.of(
        poly("70,0 42,20 22,56 12,52 20,22 0,0").mirrored(), poly("54,0 44,6 44,-6", SHADE)
    ),
}

WEAPONS = {
    WeaponShape.DOGFIGHT_MISSILE: hardware.SIDEWINDER,
    WeaponShape.RADAR_MISSILE: hardware.SPARROW,
    WeaponShape.ANTI_RADAR: hardware.HARM,
    WeaponShape.GROUND_MISSILE: hardware.MAVERICK,
    WeaponShape.GLIDER: store(poly("96,0 86,7 60,7 34,17 28,17 44,7 14,6 8,12 3,12 4,0"), rect(72, 0, 3, 7, SHADE)),
    WeaponShape.BOMB: hardware.MK83,
    WeaponShape.CLUSTER: store(
        poly("92,0 86,9 28,9 18,5 12,14 4,14 6,0"), *(disc(x, 4, 2.4, SHADE) for x in range(36, 82, 9))
    ),
    WeaponShape.GUIDED_BOMB: store(
        oval(48, 0, 28, 10), poly("100,0 98,3 92,3 84,11 82,3.5 70,4 70,0"), poly("26,0 26,6 10,17 2,17 6,0")
    ),
    WeaponShape.NUCLEAR: store(
        poly("98,0 94,7 82,13 24,13 12,17 2,17 4,0"),
        poly("54,0 44,-6 44,6", SHADE),
        poly("54,0 54,11 64,6", SHADE),
    ),
    WeaponShape.POD: hardware.E_POD,
}

_FIGURES = {
    EnemyShape.JET: hardware.FIGHTER,
    EnemyShape.LAUNCHER: hardware.SAM,
    EnemyShape.GUN: hardware.AAA,
    EnemyShape.BAT: Drawing.of(
        poly("70,0 76,9 62,7 56,9 70,30 52,52 30,50 40,38 22,34 34,22 18,14 24,6 0,0").mirrored(), disc(62, 0, 2, SHADE)
    ),
    EnemyShape.BUBBLES: Drawing.of(
        *(
            disc(x, y, size, tone)
            for x, y, r in ((0, 0, 20), (26, 18, 13), (24, -16, 10), (-4, 31, 7))
            for size, tone in ((r, Tone.FULL), (r * 0.55, SHADE))
        )
    ),
    EnemyShape.SERPENT: Drawing.of(
        stroke("0,6 10,-12 22,-12 34,12 46,12 56,0 72,0", 9),
        poly("90,0 74,9 68,0").mirrored(),
        poly("62,3 60,36 44,26 54,18", HALF).mirrored(),
    ),
    EnemyShape.CRAB: Drawing.of(
        oval(32, 0, 22, 16),
        *(stroke(leg, 5).mirrored() for leg in ("22,10 8,26 0,26", "32,12 26,34", "44,10 56,28 70,22")),
        poly("66,26 84,20 72,18 78,10 62,18").mirrored(),
        *(rect(x, -12, 3, 24, SHADE) for x in (22, 32, 42)),
    ),
    EnemyShape.INSECT: Drawing.of(
        poly("46,2 36,40 20,38 22,20", HALF).mirrored(),
        oval(22, 0, 22, 8),
        disc(48, 0, 8),
        disc(62, 0, 7),
        stroke("64,3 80,16", 3.5).mirrored(),
    ),
    EnemyShape.BIRD: Drawing.of(poly("92,0 78,6 70,3 56,5 60,26 40,56 34,34 32,8 16,5 0,16 6,0").mirrored()),
    EnemyShape.CITADEL: Drawing.of(
        poly("0,48 0,8 7,8 7,15 14,15 14,0 21,0 21,7 27,7 27,0 34,0 34,15 41,15 41,8 48,8 48,48"),
        poly("18,48 18,34 24,26 30,34 30,48", SHADE),
    ),
    EnemyShape.COLUMN: Drawing.of(
        rect(0, 0, 32, 7), rect(6, 7, 20, 34), rect(0, 41, 32, 7), rect(11, 9, 3, 30, SHADE), rect(18, 9, 3, 30, SHADE)
    ),
    EnemyShape.MONOLITH: Drawing.of(poly("2,48 4,5 28,0 30,48"), oval(16, 19, 9, 5, SHADE), disc(16, 19, 3)),
    EnemyShape.SPIRE: Drawing.of(poly("0,48 8,26 11,32 18,0 24,30 28,22 36,48"), poly("18,0 24,30 22,48 18,48", HALF)),
    EnemyShape.TOWER: Drawing.of(
        poly("4,48 9,16 1,10 1,0 8,5 15,0 22,5 29,0 29,10 21,16 26,48"), disc(15, 22, 3.4, SHADE)
    ),
}


def enemy(card: EnemyCardView) -> tuple[Drawing, Facing]:
    return _FIGURES[card.shape], Facing.UP if card.side is Side.BANDIT else Facing.RIGHT
