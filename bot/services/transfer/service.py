"""Exports, imports and attached packs, with the slow work done by a worker."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from concurrent.futures import Executor
from functools import partial
from typing import TypeVar

from bot.campaigns.campaign import Campaign
from bot.campaigns.definition import GameDefinition
from bot.campaigns.refusals import Refused
from bot.services.campaigns import CampaignService
from bot.services.memory import give_back_memory
from bot.services.packs import with_pack
from bot.services.transfer.document import export_file
from bot.services.transfer.importing import Destination, import_file, note_votes_undone
from bot.services.transfer.reading import TOO_LARGE
from bot.services.worker_process import WorkerStarter
from bot.services.workers import WorkerLost, WorkerPool
from rules.core.dice import SystemDice
from rules.core.packs import BadPack, Mistake, PackFile, read_pack

log = logging.getLogger(__name__)

T = TypeVar("T")

TRANSFER_SECONDS = 180
NICENESS = 5
MAX_GROWTH = 100 * 2**20
"""The limits on a file's size keep a worker within this. It stops whatever they miss."""


def transfer_pool(start: WorkerStarter) -> WorkerPool:
    """A worker for the import whose turn it is, and one so that exports need not wait. Each exits when done."""
    return WorkerPool(2, TRANSFER_SECONDS, NICENESS, start, idle_seconds=0, max_growth=MAX_GROWTH)


class TransferService:
    def __init__(self, campaigns: CampaignService, pool: Executor | None) -> None:
        """With no `pool`, a thread does the work."""
        self._campaigns = campaigns
        self._pool = pool
        self._importing = asyncio.Lock()
        """One import at a time, so that imports can never take every worker."""
        self._exporting = asyncio.Lock()
        """So that only one whole journal is held."""

    async def export(self, campaign: int, room: int) -> bytes:
        """Gzipped if it would not otherwise fit in `room` bytes."""
        async with self._exporting:
            rows = await self._campaigns.stores.archive.rows_of(campaign)
            return await self._in_worker(partial(export_file, rows, room))

    async def with_pack(self, file: PackFile) -> GameDefinition:
        """Raises BadPack."""
        try:
            return await self._in_worker(partial(_with_pack, self._campaigns.definitions, file))
        except (WorkerLost, MemoryError):
            raise BadPack([Mistake(file.name, "", "", "It takes far too much time or memory to read.")]) from None

    async def import_into(self, to: Destination, download: Callable[[], Awaitable[bytes]]) -> Campaign:
        """Raises Refused with the cause. The file is fetched only when its turn comes, so that few are held at once."""
        campaigns = self._campaigns
        async with self._importing:
            # A refused file stays in its exception's frames until they are collected.
            give_back_memory()
            work = partial(import_file, await download(), campaigns.definitions, to, SystemDice(), campaigns.clock())
            try:
                arrival = await self._in_worker(work)
            except MemoryError:
                raise Refused(TOO_LARGE) from None
            except WorkerLost:
                raise Refused("Its saved game took far too long to try out, or too much memory.") from None
        campaign = arrival.transaction.campaign
        note_votes_undone(campaign, await campaigns.stores.campaigns.furthest_decision(campaign))
        await campaigns.add_import(arrival.transaction, arrival.past, arrival.summary)
        log.info("Campaign %x was imported into channel %s: %s", campaign.id, campaign.channel, campaign.imports[-1])
        return campaign

    async def _in_worker(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._pool, work)


def _with_pack(definitions: Mapping[str, GameDefinition], file: PackFile) -> GameDefinition:
    return with_pack(definitions, read_pack([file]))
