"""The game's fixed words, as enums. Their values are stored in saved games and written in packs."""

from rules.core.content import Word

TARGET = 0
"""The number that orders use for the Target. Sites and Bandits are numbered from 1."""
MAX_INSANITY = 4
"""Level 4, which removes a pilot from the campaign for good."""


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
    """Whether a pilot is still with the squadron."""

    SERVING = "serving"
    MISSING = "missing"
    INSANE = "insane"
    WRECKED = "wrecked"
    """A drone that has not been replaced."""


class Length(Word):
    """The length of a campaign."""

    SHORT = "short"
    MEDIUM = "medium"
    LONG = "long"


class Track(Word):
    RECON = "recon"
    INTEL = "intel"
    INFRA = "infra"


class Side(Word):
    """The two faces of an enemy counter."""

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
    """The result of an enemy's attack on an aircraft."""

    MISS = "miss"
    STRESS = "stress"
    DAMAGED = "damaged"
    DESTROYED = "destroyed"


HARMS = tuple(Harm)


class Role(Word):
    """What a weapon is for."""

    AIR = "air"
    GROUND = "ground"
    POD = "pod"
    CANNON = "cannon"


class Trait(Word):
    """A keyword on a Target card. A Site can have the first three too."""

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
    """The three legs of a mission, each of which has an Event."""

    TARGET_BOUND = "target-bound"
    OVER_TARGET = "over target"
    HOME_BOUND = "home-bound"


class Occasion(Word):
    """What weapons are being spent on."""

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


class StressCause(Word):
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
