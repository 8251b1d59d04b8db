"""A campaign's journal only grows. It holds the game's events and, between them, the orders that were given."""

import json
from collections.abc import Iterable, Mapping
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
CREWED = "table.Crewed"
_NOT_EVENTS = (VOTE_CLOSED, TAKEN_BACK, SKIPPED_AHEAD, ORDERED_UNASKED, CREWED)
USERS_FIELD = {VOTE_CLOSED: "ballots", CREWED: "flying"}
"""Of each kind of entry that names people, the field whose keys are their ids."""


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


def crewed(flying: Mapping[int, str]) -> Entry:
    """Whose aviator is whose, from here on."""
    return {"type": CREWED, "flying": {str(user): aviator for user, aviator in flying.items()}}


def flying_in(entry: Entry) -> dict[int, str]:
    return {int(user): aviator for user, aviator in entry["flying"].items()}


def users_in(entry: Entry) -> list[int]:
    """The ballots of people who have been erased are kept under keys that are not numbers."""
    keys = entry.get(USERS_FIELD.get(entry["type"], ""), ())
    return [int(key) for key in keys if key.isdecimal()]


def is_event(entry: Entry) -> bool:
    return entry["type"] not in _NOT_EVENTS


def orders_in(entry: Entry) -> list[StoredOrders]:
    if entry["type"] == ORDERED_UNASKED:
        return [orders for _, orders in entry["decisions"]]
    return [entry["orders"]] if entry["type"] in (VOTE_CLOSED, SKIPPED_AHEAD) else []


def taken_back(since: int) -> Entry:
    """The entries from position `since` up to this one no longer count."""
    return {"type": TAKEN_BACK, "since": since}


def still_counting(entries: Iterable[Entry], start: int) -> list[tuple[int, Entry]]:
    """The entries that have not been taken back, with their positions, in a stretch of the journal from `start`."""
    counting: list[tuple[int, Entry]] = []
    for position, entry in enumerate(entries, start):
        if entry["type"] == TAKEN_BACK:
            while counting and counting[-1][0] >= entry["since"]:
                counting.pop()
        else:
            counting.append((position, entry))
    return counting


def events_of(entries: Iterable[Entry], start: int, codec: Codec[Event], seat: str = SOLE_SEAT) -> list[Event]:
    """The events that still count and that the seat may know of, in a stretch of the journal from `start`."""
    events = (codec.load(entry) for _, entry in still_counting(entries, start) if is_event(entry))
    return [event for event in events if event.is_seen_by(seat)]
