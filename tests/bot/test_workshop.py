import os
import time

import pytest

from bot.workshop import RushOrders, WorkerLost, Workshop


def test_a_job_that_hangs_dies_or_fails_costs_only_itself():
    with Workshop(workers=1, seconds=120) as workshop:
        first = workshop.submit(os.getpid).result()
        with pytest.raises(ValueError, match="invalid literal") as failure:
            workshop.submit(int, "x").result()
        assert "In the worker" in failure.value.__notes__[0]
        assert workshop.submit(os.getpid).result() == first != os.getpid()

        fatal, queued = workshop.submit(os._exit, 3), workshop.submit(os.getpid)
        assert "exit code 3" in str(fatal.exception())
        assert queued.result() != first

        with pytest.raises(WorkerLost, match="stopped"):
            RushOrders(workshop, 0.05).submit(time.sleep, 3600).result()
        assert workshop.submit(abs, -1).result() == 1


def test_shutting_down_does_not_wait_for_a_job():
    with Workshop(workers=1, seconds=3600) as workshop:
        job = workshop.submit(time.sleep, 3600)
    assert job.cancelled() or isinstance(job.exception(), WorkerLost)
