"""The fixed words of the game."""

from functools import cached_property

from rules.core.content import Word

STEPS = 4
MAX_STEPS = 6
"""In a set piece."""


class MissionType(Word):
    STRIKE = "strike"
    SWEEP = "fighter sweep"
    FLEET_DEFENSE = "fleet air defense"


class Style(Word):
    """How an aviator or a MiG fights. Styles pick and fire in this order."""

    AGGRESSIVE = "aggressive"
    NORMAL = "normal"
    DEFENSIVE = "defensive"


class Density(Word):
    """How thick the SAMs, AAA or MiGs are, from least to most."""

    NONE = "none"
    MINIMAL = "minimal"
    LIGHT = "light"
    MODERATE = "moderate"
    HEAVY = "heavy"

    @property
    def level(self) -> int:
        return DENSITIES.index(self)


DENSITIES = tuple(Density)


class Range(Word):
    SHORT = "short"
    MEDIUM = "medium"
    LONG = "long"


class Store(Word):
    """Anything that hangs on a Hornet."""

    SIDEWINDER = "sidewinder"
    SPARROW = "sparrow"
    HARM = "harm"
    HARPOON = "harpoon"
    MAVERICK = "maverick"
    MK83 = "mk83"
    MK82 = "mk82"
    E_POD = "e-pod"
    N_POD = "n-pod"

    @cached_property
    def label(self) -> str:
        return {"harm": "HARM", "mk82": "Mk.82", "mk83": "Mk.83"}.get(self.value, self.value.title())


SIDEWINDER, SPARROW, HARM, HARPOON = Store.SIDEWINDER, Store.SPARROW, Store.HARM, Store.HARPOON
E_POD, N_POD = Store.E_POD, Store.N_POD
"""Shortcuts for the code that play-outs run most: Python 3.11 is slow to find a member of an Enum."""
BOMBS = (Store.MK83, Store.MK82)
GROUND_MISSILES = (Store.HARM, Store.HARPOON, Store.MAVERICK)
GROUND_WEAPONS = GROUND_MISSILES + BOMBS
PODS = (Store.E_POD, Store.N_POD)


class Slot(Word):
    """The seven places for a counter, from the left wingtip to the right. Each wing station has two."""

    LEFT_TIP = "left wingtip"
    LEFT_1 = "left wing 1"
    LEFT_2 = "left wing 2"
    CENTRE = "centreline"
    RIGHT_1 = "right wing 1"
    RIGHT_2 = "right wing 2"
    RIGHT_TIP = "right wingtip"


TIPS = (Slot.LEFT_TIP, Slot.RIGHT_TIP)
WINGS = ((Slot.LEFT_1, Slot.LEFT_2), (Slot.RIGHT_1, Slot.RIGHT_2))
STATIONS: tuple[tuple[Slot, ...], ...] = (*WINGS, (Slot.CENTRE,))
"""§7.3: the three Load Areas that a Briefing card rations."""
ARMING_ORDER = (*TIPS, *(slot for station in STATIONS for slot in station))


class Result(Word):
    """The result of a shot at an aircraft."""

    MISS = "miss"
    NEAR_MISS = "near miss"
    DAMAGED = "damaged"
    DESTROYED = "destroyed"


class Condition(Word):
    INTACT = "intact"
    DAMAGED = "damaged"
    DESTROYED = "destroyed"


class Positioning(Word):
    HORNET_SURPRISE = "hornet surprise"
    HORNET_ADVANTAGE = "hornet advantage"
    EQUAL = "equal"
    MIG_ADVANTAGE = "mig advantage"
    MIG_SURPRISE = "mig surprise"


class Installation(Word):
    """What a ground attack is aimed at."""

    TARGET = "target"
    SAMS = "sams"
    AAA = "aaa"


class Threat(Word):
    MIGS = "migs"
    SAMS = "sams"
    AAA = "aaa"


class Fate(Word):
    """What becomes of an aviator whose Hornet went down."""

    KILLED = "killed"
    CAPTURED = "captured"
    WOUNDED = "wounded"
    RESCUED = "rescued"


class Skill(Word):
    AIR = "air-to-air"
    GROUND = "air-to-ground"
