"""The percentile rolls of the war's combat, kept so that a player can check them."""

from typing import NamedTuple

from rules.core.content import Word


class Purpose(Word):
    DOGFIGHT = "dogfight"
    BOMBING = "bombing"
    CAP = "cap"
    WARNING = "warning"
    SWITCH = "switch"
    SAM = "sam"
    LIGHT_GUNS = "light guns"
    POINT_DEFENSE = "point defense"
    JAMMING = "jamming"
    MISSILE = "missile"
    GUNNERY = "gunnery"
    AMMUNITION = "ammunition"
    ABORT = "abort"
    TORPEDO = "torpedo"
    TORPEDOES_SPENT = "torpedoes spent"
    COUNTERATTACK = "counterattack"
    ASW = "asw"
    CRITICAL = "critical"
    FLOODING = "flooding"
    MENDING = "mending"
    LAND_FIRE = "land fire"
    ASSAULT = "assault"


class PercentileRoll(NamedTuple):
    """Some percentile dice rolled against one chance. A war has thousands, so each is stored as a bare list."""

    purpose: Purpose
    subject: str
    highest: int
    """The highest face that succeeds."""
    faces: list[int]

    @property
    def successes(self) -> int:
        return sum(face <= self.highest for face in self.faces)
