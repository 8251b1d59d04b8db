import os
import signal
import time

import pytest

from bot.services.workers import WithTimeLimit, WorkerLost, WorkerPool


def test_a_job_that_hangs_dies_or_fails_costs_only_itself():
    with WorkerPool(workers=1, seconds=120) as pool:
        first = pool.submit(os.getpid).result()
        with pytest.raises(ValueError, match="invalid literal") as failure:
            pool.submit(int, "x").result()
        assert "Traceback" in str(failure.value.__cause__)
        assert pool.submit(os.getpid).result() == first != os.getpid()

        fatal, queued = pool.submit(os._exit, 3), pool.submit(os.getpid)
        assert "exit code 3" in str(fatal.exception())
        assert queued.result() != first

        with pytest.raises(WorkerLost, match="stopped"):
            WithTimeLimit(pool, 0.05).submit(time.sleep, 3600).result()
        assert pool.submit(abs, -1).result() == 1


def test_a_worker_that_dies_while_idle_costs_nothing():
    with WorkerPool(workers=1, seconds=120) as pool:
        first = pool.submit(os.getpid).result()
        os.kill(first, signal.SIGTERM)
        while pool._pool.active:
            time.sleep(0.01)
        assert pool.submit(os.getpid).result() != first


def test_shutting_down_does_not_wait_for_a_job():
    with WorkerPool(workers=1, seconds=3600) as pool:
        job = pool.submit(time.sleep, 3600)
    assert job.cancelled() or isinstance(job.exception(), WorkerLost)
