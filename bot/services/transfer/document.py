"""The document itself, and its way from each older format to the present one."""

import gzip
import io
import json
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import chain
from typing import Any

from bot.campaigns.campaign import FORMAT
from bot.campaigns.definition import GameDefinition
from bot.campaigns.journal import is_event, orders_in, written
from bot.campaigns.refusals import Refused
from bot.storage.archive import CampaignRows
from rules.core.upgrades import Json, Upgrade

Document = dict[str, Any]

UPGRADES: dict[int, Callable[[Document], object]] = {}
"""By the table's format that each starts from. Each changes a document in place. A game's own are in its Ruleset."""


def document_of(rows_of: CampaignRows) -> Document:
    """A part that is not JSON is kept as text, so that even a damaged campaign can be saved."""
    stored, content = rows_of.campaign, rows_of.content
    record = _value(stored.record)
    known = record if isinstance(record, dict) else {}
    vote = known.get("vote")
    return {
        "format": stored.format,
        "status": known.get("status", stored.status),
        "decision": known.get("decision", 0),
        "ballots": vote.get("ballots", {}) if isinstance(vote, dict) else {},
        "ruleset": content.ruleset,
        "ruleset_format": content.format,
        "campaign": record,
        "saves": _value(stored.saves or "[]"),
        "content": _value(content.body),
        "journal": [_value(entry) for entry in rows_of.journal],
    }


def export_file(rows_of: CampaignRows, room: int = sys.maxsize) -> bytes:
    """Gzipped only if it would not otherwise fit in `room` bytes. The journal, which is last, is never held parsed."""
    file = io.BytesIO()
    for piece in _pieces(rows_of):
        file.write(piece)
        if file.tell() > room:
            break
    else:
        return file.getvalue()
    file = io.BytesIO()
    with gzip.open(file, "wb", compresslevel=6) as zipped:
        zipped.writelines(_pieces(rows_of))
    return file.getvalue()


def _pieces(rows_of: CampaignRows) -> Iterator[bytes]:
    yield written(document_of(rows_of._replace(journal=[]))).removesuffix("]}").encode()
    for position, entry in enumerate(rows_of.journal):
        yield (b"," if position else b"") + written(_value(entry)).encode()
    yield b"]}"


def _value(text: str) -> Any:
    try:
        return json.loads(text)
    except ValueError:
        return text


def upgrade(
    document: Document, definitions: Mapping[str, GameDefinition], drafts: Sequence[list[Json]] = ()
) -> GameDefinition:
    """Bring a document and the orders of any drafts to the present formats, in place. Returns its game."""
    for number in _steps(document["format"], FORMAT, UPGRADES):
        UPGRADES[number](document)
        document["format"] = number + 1
    definition = definitions.get(document["ruleset"])
    if definition is None:
        raise Refused("It is of a game that this bot does not have. Its host may need to upgrade it.")
    for number in _steps(document["ruleset_format"], definition.ruleset.format, definition.ruleset.upgrades):
        _upgrade_game(document, drafts, definition.ruleset.upgrades[number], number + 1)
    return definition


def _steps(written_in: int, present: int, upgrades: Mapping[int, object]) -> range:
    if written_in > present:
        raise Refused(f"It was saved by a newer hornet-leader than this one, which reads up to format {present}.")
    if any(number not in upgrades for number in range(written_in, present)):
        raise Refused("It is in a format that this hornet-leader does not know.")
    return range(written_in, present)


def _upgrade_game(document: Document, drafts: Sequence[list[Json]], step: Upgrade, to: int) -> None:
    step.content(document["content"])
    snapshots = [*(save["snapshot"] for save in document["saves"]), _side_in(document).get("last_seen")]
    for snapshot in filter(None, snapshots):
        step.state(snapshot["state"])
        snapshot["format"] = to
    for position, entry in enumerate(document["journal"]):
        if is_event(entry):
            step.event(entry)
        for order in chain(*orders_in(entry)):
            step.order(order)
        document["journal"][position] = entry
    for event in _events_beside_journal(document):
        step.event(event)
    for orders in (*_orders_beside_journal(document), *drafts):
        for order in orders:
            step.order(order)
    document["ruleset_format"] = to


def events_in(document: Document) -> Iterator[dict[str, Any]]:
    yield from filter(is_event, document["journal"])
    yield from _events_beside_journal(document)


def _events_beside_journal(document: Document) -> Iterator[dict[str, Any]]:
    for save in document["saves"]:
        yield from save["unreported"]
    yield from (event for _, event in _side_in(document).get("untold", ()))


def _side_in(document: Document) -> dict[str, Any]:
    return document["campaign"].get("side") or {}


def _orders_beside_journal(document: Document) -> Iterator[list[dict[str, Any]]]:
    yield document["campaign"].get("held_orders") or []
    if vote := document["campaign"]["vote"]:
        yield vote["staff_first"]
        yield vote.get("favourite") or []
        yield from (proposal["orders"] for proposal in vote["proposals"].values())
