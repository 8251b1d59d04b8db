"""What the editor says of answers, changes and traps."""

from collections.abc import Iterator, Sequence

from bot.campaigns.differences import deed
from bot.discord_ui.editor.worksheet import Loss, Worksheet, concerns, has_choice, option_for
from bot.discord_ui.views.card import paragraph
from bot.discord_ui.views.traps import traps
from bot.narration.budget import fit
from bot.narration.markup import escape, small
from rules.core.decisions import FLIGHT, Label, Orders, Refusal, Subject, Topic
from rules.core.forms import Entry, Option, Questionnaire, subjects_of
from rules.core.prose import cite, grouped, listed, tally

MAX_NOTE_LENGTH = 600
MAX_HIDDEN_LENGTH = 120


def facts(label: Label, with_odds: bool) -> str:
    """Plain text."""
    return " · ".join(filter(None, (label.odds if with_odds else "", label.hint)))


def question_name(entry: Entry) -> str:
    """Plain text that names the subject once."""
    is_clear = entry.subject == FLIGHT or entry.group
    return entry.prompt if is_clear else f"{entry.subject.name} · {entry.prompt}"


def ruling(refusal: Refusal) -> str:
    return escape(refusal.reason) + (f" ({cite(refusal.section)})" if refusal.section else "")


def digest(answers: Sequence[tuple[Entry, Option]]) -> str:
    """What some answers come to, in plain text: "2 Sidewinder, Mk.83"."""
    phrases = [deed(entry, option.label) for entry, option in answers if not option.label.idle]
    return tally(phrases) or "".join(option.label.text for _, option in answers[:1])


def subject_digest(sheet: Questionnaire, subject: Subject, shown: Sequence[Entry] = ()) -> str:
    """Of its answers that are not `shown`."""
    own = [entry for entry in sheet.entries if concerns(entry, subject) and entry not in shown]
    return digest([(entry, entry.answer) for entry in own if not entry.only_names(subject)])


def orders_digest(worksheet: Worksheet, orders: Orders) -> str:
    """Empty for orders that reach beyond the questions now asked."""
    answers = []
    for order in {order.key: order for order in orders}.values():
        entry = worksheet.entries.get(order.key)
        option = option_for(entry, order) if entry else None
        if entry is None or option is None:
            return ""
        answers.append((entry, option))
    return digest(answers)


def remarks(sheet: Questionnaire, subject: str | None, shown: Sequence[Entry]) -> str:
    """A subject's notes and traps, or with None the draft's. The `shown` questions give their own warnings."""
    # What is left to hang matters at the stations, as well as for the draft as a whole.
    is_arming = any(entry.topic is Topic.ARM for entry in shown)
    about = (subject, "") if subject is None or is_arming else (subject,)
    notes = [remark.text for remark in sheet.remarks if not remark.warning and remark.subject in about]
    if is_arming and (hidden := _without_room(sheet, subject)):
        notes.append(f"Hidden until you unload something: {fit(hidden, MAX_HIDDEN_LENGTH, ', ')}.")
    return paragraph(fit(traps(sheet, subject, shown), MAX_NOTE_LENGTH), *(small(escape(note)) for note in notes))


def _without_room(sheet: Questionnaire, subject: str | None) -> list[str]:
    """The stations or weapons that have no menu, since the rest of the load rules out all but leaving them empty."""
    arming = [entry for entry in sheet.entries if entry.topic is Topic.ARM and entry.subject.id == subject]
    return [entry.prompt for entry in arming if entry.refused and not has_choice(entry)]


def costs(worksheet: Worksheet) -> str:
    """The other answers that a change has cost. Empty if none."""
    lines = [*map(_loss, worksheet.losses), *_set_aside(worksheet.set_aside, worksheet.sheet)]
    return paragraph("**That also changed:**", fit(lines, MAX_NOTE_LENGTH)) if lines else ""


def _loss(loss: Loss) -> str:
    entry, wanted = loss
    change = f"{question_name(entry)}: {wanted.label.text} → {entry.answer.label.text}."
    return f"- {escape(change)} {ruling(wanted.refusal) if wanted.refusal else ''}".rstrip()


def _set_aside(gone: Sequence[Entry], sheet: Questionnaire) -> Iterator[str]:
    """A subject that has gone altogether is named once, and so is a question."""
    remaining = {entry.subject.id for entry in sheet.entries}
    subjects = [subject for subject in subjects_of(gone) if subject.id not in remaining]
    if subjects:
        yield f"- Left out: {escape(listed(subject.name for subject in subjects))}."
    questions = [entry for entry in gone if not any(concerns(entry, subject) for subject in subjects)]
    for prompt, names in grouped((entry.subject.name, entry.prompt) for entry in questions):
        whose = "" if names == [FLIGHT.name] else f" for {escape(listed(names))}"
        yield f"- No longer needed{whose}: {escape(prompt)}."
