"""The errors by which an action is refused. Nothing is changed, and only the player who asked is told."""

from collections.abc import Iterable
from difflib import get_close_matches

from bot.campaigns.text import Text
from bot.narration.budget import fit
from rules.core.content import squash

MAX_LIST_LENGTH = 300
MAX_QUOTE_LENGTH = 100


class Refused(Exception):
    """Its arguments are those of a `Text`: users' words go in `values`."""

    def __init__(self, template: str, /, **values: str) -> None:
        super().__init__(template)
        self.text = Text(template, values)

    def __str__(self) -> str:
        return self.text.render()


class Stale(Refused):
    """The player acted on a vote or lobby that is no longer open, and should be shown the one that is."""


def unclear(trouble: str, names: Iterable[str], typed: str = "", **values: str) -> Refused:
    """Offers the names that look like what was `typed`, or else the first of them all. It never guesses silently.

    `trouble` is a template, which may quote `{typed}`.
    """
    known = list(dict.fromkeys(names))
    values["typed"] = typed.strip()[:MAX_QUOTE_LENGTH]
    near = get_close_matches(squash(typed), [squash(name) for name in known]) if squash(typed) else []
    if likely := [name for name in known if squash(name) in near]:
        return Refused(trouble + " Did you mean {names}?", names=fit(likely, MAX_LIST_LENGTH, " or "), **values)
    if not known:
        return Refused(trouble, **values)
    separator = " · " if any("," in name for name in known) else ", "
    return Refused(trouble + " Choose from: {names}.", names=fit(known, MAX_LIST_LENGTH, separator), **values)
