"""Real worker processes."""

import asyncio
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from subprocess import DEVNULL, PIPE, Popen

from bot.odds.runner import BATCH, WorkerRunner
from bot.workers import WorkerPool
from rules.core.playout import play_out
from tests.bot.editor.hands import random_positions, training_box

ORPHANING = """
import os
from bot.workers import WorkerPool

pool = WorkerPool(1)
print(pool.submit(os.getpid).result(), flush=True)
input()
"""


def briefed():
    game = next(random_positions(training_box(), "training", 0))
    return game, [game.proposals()[0].orders, game.canonical(())]


async def test_workers_give_the_same_outcomes_as_this_process_though_one_dies_on_the_way():
    game, plans = briefed()
    seeds = range(BATCH + 2)
    with WorkerPool(1) as pool:
        pool.submit(os._exit, 1)
        outcomes = await WorkerRunner(pool, 1).play_out(game, plans, seeds)
    assert outcomes == [play_out(game, plan, seeds) for plan in plans]


async def test_dropped_work_never_reaches_the_workers():
    game, plans = briefed()
    submitted = []

    class Watched(ThreadPoolExecutor):
        def submit(self, *work):
            submitted.append(work)
            loop.call_soon_threadsafe(task.cancel)
            return super().submit(*work)

    loop = asyncio.get_running_loop()
    with Watched(1) as pool:
        runner = WorkerRunner(pool, 1)
        task = asyncio.create_task(runner.play_out(game, plans, range(200)))
        await asyncio.wait([task])
        await runner.play_out(game, plans[:1], range(1))
    assert len(submitted) == 2


def test_a_worker_exits_when_its_parent_is_killed():
    parent = Popen([sys.executable, "-c", ORPHANING], stdin=PIPE, stdout=PIPE, stderr=DEVNULL)
    assert int(parent.stdout.readline()) != parent.pid
    parent.kill()
    # The worker inherited this pipe, so it ends only when the worker has.
    assert parent.communicate(timeout=60)[0] == b""
