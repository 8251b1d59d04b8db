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
    said = " ".join(remark.text for remark in remarks).casefold()
    found = []
    for remark in remarks:
        name = names.get(remark.subject, "")
        text = remark.text.removeprefix(f"{name}: ")
        found.append((name if text != remark.text else "", text))
    for entry in sheet.entries:
        warning = entry.answer.label.warning
        if subject in (None, entry.subject.id) and entry not in shown and warning.casefold() not in said:
            found.append((names[entry.subject.id], f"{warning}."))
    lines = [f"{listed(who)}: {text}" if all(who) else text for text, who in grouped(dict.fromkeys(found))]
    return [f"{WARNING} {escape(line)}" for line in lines]
