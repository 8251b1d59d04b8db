"""How one set of orders differs from another, in a few phrases."""

from collections import Counter
from collections.abc import Hashable
from typing import NamedTuple

from bot.campaigns.definition import AnyGame
from rules.core.decisions import FLIGHT, Label, Orders, Subject, Topic
from rules.core.forms import Entry, subjects_of
from rules.core.prose import listed, tally

MAX_ITEMISED = 2
"""With more changes than this, a subject's answers are compared as a whole, as for a new loadout."""


def differences(game: AnyGame, orders: Orders, base: Orders) -> tuple[str, ...]:
    """A phrase of plain text for each subject whose answers are not those of `base`."""
    ours, theirs = _by_subject(game, orders), _by_subject(game, base)
    phrases = []
    for key, (subject, entries) in ours.items():
        if changes := _changes(subject, entries, theirs[key].entries if key in theirs else []):
            phrases.append(changes)
    if left_out := [subject.name for key, (subject, entries) in theirs.items() if key not in ours and _labels(entries)]:
        phrases.append(f"Without {listed(left_out)}")
    # Orders may differ only in who is paired with whom, which their summary shows.
    return tuple(phrases or (game.summary(orders) if orders != base else ()))


class _Answers(NamedTuple):
    subject: Subject
    entries: list[Entry]


def _by_subject(game: AnyGame, orders: Orders) -> dict[str, _Answers]:
    """By owner, so that an aviator who has only changed places is no difference. Nor is the answer that names him."""
    entries = game.questions(orders).entries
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
    before = _counterparts(entries, base)
    changed = [entry for entry in entries if _is_news(entry, before.get(entry.key))]
    new, old = _labels(changed), _labels([before[entry.key] for entry in changed if entry.key in before])
    is_loadout = all(entry.topic is Topic.ARM for entry in changed)
    needs_name = subject != FLIGHT
    if not changed:
        still_asked = {entry.key for entry in before.values()}
        changes = _instead(new, _labels([entry for entry in base if entry.key not in still_asked]))
    elif new == old or (len(changed) <= MAX_ITEMISED and not is_loadout):
        changes = " · ".join(f"{entry.prompt} → {entry.answer.label.text}" for entry in changed)
        needs_name = needs_name and not changed[0].group
    else:
        changes = _instead(new, old)
    return f"{subject.name}: {changes}" if changes and needs_name else changes


def _is_news(entry: Entry, before: Entry | None) -> bool:
    return entry.answer.label.text != before.answer.label.text if before else not entry.answer.label.idle


def _instead(new: Counter[str], old: Counter[str]) -> str:
    gained, lost = tally((new - old).elements()), tally((old - new).elements())
    if gained and lost:
        return f"{gained} instead of {lost}"
    return gained or (lost and f"without {lost}")


def _labels(entries: list[Entry]) -> Counter[str]:
    return Counter(deed(entry, entry.answer.label) for entry in entries if not entry.answer.label.idle)


def deed(entry: Entry, label: Label, joint: str = " at ") -> str:
    """An answer in words that can be counted. A weapon's aim says little without the weapon."""
    return f"{entry.action}{joint}{label.text}" if entry.action and not label.idle else label.text
