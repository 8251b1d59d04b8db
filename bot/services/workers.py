"""Pools of worker processes for all that would hold up the event loop."""

import pickle
import threading
import time
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar

from bot.services.worker_process import Failure, Terms, Worker, WorkerStarter, spawn_worker

T = TypeVar("T")

IDLE_SECONDS = 60
CROWDED_SECONDS = 10
START_SECONDS = 120
"""For a new worker to take up its first job, which on a slow machine includes importing the program."""


class WorkerLost(Exception):
    """A job ran out of time, or took its process with it."""


class WorkerPool(Executor):
    """A job has `seconds` to finish. Jobs and their results must pickle.

    A worker starts when a job finds none free, and exits when it has been idle. One that hangs or dies costs only its
    own job. Cancelling a job that has begun does not stop it.
    """

    def __init__(
        self,
        workers: int,
        seconds: float,
        niceness: int = 0,
        start: WorkerStarter = spawn_worker,
        idle_seconds: float = IDLE_SECONDS,
        max_growth: int | None = None,
        patience: float = 0,
        gives_way_to: "WorkerPool | None" = None,
    ) -> None:
        """Each worker costs memory, so the last is a reserve, used only while some job has taken `patience` seconds.

        While the pool that this one `gives_way_to` is crowded, no core is free, and this one keeps to one worker.
        """
        self._seconds = seconds
        self._patience = patience
        self._regulars = max(1, workers - 1)
        self._gives_way_to = gives_way_to
        self._crowded_until = 0.0
        self._first_in_line = threading.Lock()
        self._start = partial(start, Terms(niceness, idle_seconds, max_growth))
        self._lock = threading.Condition()
        self._workers: list[Worker] = []
        """The oldest is taken first, so that the others can exit."""
        self._busy: dict[Worker, float] = {}
        """When each began its job."""
        self._is_shut_down = False
        self._waiters = ThreadPoolExecutor(workers, "worker-pool")

    @property
    def is_crowded(self) -> bool:
        """Whether it has lately had several jobs at once."""
        return time.monotonic() < self._crowded_until

    def submit(self, work: Callable[..., T], /, *arguments: Any, **named: Any) -> Future[T]:
        return self._waiters.submit(self._run, partial(work, *arguments, **named))

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = True) -> None:
        """Running jobs are abandoned, since none of them changes anything outside its process."""
        self._waiters.shutdown(wait=False, cancel_futures=True)
        with self._lock:
            self._is_shut_down = True
            for worker in self._busy:
                worker.kill()
            self._dismiss(self._idle())
        self._waiters.shutdown(wait)

    def _run(self, job: Callable[[], T]) -> T:
        worker = self._hand_over(pickle.dumps(job))
        try:
            answer = _answer_of(worker, self._seconds)
        except WorkerLost:
            self._discard(worker)
            raise
        with self._lock:
            del self._busy[worker]
            self._lock.notify()
        outcome: T | Failure = pickle.loads(answer)
        if isinstance(outcome, Failure):
            raise outcome.error from Exception(f"In the worker:\n{outcome.traceback}")
        return outcome

    def _hand_over(self, job: bytes) -> Worker:
        """An idle worker may have gone, so a job is a worker's only once it has said so."""
        while True:
            worker, is_new = self._take_worker()
            try:
                worker.connection.send_bytes(job)
                _answer_of(worker, START_SECONDS)
                return worker
            except (OSError, WorkerLost) as error:
                self._discard(worker)
                if is_new:
                    raise WorkerLost("A worker could not be started") from error

    def _take_worker(self) -> tuple[Worker, bool]:
        with self._first_in_line, self._lock:
            if self._busy:
                self._crowded_until = time.monotonic() + CROWDED_SECONDS
            if self._gives_way_to and self._gives_way_to.is_crowded:
                self._lock.wait_for(lambda: not self._busy)
                self._dismiss(self._workers[1:])
            elif self._busy:
                until_stuck = min(self._busy.values()) + self._patience - time.monotonic()
                self._lock.wait_for(lambda: len(self._busy) < self._regulars, until_stuck)
            if self._is_shut_down:
                raise WorkerLost("The workers have stopped")
            if is_new := not self._idle():
                self._workers.append(self._start())
            worker = self._idle()[0]
            self._busy[worker] = time.monotonic()
            return worker, is_new

    def _idle(self) -> list[Worker]:
        return [worker for worker in self._workers if worker not in self._busy]

    def _dismiss(self, workers: list[Worker]) -> None:
        for worker in workers:
            self._workers.remove(worker)
            worker.connection.close()

    def _discard(self, worker: Worker) -> None:
        with self._lock:
            del self._busy[worker]
            self._dismiss([worker])
            self._lock.notify()


def _answer_of(worker: Worker, seconds: float) -> bytes:
    try:
        if worker.connection.poll(seconds):
            return worker.connection.recv_bytes()
    except (EOFError, OSError) as error:
        raise WorkerLost("The worker died") from error
    worker.kill()
    raise WorkerLost(f"The job was stopped after {seconds:g} s")
