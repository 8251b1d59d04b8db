"""Bringing the summaries up to date for a commit. A mission's end reads the journal since the last one, no more."""

import json
import logging
from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from bot.campaigns import journal
from bot.campaigns.records import summarising
from bot.campaigns.records.summary import Summary
from bot.campaigns.transaction import CampaignSnapshot, CampaignTransaction
from bot.storage.campaigns import Summaries
from bot.storage.stores import Stores

log = logging.getLogger(__name__)

InWorker = Callable[[Callable[[], Summary]], Awaitable[Summary]]


async def summaries_for(
    transaction: CampaignTransaction, stores: Stores, in_worker: InWorker, even_if_unchanged: bool = False
) -> Summaries:
    """It also posts the memorials that are due. A fault here must not stop the game."""
    summaries: dict[int, Summary | None] = {}
    entries = [entry for seat in transaction.seats for entry in seat.entries]
    for seat in transaction.seats:
        try:
            if (even_if_unchanged and summarising.has_a_game(seat.campaign)) or summarising.is_due(seat, entries):
                summaries[seat.campaign.id] = await _summary(seat, entries, stores, in_worker)
        except (ValueError, LookupError, TypeError):
            log.exception("Campaign %x could not be summarised", seat.campaign.id)
            summaries[seat.campaign.id] = None
    return summaries


async def _summary(
    seat: CampaignTransaction, new: Sequence[journal.Entry], stores: Stores, in_worker: InWorker
) -> Summary:
    campaign = seat.campaign
    earlier = await stores.records.summary(campaign.id) or summarising.blank(campaign)
    if summarising.takes_back(new, earlier):
        earlier = summarising.rewound(earlier)
    stored = await stores.campaigns.journal(campaign.game_id, earlier.through, campaign.journal_length - len(new))
    snapshot = CampaignSnapshot(campaign, seat.saved_game)
    summary = await in_worker(partial(_summarise, snapshot, earlier, stored, new))
    if new:
        summarising.mark_losses(seat, earlier, summary)
    return summary


def _summarise(
    snapshot: CampaignSnapshot, earlier: Summary, stored: Sequence[str], new: Sequence[journal.Entry]
) -> Summary:
    return summarising.summarise(snapshot, earlier, [*map(json.loads, stored), *new])
