import gc
import os
import signal
import sys
import time
from pathlib import Path

import pytest

from bot.services.worker_process import spawn_worker
from bot.services.worker_template import worker_template
from bot.services.workers import WorkerLost, WorkerPool

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc")


@pytest.fixture(scope="module")
def forked():
    with worker_template() as start:
        yield start
    gc.unfreeze()


def wait_until_gone(process):
    for _ in range(3000):
        if not Path(f"/proc/{process}").exists():
            return
        time.sleep(0.01)
    pytest.fail("The worker is still there")


class NeedsTwo(Exception):
    def __init__(self, first, second):
        super().__init__(first)


def fail_awkwardly():
    raise NeedsTwo("cause", 2)


@pytest.mark.parametrize("is_forked", [True, False])
def test_a_job_that_dies_or_fails_costs_only_itself(forked, is_forked):
    with WorkerPool(workers=1, seconds=120, start=forked if is_forked else spawn_worker) as pool:
        first = pool.submit(os.getpid).result()
        with pytest.raises(ValueError, match="invalid literal") as failure:
            pool.submit(int, "x").result()
        assert "Traceback" in str(failure.value.__cause__)
        assert pool.submit(os.getpid).result() == first != os.getpid()

        fatal, queued = pool.submit(os._exit, 3), pool.submit(os.getpid)
        assert isinstance(fatal.exception(), WorkerLost)
        assert queued.result() != first


def test_an_error_that_will_not_pickle_is_still_told(forked):
    with WorkerPool(1, 120, start=forked) as pool, pytest.raises(RuntimeError, match=r"NeedsTwo.*cause"):
        pool.submit(fail_awkwardly).result()


def test_a_job_that_hangs_is_stopped(forked):
    with WorkerPool(1, seconds=0.5, start=forked) as pool:
        with pytest.raises(WorkerLost, match="stopped"):
            pool.submit(time.sleep, 3600).result()
        assert pool.submit(abs, -1).result() == 1


@on_linux
def test_a_worker_that_dies_while_idle_costs_nothing(forked):
    with WorkerPool(1, 120, start=forked) as pool:
        first = pool.submit(os.getpid).result()
        os.kill(first, signal.SIGTERM)
        wait_until_gone(first)
        assert pool.submit(os.getpid).result() != first


@on_linux
def test_an_idle_worker_exits_and_no_job_is_lost_as_it_does(forked):
    with WorkerPool(2, 120, start=forked, idle_seconds=0) as pool:
        assert list(pool.map(abs, range(-20, 0))) == list(range(20, 0, -1))
        wait_until_gone(pool.submit(os.getpid).result())


def test_jobs_that_come_one_at_a_time_need_one_worker(forked):
    with WorkerPool(4, 120, start=forked) as pool:
        assert len({pool.submit(os.getpid).result() for _ in range(10)}) == 1


@on_linux
def test_a_worker_cannot_grow_past_its_limit(forked):
    with WorkerPool(1, 120, start=forked, max_growth=30 * 2**20) as pool:
        assert len(pool.submit(bytes, 2**20).result()) == 2**20
        assert isinstance(pool.submit(bytearray, 60 * 2**20).exception(), MemoryError)


def test_shutting_down_does_not_wait_for_a_job(forked):
    with WorkerPool(workers=1, seconds=3600, start=forked) as pool:
        job = pool.submit(time.sleep, 3600)
        time.sleep(0.05)
    assert job.cancelled() or isinstance(job.exception(), WorkerLost)


def pid_after(seconds):
    time.sleep(seconds)
    return os.getpid()


@pytest.mark.parametrize(("workers", "patience", "workers_used"), [(2, 60, 1), (3, 60, 2), (2, 0, 2)])
def test_the_last_worker_is_kept_in_reserve(forked, workers, patience, workers_used):
    with WorkerPool(workers, 120, start=forked, patience=patience) as pool:
        assert len(set(pool.map(pid_after, [0.1] * 6))) == workers_used


def test_the_reserve_takes_the_jobs_that_are_behind_a_stuck_one(forked):
    with WorkerPool(2, 3600, start=forked, patience=0.05) as pool:
        stuck = pool.submit(time.sleep, 3600)
        assert list(pool.map(abs, [-1, -2, -3])) == [1, 2, 3]
        assert not stuck.done()


@on_linux
def test_a_pool_keeps_to_one_worker_while_the_one_that_it_gives_way_to_is_crowded(forked):
    with WorkerPool(2, 120, start=forked) as urgent, WorkerPool(2, 120, start=forked, gives_way_to=urgent) as patient:
        urgent.submit(os.getpid).result()
        both = set(patient.map(pid_after, [0.1] * 4))
        list(urgent.map(pid_after, [0.1] * 4))
        [spare] = both - set(patient.map(pid_after, [0.05] * 4))
        wait_until_gone(spare)
