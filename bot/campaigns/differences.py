"""How one set of orders differs from another, in a few phrases."""

from collections.abc import Hashable
from typing import NamedTuple

from bot.campaigns.definition import AnyGame
from rules.core.decisions import FLIGHT, Label, Orders, Subject, Topic
from rules.core.forms import Entry, Questionnaire, subjects_of
from rules.core.prose import listed, tally

WARNING = "⚠️"
MAX_ITEMISED = 2
"""With more changes than this, a subject's answers are counted instead of being listed with their questions."""


def differences(game: AnyGame, orders: Orders, base: Orders) -> tuple[str, ...]:
    """In plain text, the warnings that `base` lacks, and then the answers of each subject who differs from `base`."""
    sheet, base_sheet = game.questions(orders), game.questions(base)
    ours, theirs = _by_subject(sheet), _by_subject(base_sheet)
    known = base_sheet.warnings()
    # They come first, since a long summary is cut short.
    warnings = [f"{WARNING} {warning}" for warning in sheet.warnings() if warning not in known]
    phrases = []
    for key, (subject, entries) in ours.items():
        if changes := _changes(subject, entries, theirs[key].entries if key in theirs else []):
            phrases.append(changes)
    if left_out := [subject.name for key, (subject, entries) in theirs.items() if key not in ours and _tally(entries)]:
        phrases.append(f"Without {listed(left_out)}")
    # Orders may differ only in who is paired with whom, which their summary shows.
    return (*warnings, *(phrases or (game.summary(orders) if orders != base else ())))


class _Answers(NamedTuple):
    subject: Subject
    entries: list[Entry]


def _by_subject(sheet: Questionnaire) -> dict[str, _Answers]:
    """By owner, so that an aviator who has only changed places is no difference. Nor is the answer that names him."""
    entries = sheet.entries
    answers = {}
    for subject in subjects_of(entries):
        own = [entry for entry in entries if entry.subject.id == subject.id and not entry.only_names(subject)]
        answers[subject.owner or subject.id] = _Answers(subject, own)
    return answers


def _question(entry: Entry) -> Hashable:
    """Identifies a question across drafts. A pair's is the same whichever Section they make up."""
    return (type(entry.answer.order), entry.owners) if entry.group else entry.key


def _counterparts(entries: list[Entry], base: list[Entry]) -> dict[str, Entry]:
    """By key, the same question in `base`. An aviator who has changed places has new keys, in the same order."""
    if not entries or not base or entries[0].subject.id == base[0].subject.id:
        asked = {_question(entry): entry for entry in base}
        return {entry.key: asked[_question(entry)] for entry in entries if _question(entry) in asked}
    pairs = zip(entries, base, strict=False)
    return {
        ours.key: theirs
        for ours, theirs in pairs
        if (type(ours.answer.order), ours.owners) == (type(theirs.answer.order), theirs.owners)
    }


def _changes(subject: Subject, entries: list[Entry], base: list[Entry]) -> str:
    """What the changed answers are, never what they were. A load that has changed at all is given whole."""
    before = _counterparts(entries, base)
    changed = [entry for entry in entries if _is_news(entry, before.get(entry.key))]
    load = [entry for entry in entries if entry.topic is Topic.ARM]
    others = [entry for entry in changed if entry not in load]
    if len(others) <= MAX_ITEMISED:
        parts = [f"{entry.prompt} → {entry.answer.label.text}" for entry in others]
    else:
        topics = {entry.topic for entry in others}
        parts = [_tally([entry for entry in entries if entry.topic in topics]) or others[0].answer.label.text]
    if len(others) < len(changed):
        parts.append(f"Load → {_tally(load) or 'nothing'}")
    still_asked = {entry.key for entry in before.values()}
    if not changed and (dropped := _tally([entry for entry in base if entry.key not in still_asked])):
        parts.append(f"without {dropped}")
    prompt_names_him = 0 < len(others) <= MAX_ITEMISED and others[0].group
    changes = " · ".join(parts)
    return f"{subject.name}: {changes}" if changes and subject != FLIGHT and not prompt_names_him else changes


def _is_news(entry: Entry, before: Entry | None) -> bool:
    return entry.answer.label.text != before.answer.label.text if before else not entry.answer.label.idle


def _tally(entries: list[Entry]) -> str:
    return tally(deed(entry, entry.answer.label) for entry in entries if not entry.answer.label.idle)


def deed(entry: Entry, label: Label, joint: str = " at ") -> str:
    """An answer in words that can be counted. A weapon's aim says little without the weapon."""
    return f"{entry.action}{joint}{label.text}" if entry.action and not label.idle else label.text
