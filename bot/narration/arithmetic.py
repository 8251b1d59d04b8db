"""A roll written out, so that a player can check it against the rulebook."""

from bot.narration.markup import escape
from rules.core.rolls import Roll


def signed(value: int) -> str:
    return f"{value:+d}".replace("-", "−")


def number(value: int) -> str:
    return str(value).replace("-", "−")


def arithmetic(roll: Roll) -> str:
    """Such as "🎲5 +6 two Sparrows −2 Evasive = 9, needs 11"."""
    terms = [f"{signed(modifier.value)} {escape(modifier.name)}" for modifier in roll.modifiers]
    total = [f"= {number(roll.total)}"] if terms else []
    needed = "" if roll.needed is None else f", needs {number(roll.needed)}"
    return " ".join([f"🎲{roll.die}", *terms, *total]) + needed


def dice_line(what: str, roll: Roll, outcome: str) -> str:
    """One line behind the Dice button. `what` and `outcome` are markdown."""
    section = f" (§{roll.section})" if roll.section else ""
    return f"{what}: {arithmetic(roll)} → {outcome}{section}"
