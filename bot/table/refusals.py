"""The ways in which the table says no. Nothing is changed, and only the player who asked is told."""

from collections.abc import Iterable
from difflib import get_close_matches

from bot.narration.budget import fit
from bot.narration.markup import escape
from rules.core.content import squash

LONGEST_LIST = 300


class Refused(Exception):
    """Its message is Discord markdown, with users' text already escaped."""


class Stale(Refused):
    """The player acted on a vote or lobby that is no longer open, and should be shown the one that is."""


def unclear(trouble: str, names: Iterable[str], typed: str = "") -> Refused:
    """Offers the names that look like what was `typed`, or else the first of them all. It never guesses silently."""
    known = list(dict.fromkeys(names))
    near = get_close_matches(squash(typed), [squash(name) for name in known]) if squash(typed) else []
    if likely := [escape(name) for name in known if squash(name) in near]:
        return Refused(f"{trouble} Did you mean {fit(likely, LONGEST_LIST, ' or ')}?")
    separator = " · " if any("," in name for name in known) else ", "
    choices = fit([escape(name) for name in known], LONGEST_LIST, separator)
    return Refused(f"{trouble} Choose from: {choices}." if choices else trouble)
