"""Play-outs in worker processes."""

import asyncio
import pickle
from collections.abc import Sequence
from concurrent.futures import BrokenExecutor, Executor
from itertools import chain
from typing import Protocol

from bot.odds.batch import play_batch
from bot.table.box import AnyGame
from rules.core.decisions import Orders
from rules.core.ruleset import MissionOutcome

BATCH = 25
"""Play-outs that a worker takes at a time. Few, so that the workers share a vote evenly and can soon drop it."""
VOTES_A_WORKER = 3

Outcomes = list[MissionOutcome]


class Runner(Protocol):
    @property
    def capacity(self) -> int:
        """How many votes it can have in hand before the odds of another would come too late to be of use."""

    async def play_out(self, game: AnyGame, plans: Sequence[Orders], seeds: Sequence[int]) -> list[Outcomes]:
        """Each plan's outcomes, in the order of the seeds."""


class WorkerRunner:
    """The pool is opened and closed by whoever makes the runner."""

    def __init__(self, pool: Executor, workers: int) -> None:
        self.capacity = VOTES_A_WORKER * workers
        self._pool = pool
        # Batches wait here and not in the pool, where they could no longer be dropped.
        self._free = asyncio.Semaphore(workers)

    async def play_out(self, game: AnyGame, plans: Sequence[Orders], seeds: Sequence[int]) -> list[Outcomes]:
        position = pickle.dumps(game)
        shares = [seeds[first : first + BATCH] for first in range(0, len(seeds), BATCH)]
        batches = [[asyncio.create_task(self._play(position, plan, share)) for share in shares] for plan in plans]
        try:
            await asyncio.gather(*chain(*batches))
        finally:
            for batch in chain(*batches):
                batch.cancel()
        return [[outcome for batch in of_plan for outcome in batch.result()] for of_plan in batches]

    async def _play(self, position: bytes, plan: Orders, seeds: Sequence[int]) -> Outcomes:
        async with self._free:
            try:
                return await self._submit(position, plan, seeds)
            except BrokenExecutor:
                # A worker died, and the pool replaces it. Once only, in case this very batch killed it.
                return await self._submit(position, plan, seeds)

    async def _submit(self, position: bytes, plan: Orders, seeds: Sequence[int]) -> Outcomes:
        # Submitting may start a process, which is too slow for the event loop.
        future = await asyncio.to_thread(self._pool.submit, play_batch, position, plan, seeds)
        return await asyncio.wrap_future(future)
