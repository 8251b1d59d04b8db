"""What the game's things are called in a sentence. All of it is markdown."""

from collections.abc import Iterable

from bot.narration.markup import escape
from rules.core.events import Who
from rules.core.prose import listed, tallied
from rules.cthulhu.model import events as ev
from rules.cthulhu.model.vocabulary import Harm, Power

HARMS = {Harm.MISS: "a miss", Harm.STRESS: "a near miss", Harm.DAMAGED: "a hit", Harm.DESTROYED: "a killing blow"}
POWERS = {Power.MADDEN: "Insanity Advances", Power.DISPLACE: "Displaced", Power.SUMMON: "a Bandit is drawn"}


def weapons_of(names: Iterable[str]) -> str:
    """From a name for each counter: "AIM-9 and 3 AIM-7s"."""
    return escape(listed(tallied(names)))


def insanity_numbers(rolled: ev.InsanityRolled) -> str:
    """Whom an Insanity roll after the mission can fall on."""
    places = f", on 1–{rolled.flight}" if rolled.flight > 1 else ", on 1" * rolled.flight
    return f"falls on the pilot with that place in the flight{places}"


def is_target(who: Who) -> bool:
    return who.id == "target"


def result_of(rolled: ev.EnemyRolled) -> str:
    if rolled.harm is not None:
        return HARMS[rolled.harm]
    return POWERS[rolled.power] if rolled.roll.made else "no effect"
