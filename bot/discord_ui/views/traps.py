"""The traps in a set of orders, each told once however many fall into it."""

from collections.abc import Sequence

from bot.campaigns.differences import WARNING
from bot.narration.markup import escape
from rules.core.forms import Entry, Questionnaire


def traps(sheet: Questionnaire, subject: str | None = None, shown: Sequence[Entry] = ()) -> list[str]:
    """One subject's, or with None everyone's. The `shown` questions give their own warnings."""
    return [f"{WARNING} {escape(line)}" for line in sheet.warnings(subject, shown)]
