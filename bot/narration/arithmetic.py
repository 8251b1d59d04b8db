"""A roll written out, so that a player can check it against the rulebook."""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass
from itertools import groupby

from bot.narration.markup import escape
from rules.core.events import Event
from rules.core.prose import cite, listed, signed
from rules.core.rolls import Roll


@dataclass(slots=True)
class TableRoll(Roll):
    """A roll with the table that it was read on. It is made for telling, and never stored."""

    table: Sequence[str]
    """The result of each total from 1, as markdown. Totals off either end read the end rows."""


def with_tables(events: Sequence[Event], table_of: Callable[[Event], Sequence[str]]) -> list[Event]:
    """The events, with a TableRoll in a copy of each that has a table."""
    told = list(events)
    for place, event in enumerate(events):
        if (roll := getattr(event, "roll", None)) and (table := table_of(event)):
            told[place] = copy(event)
            read = TableRoll(roll.die, roll.modifiers, roll.total, roll.needed, roll.section, table)
            setattr(told[place], "roll", read)  # noqa: B010 (only some kinds of event have one)
    return told


def bands(table: Sequence[str]) -> str:
    """Such as "≤3 Miss, 4–6 Near Miss, 7 Damaged, 8+ Destroyed"."""
    told, first = [], 1
    for result, rows in groupby(table):
        last = first + len(list(rows)) - 1
        if last == len(table):
            totals = "always" if first == 1 else f"{first}+"
        elif first == 1:
            totals = f"≤{last}"
        else:
            totals = f"{first}–{last}" if last > first else str(first)
        # "4–6: 2 MiG-21s" needs its colon.
        told.append(f"{totals}{':' * (not result[:1].isalpha())} {result}")
        first = last + 1
    return ", ".join(told)


def number(value: int) -> str:
    return str(value).replace("-", "−")


def arithmetic(roll: Roll) -> str:
    """A roll with its modifiers, and its bands or its number: "🎲5 +6 two Sparrows −2 Evasive = 9, needs 11"."""
    if isinstance(roll, TableRoll):
        return f"{arithmetic_of_several([roll])} ({bands(roll.table)})"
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
