"""Play-outs in worker processes."""

import asyncio
import pickle
from collections.abc import Sequence
from concurrent.futures import Executor
from itertools import chain, pairwise
from math import ceil
from typing import Protocol

from bot.campaigns.definition import AnyGame
from bot.services.odds.batch import play_batch
from bot.services.worker_process import WorkerStarter, spawn_worker
from bot.services.workers import WorkerLost, WorkerPool
from rules.core.decisions import Orders
from rules.core.ruleset import MissionOutcome

BATCH = 33
"""The most play-outs that a worker takes at a time. Few, so that the workers share a vote and can soon drop it."""
SECONDS_A_BATCH = 60
VOTES_A_WORKER = 3

Outcomes = list[MissionOutcome]


class Runner(Protocol):
    @property
    def capacity(self) -> int:
        """How many votes it works on at once. With more, the odds would come too late to be of use."""

    async def play_out(self, game: AnyGame, plans: Sequence[Orders], seeds: Sequence[int]) -> list[Outcomes]:
        """Each plan's outcomes, in the order of the seeds."""


def odds_pool(workers: int, start: WorkerStarter = spawn_worker, gives_way_to: WorkerPool | None = None) -> WorkerPool:
    """Nobody waits for odds, so their workers give way to every other process."""
    return WorkerPool(workers, SECONDS_A_BATCH, niceness=19, start=start, gives_way_to=gives_way_to)


def _in_batches(seeds: Sequence[int]) -> list[Sequence[int]]:
    """As few as can be, and of even size, so that the workers end a round together."""
    count = max(1, ceil(len(seeds) / BATCH))
    cuts = [len(seeds) * number // count for number in range(count + 1)]
    return [seeds[first:last] for first, last in pairwise(cuts)]


class WorkerRunner:
    """The executor is opened and closed by whoever makes the runner."""

    def __init__(self, executor: Executor, workers: int) -> None:
        self.capacity = VOTES_A_WORKER * workers
        self._executor = executor

    async def play_out(self, game: AnyGame, plans: Sequence[Orders], seeds: Sequence[int]) -> list[Outcomes]:
        position = pickle.dumps(game)
        shares = _in_batches(seeds)
        batches = [[asyncio.create_task(self._play(position, plan, share)) for share in shares] for plan in plans]
        try:
            await asyncio.gather(*chain(*batches))
        finally:
            # Those that no worker has begun are dropped.
            for batch in chain(*batches):
                batch.cancel()
        return [[outcome for batch in of_plan for outcome in batch.result()] for of_plan in batches]

    async def _play(self, position: bytes, plan: Orders, seeds: Sequence[int]) -> Outcomes:
        def attempt() -> asyncio.Future[Outcomes]:
            return asyncio.wrap_future(self._executor.submit(play_batch, position, plan, seeds))

        try:
            return await attempt()
        except WorkerLost:
            # Once more, on the worker that replaces it. Only once, in case this very batch was the cause.
            return await attempt()
