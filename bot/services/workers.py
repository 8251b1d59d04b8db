"""Worker processes for all that would hold up the event loop. One that hangs or dies is replaced."""

import multiprocessing
import os
import threading
from collections.abc import Callable
from concurrent.futures import CancelledError, Executor, Future, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import Any, TypeVar

from pebble import ProcessExpired, ProcessPool

T = TypeVar("T")


class WorkerLost(Exception):
    """A job ran out of time, or took its process with it."""


class WorkerPool(Executor):
    """Pebble's process pool as an Executor. A job has `seconds` to finish. Jobs and their results must pickle.

    Jobs queue for a thread that waits on Pebble, because Pebble kills the worker of a job that is cancelled while it
    runs, and a new worker takes seconds to start.
    """

    def __init__(self, workers: int, seconds: float, niceness: int = 0) -> None:
        self._seconds = seconds
        # Spawned, because a fork would copy the event loop and the open database.
        spawn = multiprocessing.get_context("spawn")
        self._new_pool = partial(ProcessPool, workers, initializer=_prepare_worker, initargs=[niceness], context=spawn)
        self._pool = self._new_pool()
        self._lock = threading.Lock()
        self._running: set[Future[Any]] = set()
        self._is_shut_down = False
        self._waiters = ThreadPoolExecutor(workers, "worker-pool")
        self._ensure_started()

    def submit(self, work: Callable[..., T], /, *arguments: Any, **named: Any) -> Future[T]:
        return self.submit_within(self._seconds, partial(work, *arguments, **named))

    def submit_within(self, seconds: float, job: Callable[[], T]) -> Future[T]:
        return self._waiters.submit(self._run, job, seconds)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = True) -> None:
        """Running jobs are abandoned, since none of them changes anything outside its process."""
        self._waiters.shutdown(wait=False, cancel_futures=True)
        with self._lock:
            self._is_shut_down = True
            self._pool.stop()  # type: ignore[no-untyped-call]
            for job in self._running:
                job.cancel()
        self._pool.join()
        self._waiters.shutdown(wait)

    def _ensure_started(self) -> None:
        """Asking a new pool whether it is active starts it. Pebble gives a pool up when an idle worker dies."""
        while not self._pool.active:
            self._pool.join()
            self._pool = self._new_pool()

    def _run(self, job: Callable[[], T], seconds: float) -> T:
        try:
            try:
                return self._run_once(job, seconds)
            except BrokenProcessPool:
                return self._run_once(job, seconds)
        except TimeoutError as error:
            raise WorkerLost(f"The job was stopped after {seconds:g} s") from error
        except ProcessExpired as error:
            raise WorkerLost(f"The worker died with exit code {error.exitcode}") from error
        except (BrokenProcessPool, CancelledError) as error:
            raise WorkerLost("The workers have stopped") from error

    def _run_once(self, job: Callable[[], T], seconds: float) -> T:
        with self._lock:
            if self._is_shut_down:
                raise CancelledError
            self._ensure_started()
            future = self._pool.schedule(job, timeout=seconds)
            self._running.add(future)
        try:
            return future.result()
        finally:
            with self._lock:
                self._running.remove(future)


class WithTimeLimit(Executor):
    """A pool's own workers, for jobs that have less time than its others."""

    def __init__(self, pool: WorkerPool, seconds: float) -> None:
        self._pool = pool
        self._seconds = seconds

    def submit(self, work: Callable[..., T], /, *arguments: Any, **named: Any) -> Future[T]:
        return self._pool.submit_within(self._seconds, partial(work, *arguments, **named))


def _prepare_worker(niceness: int) -> None:
    """Left alone, a busy worker of Pebble's would outlive a parent that was killed."""
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(niceness)


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)
