"""A campaign's journal only grows. It holds the game's events and, between them, what the table decided."""

import json
from collections.abc import Iterable
from typing import Any

from bot.campaigns.vote import Vote
from rules.core.codec import Codec
from rules.core.events import Event

Entry = dict[str, Any]

VOTE_CLOSED = "table.VoteClosed"
TAKEN_BACK = "table.TakenBack"


def written(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def vote_closed(decision: int, vote: Vote, winner: int, tied: Iterable[int]) -> Entry:
    return {
        "type": VOTE_CLOSED,
        "decision": decision,
        "ballots": {str(user): number for user, number in vote.counted.items()},
        "tied": list(tied),
        "winner": winner,
        "orders": vote.proposals[winner].orders,
    }


def taken_back(since: int) -> Entry:
    """The entries from position `since` up to this one no longer count."""
    return {"type": TAKEN_BACK, "since": since}


def events_of(entries: Iterable[Entry], start: int, codec: Codec[Event]) -> list[Event]:
    """The game's events that still count, in a stretch of the journal that begins at `start`."""
    counting: list[tuple[int, Entry]] = []
    for position, entry in enumerate(entries, start):
        if entry["type"] == TAKEN_BACK:
            while counting and counting[-1][0] >= entry["since"]:
                counting.pop()
        elif entry["type"] != VOTE_CLOSED:
            counting.append((position, entry))
    return [codec.load(entry) for _, entry in counting]
