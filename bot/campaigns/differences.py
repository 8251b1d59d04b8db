"""How one set of orders differs from another, in a few phrases."""

import re
from collections import Counter

from bot.campaigns.definition import AnyGame
from rules.core.decisions import FLIGHT, Label, Orders, Topic
from rules.core.forms import Entry, subjects_of
from rules.core.prose import listed, tally

MAX_ITEMISED = 2
"""With more changes than this, a subject's answers are compared as a whole, as for a new loadout."""
_NTH = re.compile(r" #?\d+$")
"""Tells one weapon from another of its kind, as in "Mk.82 #2"."""


def differences(game: AnyGame, orders: Orders, base: Orders) -> tuple[str, ...]:
    """A phrase of plain text for each subject whose answers are not those of `base`."""
    ours, theirs = _by_subject(game, orders), _by_subject(game, base)
    phrases = []
    for name, entries in ours.items():
        if changes := _changes(entries, theirs.get(name, [])):
            is_clear = name == FLIGHT.name or name in changes.partition(" → ")[0]
            phrases.append(changes if is_clear else f"{name}: {changes}")
    if left_out := [name for name, entries in theirs.items() if name not in ours and _labels(entries)]:
        phrases.append(f"Without {listed(left_out)}")
    # Orders may differ only in who is paired with whom, which their summary shows.
    return tuple(phrases or (game.summary(orders) if orders != base else ()))


def _by_subject(game: AnyGame, orders: Orders) -> dict[str, list[Entry]]:
    """By name, so that an aviator who has only changed seats is no difference. Nor is the answer that names him."""
    entries = game.questions(orders).entries
    return {
        name: [entry for entry in entries if entry.subject.id == subject and entry.answer.label.text != name]
        for subject, name in subjects_of(entries)
    }


def _changes(entries: list[Entry], base: list[Entry]) -> str:
    before = {entry.prompt: entry for entry in base}
    changed = [entry for entry in entries if _is_news(entry, before.get(entry.prompt))]
    asked = {entry.prompt for entry in entries}
    replaced = [before[entry.prompt] for entry in changed if entry.prompt in before]
    new, old = _labels(changed), _labels(replaced)
    if not changed:
        return _instead(new, _labels([entry for entry in base if entry.prompt not in asked]))
    is_loadout = all(entry.topic is Topic.ARM for entry in changed)
    if new == old or (len(changed) <= MAX_ITEMISED and not is_loadout):
        return " · ".join(f"{entry.prompt} → {entry.answer.label.text}" for entry in changed)
    return _instead(new, old)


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
    weapon = _NTH.sub("", entry.prompt)
    needs_weapon = entry.topic is Topic.ATTACK and not label.idle and weapon not in label.text
    return f"{weapon}{joint}{label.text}" if needs_weapon else label.text
