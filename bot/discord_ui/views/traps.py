"""The traps in a set of orders, each told once however many fall into it."""

from collections.abc import Sequence

from bot.narration.markup import escape
from rules.core.forms import Entry, Questionnaire, subjects_of
from rules.core.prose import grouped, listed

WARNING = "⚠️"


def traps(sheet: Questionnaire, subject: str | None = None, shown: Sequence[Entry] = ()) -> list[str]:
    """One subject's, or with None everyone's. The `shown` questions give their own warnings."""
    names = {one.id: one.name for one in subjects_of(sheet.entries)}
    remarks = [remark for remark in sheet.remarks if remark.warning and subject in (None, remark.subject)]
    replaced = {remark.replaces for remark in remarks}
    found = [(names[remark.subject] if remark.after_name else "", remark.text) for remark in remarks]
    for entry in sheet.entries:
        warning = entry.answer.label.warning
        if subject in (None, entry.subject.id) and entry not in shown and warning and warning not in replaced:
            found.append((names[entry.subject.id], f"{warning}."))
    lines = [f"{listed(who)}: {text}" if all(who) else text for text, who in grouped(dict.fromkeys(found))]
    return [f"{WARNING} {escape(line)}" for line in lines]
