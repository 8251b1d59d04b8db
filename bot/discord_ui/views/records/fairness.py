"""`/campaign dice`: every face's count against what is expected, and how unusual that is."""

from collections.abc import Sequence
from itertools import groupby

from bot.campaigns.records.fairness import DiceTally
from bot.discord_ui.views.card import Card, paragraph
from bot.narration.markup import escape, small
from rules.core.prose import counted
from rules.core.rolls import Thrower

COLUMNS = {Thrower.US: "Ours", Thrower.ENEMY: "Enemy", Thrower.NEITHER: "Other"}
WHOSE = {Thrower.US: "Ours", Thrower.ENEMY: "The enemy's", Thrower.NEITHER: "Other rolls"}
UNUSUAL = 0.05
VERY_UNUSUAL = 0.001
HOW = (
    "Other rolls belong to no side: intelligence, weather and the like. Every die comes from the host's secure random "
    "source, and there is no seed. Among this many checks, fair dice now and then give an unusual one."
)


def fairness_card(name: str, tallies: Sequence[DiceTally], is_imported: bool) -> Card:
    title = f"### The dice of {escape(name)}"
    if not tallies:
        return Card([title, "No dice have been rolled yet."])
    dice = [_die(list(group)) for _, group in groupby(tallies, key=lambda tally: tally.sides)]
    imported = " Rolls from before the import are as the file gave them." * is_imported
    return Card([title, *dice, small(HOW + imported)])


def _die(tallies: Sequence[DiceTally]) -> str:
    sides, rows = tallies[0].sides, len(tallies[0].counts)
    span = sides // rows
    faces = [str(row + 1) if span == 1 else f"{row * span + 1}-{(row + 1) * span}" for row in range(rows)]
    table = [
        ["Face", *(COLUMNS[tally.thrower] for tally in tallies)],
        *([face, *(str(tally.counts[row]) for tally in tallies)] for row, face in enumerate(faces)),
        ["Expected", *(f"{tally.expected:.1f}" for tally in tallies)],
    ]
    lines = [label.ljust(8) + "".join(cell.rjust(7) for cell in cells) for label, *cells in table]
    return paragraph(f"**The {sides}-sided die**", "```", *lines, "```", *map(verdict, tallies))


def verdict(tally: DiceTally) -> str:
    middle, uneven = (tally.sides + 1) / 2, tally.chance_of_as_uneven
    facts = (
        f"**{WHOSE[tally.thrower]}:** {counted(tally.rolls, 'roll')}, averaging {tally.mean:.1f} against {middle:g}."
    )
    if uneven is None:
        return f"{facts} Too few to judge."
    if tally.chance_of_as_far_off < min(uneven, UNUSUAL):
        chance, how = tally.chance_of_as_far_off, "this far from the middle"
        what = "high" if tally.mean > middle else "low"
    else:
        chance, how, what = uneven, "this uneven", "uneven"
    if chance >= UNUSUAL:
        return f"{facts} Nothing unusual: fair dice are at least {how} in {min(chance, 0.99):.0%} of campaigns."
    if chance >= VERY_UNUSUAL:
        return f"{facts} Unusually {what}: fair dice are {how} in about 1 campaign of {round(1 / chance)}."
    return f"{facts} Very unusually {what}: fair dice are {how} in fewer than 1 campaign of 1,000."
