"""Worker processes for all that would hold up the event loop. One that hangs or dies is replaced."""

import multiprocessing
import os
import pickle
import signal
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from functools import partial
from multiprocessing.connection import Connection
from queue import LifoQueue
from typing import Any, TypeVar

T = TypeVar("T")

STARTING_SECONDS = 300
"""A new worker's imports are not counted against its first job, since a busy machine can make them very slow."""


class WorkerLost(Exception):
    """A job ran out of time, or took its process with it."""


class WorkerPool(Executor):
    """A job has `seconds` to finish. Jobs and their results must pickle.

    Unlike a ProcessPoolExecutor, it can stop a job, and the loss of a worker fails only the job in its hands.
    """

    def __init__(self, workers: int, seconds: float, niceness: int = 0) -> None:
        self._seconds = seconds
        self._workers = [_Worker(niceness) for _ in range(workers)]
        # The worker last used has the warmest caches.
        self._idle: LifoQueue[_Worker] = LifoQueue()
        for worker in self._workers:
            self._idle.put(worker)
        self._waiters = ThreadPoolExecutor(workers, "workshop")

    def submit(self, work: Callable[..., T], /, *arguments: Any, **named: Any) -> Future[T]:
        return self.submit_within(self._seconds, partial(work, *arguments, **named))

    def submit_within(self, seconds: float, job: Callable[[], T]) -> Future[T]:
        return self._waiters.submit(self._see_through, job, seconds)

    def _see_through(self, job: Callable[[], T], seconds: float) -> T:
        worker = self._idle.get()
        try:
            return worker.do(job, seconds)
        finally:
            self._idle.put(worker)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = True) -> None:
        """Jobs in hand are abandoned, since none of them changes anything outside its process."""
        self._waiters.shutdown(wait=False, cancel_futures=True)
        for worker in self._workers:
            worker.dismiss()
        self._waiters.shutdown(wait)


class WithTimeLimit(Executor):
    """A workshop's own workers, for jobs that have less time than its others."""

    def __init__(self, pool: WorkerPool, seconds: float) -> None:
        self._pool = pool
        self._seconds = seconds

    def submit(self, work: Callable[..., T], /, *arguments: Any, **named: Any) -> Future[T]:
        return self._pool.submit_within(self._seconds, partial(work, *arguments, **named))


class _Worker:
    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._dismissed = False
        self._hiring = threading.Lock()
        self._start()

    def _start(self) -> None:
        # Spawned, because a fork would copy the event loop and the open database.
        spawn = multiprocessing.get_context("spawn")
        self._pipe, theirs = spawn.Pipe()
        self._process = spawn.Process(target=_work, args=(theirs, self._niceness), daemon=True)
        self._process.start()
        self._is_ready = False
        theirs.close()

    def do(self, job: Callable[[], T], seconds: float) -> T:
        with self._hiring:
            if not self._dismissed and not self._process.is_alive():
                self._start()
        try:
            if not self._is_ready:
                self._is_ready = self._receive(STARTING_SECONDS)
            self._pipe.send_bytes(pickle.dumps(job))
            outcome: tuple[T, Exception | None] = self._receive(seconds)
        except (EOFError, OSError) as error:
            self._stop()
            raise WorkerLost(f"The worker died with exit code {self._process.exitcode}") from error
        result, failure = outcome
        if failure:
            raise failure
        return result

    def _receive(self, seconds: float) -> Any:
        if not self._pipe.poll(seconds):
            self._stop()
            raise WorkerLost(f"The job was stopped after {seconds:g} s")
        return self._pipe.recv()

    def dismiss(self) -> None:
        self._dismissed = True
        self._stop()

    def _stop(self) -> None:
        with self._hiring:
            self._process.kill()
            self._process.join()


def _work(pipe: Connection, niceness: int) -> None:
    """Leaves Ctrl-C to the parent, and exits when it does, however it does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(niceness)
    try:
        pipe.send(True)
        while True:
            pipe.send_bytes(_outcome(pipe.recv_bytes()))
    except (EOFError, OSError):
        return


def _outcome(job: bytes) -> bytes:
    try:
        return pickle.dumps((pickle.loads(job)(), None))
    except Exception as error:
        return pickle.dumps((None, _portable(error)))


def _portable(error: Exception) -> Exception:
    """The error with its traceback as a note, or a stand-in if it would not survive pickling."""
    story = "".join(traceback.format_exception(error))
    try:
        copy: Exception = pickle.loads(pickle.dumps(error))
    except Exception:
        copy = RuntimeError(repr(error))
    copy.add_note(f"In the worker:\n{story}")
    return copy


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)
