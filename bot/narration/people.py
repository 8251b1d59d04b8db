"""How people are named in a sentence, and a line of news for each."""

from collections.abc import Iterable

from bot.narration.markup import bold, escape
from rules.core.events import Who
from rules.core.prose import listed


def ours(who: Who) -> str:
    """An aviator's name in bold, so that a player finds theirs at a glance."""
    return bold(who.name)


def theirs(who: Who) -> str:
    return escape(who.name)


def news_of(deeds: Iterable[tuple[Who, str]]) -> dict[str, str]:
    """By id, a sentence with all that each has done. One who was renamed meanwhile goes by the last name given."""
    people: dict[str, Who] = {}
    done: dict[str, list[str]] = {}
    for who, deed in deeds:
        people[who.id] = who
        done.setdefault(who.id, []).append(deed)
    return {key: f"{ours(who)} {listed(done[key])}." for key, who in people.items()}
