"""A roll written out, so that a player can check it against the rulebook."""

from collections.abc import Sequence

from bot.narration.markup import escape
from rules.core.prose import cite, listed, signed
from rules.core.rolls import Roll


def number(value: int) -> str:
    return str(value).replace("-", "−")


def arithmetic(roll: Roll) -> str:
    """A roll with its modifiers: "🎲5 +6 two Sparrows −2 Evasive = 9, needs 11"."""
    needed = "" if roll.needed is None else f", needs {number(roll.needed)}"
    return arithmetic_of_several([roll]) + needed


def arithmetic_of_several(rolls: Sequence[Roll]) -> str:
    """Rolls that share their modifiers: "🎲7 🎲3 +2 skill = 9 and 5"."""
    dice = [f"🎲{roll.die}" for roll in rolls]
    terms = [f"{signed(modifier.value)} {escape(modifier.name)}" for modifier in rolls[0].modifiers]
    totals = [f"= {listed(number(roll.total) for roll in rolls)}"] if terms else []
    return " ".join(dice + terms + totals)


def dice_line(what: str, roll: Roll, outcome: str) -> str:
    """One line behind the Dice button. `what` and `outcome` are markdown."""
    section = f" ({escape(cite(roll.section))})" if roll.section else ""
    return f"{what}: {arithmetic(roll)} → {outcome}{section}"
