"""Real worker processes."""

import asyncio
import os
import signal
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from subprocess import DEVNULL, PIPE, Popen

from bot.services.odds.runner import BATCH, SECONDS_A_BATCH, WorkerRunner
from bot.services.workers import WorkerPool
from rules.core.playout import play_out
from tests.bot.discord_ui.editor.editor_driver import random_positions, training_definition

ORPHANING = """
import os
from bot.services.odds.runner import odds_pool

pool = odds_pool(1)
print(pool.submit(os.getpid).result(), flush=True)
input()
"""


def briefed():
    game = next(random_positions(training_definition(), "training", 0))
    return game, [game.proposals()[0].orders, game.canonical(())]


async def test_workers_give_the_same_outcomes_as_this_process_though_one_dies_on_the_way():
    game, plans = briefed()
    seeds = range(BATCH + 2)
    # At ordinary priority, or the other tests would starve it.
    with WorkerPool(1, SECONDS_A_BATCH) as pool:
        worker = await asyncio.wrap_future(pool.submit(os.getpid))
        playing = asyncio.create_task(WorkerRunner(pool, 1).play_out(game, plans, seeds))
        await asyncio.sleep(0.02)
        os.kill(worker, signal.SIGTERM)
        outcomes = await playing
    assert outcomes == [play_out(game, plan, seeds) for plan in plans]


async def test_a_round_is_cut_into_even_batches():
    game, plans = briefed()
    batches = []

    class Watched(ThreadPoolExecutor):
        def submit(self, work, position, plan, seeds):
            batches.append(seeds)
            return super().submit(list, seeds)

    with Watched(1) as pool:
        assert await WorkerRunner(pool, 1).play_out(game, plans[:1], range(44)) == [list(range(44))]
    assert batches == [range(22), range(22, 44)]


async def test_dropped_work_never_reaches_the_workers():
    game, plans = briefed()
    busy, submitted = threading.Event(), []

    class Watched(ThreadPoolExecutor):
        def submit(self, *work):
            submitted.append(super().submit(*work))
            return submitted[-1]

    with Watched(1) as pool:
        pool.submit(busy.wait)
        playing = asyncio.create_task(WorkerRunner(pool, 1).play_out(game, plans, range(2 * BATCH)))
        await asyncio.sleep(0.01)
        playing.cancel()
        await asyncio.wait([playing])
        await asyncio.sleep(0.01)
        busy.set()
    assert [future.cancelled() for future in submitted[1:]] == [True] * 4


def test_a_worker_exits_when_its_parent_is_killed():
    parent = Popen([sys.executable, "-c", ORPHANING], stdin=PIPE, stdout=PIPE, stderr=DEVNULL)
    assert int(parent.stdout.readline()) != parent.pid
    parent.kill()
    # The worker inherited this pipe, so it ends only when the worker has.
    assert parent.communicate(timeout=60)[0] == b""
