"""The fixed words of the game."""

from rules.core.content import Word

TARGET = 0
"""Stands for the Target where an enemy's number would go."""
MADNESS = 4
"""The Insanity level from which nobody returns."""


class Altitude(Word):
    HIGH = "high"
    LOW = "low"


class Rank(Word):
    NEWBIE = "newbie"
    GREEN = "green"
    AVERAGE = "average"
    SKILLED = "skilled"
    VETERAN = "veteran"
    ACE = "ace"

    @property
    def level(self) -> int:
        return RANKS.index(self)


RANKS = tuple(Rank)


class Status(Word):
    OKAY = "okay"
    SHAKEN = "shaken"
    UNFIT = "unfit"


class Fate(Word):
    SERVING = "serving"
    MISSING = "missing"
    INSANE = "insane"
    WRECKED = "wrecked"
    """A drone that has not been replaced."""


class Length(Word):
    SHORT = "short"
    MEDIUM = "medium"
    LONG = "long"


class Track(Word):
    RECON = "recon"
    INTEL = "intel"
    INFRA = "infra"


class Side(Word):
    """Of an enemy counter."""

    SITE = "site"
    BANDIT = "bandit"


class Power(Word):
    """What an enemy does in the Enemy Attack step."""

    STRIKE = "strike"
    EXPLODE = "explode"
    MADDEN = "madden"
    DISPLACE = "displace"
    SUMMON = "summon"
    HINDER = "hinder"


class Harm(Word):
    MISS = "miss"
    STRESS = "stress"
    DAMAGED = "damaged"
    DESTROYED = "destroyed"


HARMS = tuple(Harm)


class Role(Word):
    """Of a weapon."""

    AIR = "air"
    GROUND = "ground"
    POD = "pod"
    CANNON = "cannon"


class Trait(Word):
    """Of a Target; the first three also of a Site."""

    RADAR = "radar"
    SOFT = "soft"
    VEHICLE = "vehicle"
    FIXED = "fixed"
    SMALL = "small"
    DISPERSED = "dispersed"
    HARDENED = "hardened"
    SCRAMBLE = "scramble"
    SECONDARY = "secondary"
    OVERLORD = "overlord"


class Exposure(Word):
    """Whom a Target's Insanity Attack reaches."""

    ANYWHERE = "anywhere"
    LOW = "if low"
    HIGH = "if high"
    CENTER = "in center"
    NEAR = "in center or approach"


class Timing(Word):
    TARGET_BOUND = "target-bound"
    OVER_TARGET = "over target"
    HOME_BOUND = "home-bound"


class Occasion(Word):
    """For spending weapons."""

    FAST = "fast"
    SLOW = "slow"
    SUPPRESSION = "suppression"
    RESCUE = "rescue"
    JETTISON = "jettison"


class Phobia(Word):
    ACROPHOBIA = "acrophobia"
    AGATEOPHOBIA = "agateophobia"
    BALLISTOPHOBIA = "ballistophobia"
    CHIROPTOPHOBIA = "chiroptophobia"
    CLAUSTROPHOBIA = "claustrophobia"
    DECIDOPHOBIA = "decidophobia"
    DEMONOPHOBIA = "demonophobia"
    DISPOSOPHOBIA = "disposophobia"
    KOPOPHOBIA = "kopophobia"
    MEGALOPHOBIA = "megalophobia"
    MONOPHOBIA = "monophobia"
    PARALIPOPHOBIA = "paralipophobia"
    PLUTOPHOBIA = "plutophobia"
    SOTERIOPHOBIA = "soteriophobia"


class Strain(Word):
    """What changes a pilot's Stress, besides a phobia."""

    EVADING = "evading"
    NEAR_MISS = "near miss"
    DAMAGE = "damage"
    EVENT = "event"
    RESCUE = "rescue"
    MISSION = "mission"
    REST = "rest"
    SHORE_LEAVE = "shore leave"


LEVEL_NAMES = ("Sane", "Anxiety", "Neurosis", "Psychosis", "Insanity")
