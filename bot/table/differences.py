"""How one set of orders differs from another, in a few phrases."""

from collections import Counter

from bot.table.box import AnyGame
from rules.core.decisions import Orders
from rules.core.forms import Entry
from rules.core.prose import tally

MOST_ITEMISED = 2
"""With more changes than this, a subject's answers are compared as a whole, as for a new loadout."""


def differences(game: AnyGame, orders: Orders, base: Orders) -> tuple[str, ...]:
    """A phrase of plain text for each subject whose answers are not those of `base`."""
    before = {entry.key: entry for entry in game.questions(base).entries}
    changed: dict[str, list[Entry]] = {}
    for entry in game.questions(orders).entries:
        is_news = entry.answer.order not in base if entry.key in before else not entry.answer.label.idle
        if is_news:
            changed.setdefault(entry.subject.name, []).append(entry)
    return tuple(f"{subject}: {_changes(entries, before)}" for subject, entries in changed.items())


def _changes(entries: list[Entry], before: dict[str, Entry]) -> str:
    new, old = _labels(entries), _labels([before[entry.key] for entry in entries if entry.key in before])
    if len(entries) <= MOST_ITEMISED or new == old:
        return ", ".join(f"{entry.prompt} → {entry.answer.label.text}" for entry in entries)
    gained, lost = tally((new - old).elements()), tally((old - new).elements())
    if gained and lost:
        return f"{gained} instead of {lost}"
    return gained or f"without {lost}"


def _labels(entries: list[Entry]) -> Counter[str]:
    return Counter(entry.answer.label.text for entry in entries if not entry.answer.label.idle)
