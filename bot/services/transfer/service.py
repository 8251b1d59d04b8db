"""Exporting and importing campaigns, with the slow work done by a worker."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from concurrent.futures import Executor
from functools import partial
from typing import TypeVar

from bot.campaigns.campaign import Campaign
from bot.campaigns.refusals import Refused
from bot.services.campaigns import CampaignService
from bot.services.transfer.document import export_file
from bot.services.transfer.importing import Destination, import_file, note_votes_undone
from bot.services.worker_process import WorkerStarter
from bot.services.workers import WorkerLost, WorkerPool
from rules.core.dice import SystemDice

log = logging.getLogger(__name__)

T = TypeVar("T")

TRANSFER_SECONDS = 60
NICENESS = 10


def transfer_pool(start: WorkerStarter) -> WorkerPool:
    """A worker for the import whose turn it is, and one so that exports need not wait. Each exits when done."""
    return WorkerPool(2, TRANSFER_SECONDS, NICENESS, start, idle_seconds=0)


class TransferService:
    def __init__(self, campaigns: CampaignService, pool: Executor | None) -> None:
        """With no `pool`, a thread does the work."""
        self._campaigns = campaigns
        self._pool = pool
        self._importing = asyncio.Lock()
        """One import at a time, so that imports can never take every worker."""

    async def export(self, campaign: int) -> bytes:
        return await self._in_worker(partial(export_file, await self._campaigns.stores.archive.rows_of(campaign)))

    async def import_into(self, to: Destination, download: Callable[[], Awaitable[bytes]]) -> Campaign:
        """Raises Refused with the cause. The file is fetched only when its turn comes, so that few are held at once."""
        campaigns = self._campaigns
        async with self._importing:
            work = partial(import_file, await download(), campaigns.definitions, to, SystemDice(), campaigns.clock())
            try:
                transaction = await self._in_worker(work)
            except WorkerLost:
                raise Refused("Its saved game took far too long to try out.") from None
        campaign = transaction.campaign
        note_votes_undone(campaign, await campaigns.stores.campaigns.furthest_decision(campaign))
        await campaigns.add(transaction)
        log.info("Campaign %x was imported into channel %s: %s", campaign.id, campaign.channel, campaign.imports[-1])
        return campaign

    async def _in_worker(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._pool, work)
