"""The fixed words of a commander's orders and reports."""

from rules.atlantic.vocabulary import Task
from rules.core.content import Word

GAME = "naval"
RESERVE = "Reserve"
"""The formation of ships that are kept in port."""
FIGHTING = (Task.COMBAT, Task.SUBMARINE)
"""The missions on which a force may hunt or escort."""


class Cargo(Word):
    """What a transport force does at a base."""

    UNLOAD = "unload"
    WAIT = "wait"
    SUPPLIES = "supplies"
    MOSTLY_SUPPLIES = "mostly supplies"
    MOSTLY_TROOPS = "mostly troops"
    TROOPS = "troops"


LOADS = (Cargo.SUPPLIES, Cargo.MOSTLY_SUPPLIES, Cargo.MOSTLY_TROOPS, Cargo.TROOPS)


class Cap(Word):
    """How a field divides its fighters."""

    BALANCED = "balanced"
    OVERHEAD = "overhead"
    DISTANT = "distant"
    ESCORT = "escort"


class Strike(Word):
    """What a field's attack aircraft or bombers go for."""

    CAUTIOUS = "cautious"
    """Ships whose known fighter cover is no larger than the strike."""
    SHIPS = "ships"
    TRANSPORTS = "transports"
    FORCE = "force"
    SUPPORT = "support"
    AIRFIELD = "airfield"
    NONE = "none"


class Lift(Word):
    """What the transport aircraft carry."""

    AS_NEEDED = "as needed"
    TROOPS = "troops"
    SUPPLIES = "supplies"
    NONE = "none"


class Homeward(Word):
    """Why a force turned for home. The value completes "It turns for home, ..."."""

    ORDERED = "as ordered"
    DAMAGE = "too badly hurt to go on"
    TORPEDOES = "out of torpedoes"
    DRIVEN_OFF = "driven off by surface combat"
    FUEL = "short of fuel and ammunition"
    MISSILES = "out of missiles"
    UNLOADED = "with its cargo ashore"
    EVACUATED = "with the evacuated troops aboard"
    NOBODY = "with nobody to take off"


class Cause(Word):
    """Why the war stops for a commander."""

    OPENING = "opening"
    ISLAND = "island"
    """An island changed hands."""
    LANDING = "landing"
    DAMAGE = "damage"
    CONTACT = "contact"
    HOMEWARD = "homeward"
    ARRIVAL = "arrival"
    READY = "ready"
    """A force in port can sail."""
    SHORTAGE = "shortage"
    """NATO's morale has begun to fall."""
    ROUTINE = "routine"
    """The report was due, or had been asked for."""
