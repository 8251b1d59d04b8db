"""A campaign's journal only grows. It holds the game's events and, between them, the orders that were given."""

import json
from collections.abc import Iterable
from typing import Any

from bot.campaigns.vote import StoredOrders, Vote
from rules.core.codec import Codec
from rules.core.events import Event
from rules.core.ruleset import SOLE_SEAT

Entry = dict[str, Any]

VOTE_CLOSED = "table.VoteClosed"
TAKEN_BACK = "table.TakenBack"
SKIPPED_AHEAD = "table.SkippedAhead"
ORDERED_UNASKED = "table.OrderedUnasked"
_NOT_EVENTS = (VOTE_CLOSED, TAKEN_BACK, SKIPPED_AHEAD, ORDERED_UNASKED)


def written(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def vote_closed(decision: int, vote: Vote, winner: int, tied: Iterable[int], orders: StoredOrders) -> Entry:
    return {
        "type": VOTE_CLOSED,
        "decision": decision,
        "ballots": {str(user): number for user, number in vote.counted.items()},
        "tied": list(tied),
        "winner": winner,
        "orders": orders,
    }


def skipped_ahead(orders: StoredOrders) -> Entry:
    """The staff answered a vote, because the crew chose Skip ahead."""
    return {"type": SKIPPED_AHEAD, "orders": orders}


def ordered_unasked(decisions: Iterable[tuple[str, StoredOrders]]) -> Entry:
    """The kind and the orders of each decision that the advisor answered, on the way to the events that follow."""
    return {"type": ORDERED_UNASKED, "decisions": [[kind, orders] for kind, orders in decisions]}


def is_event(entry: Entry) -> bool:
    return entry["type"] not in _NOT_EVENTS


def orders_in(entry: Entry) -> list[StoredOrders]:
    if entry["type"] == ORDERED_UNASKED:
        return [orders for _, orders in entry["decisions"]]
    return [entry["orders"]] if entry["type"] in (VOTE_CLOSED, SKIPPED_AHEAD) else []


def taken_back(since: int) -> Entry:
    """The entries from position `since` up to this one no longer count."""
    return {"type": TAKEN_BACK, "since": since}


def events_of(entries: Iterable[Entry], start: int, codec: Codec[Event], seat: str = SOLE_SEAT) -> list[Event]:
    """The events that still count and that the seat may know of, in a stretch of the journal from `start`."""
    counting: list[tuple[int, Entry]] = []
    for position, entry in enumerate(entries, start):
        if entry["type"] == TAKEN_BACK:
            while counting and counting[-1][0] >= entry["since"]:
                counting.pop()
        elif is_event(entry):
            counting.append((position, entry))
    events = (codec.load(entry) for _, entry in counting)
    return [event for event in events if event.is_seen_by(seat)]
