"""The life of one worker process: it makes the jobs that come down its pipe, until it has been idle too long."""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

from bot.services.memory import trim_heap

FIRST_JOB_SECONDS = 60


class Terms(NamedTuple):
    niceness: int
    idle_seconds: float
    max_growth: int | None
    """Bytes that it may add to those it starts with, after which it gets MemoryError. It holds on Linux only."""


class Worker(NamedTuple):
    connection: Connection
    kill: Callable[[], None]


class Failure(NamedTuple):
    error: Exception
    traceback: str


WorkerStarter = Callable[[Terms], Worker]


def spawn_worker(terms: Terms) -> Worker:
    """A new interpreter, since a fork would copy the event loop and the open database."""
    spawn = multiprocessing.get_context("spawn")
    ours, theirs = spawn.Pipe()
    with theirs:
        process = spawn.Process(target=work, args=(theirs, terms), daemon=True)
        process.start()
    return Worker(ours, process.kill)


def work(connection: Connection, terms: Terms) -> None:
    # Ctrl-C reaches the whole group, and the bot still needs its workers for the clicks in hand.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(terms.niceness)
    if sys.platform == "linux":
        # Woken with a job, it then waits its turn, and does not take the core from the event loop.
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))
    if terms.max_growth:
        _limit_growth(terms.max_growth)
    patience: float = FIRST_JOB_SECONDS
    with suppress(EOFError, OSError):
        while connection.poll(patience):
            _make_next_job(connection)
            trim_heap()
            patience = terms.idle_seconds


def _make_next_job(connection: Connection) -> None:
    pickled = connection.recv_bytes()
    connection.send_bytes(b"")
    try:
        job = pickle.loads(pickled)
        del pickled  # It may hold a large file.
        answer = pickle.dumps(job())
    except Exception as error:
        answer = _pickled_failure(error)
    connection.send_bytes(answer)


def _pickled_failure(error: Exception) -> bytes:
    told = "".join(traceback.format_exception(error))
    try:
        answer = pickle.dumps(Failure(error, told))
        pickle.loads(answer)
    except Exception:
        return pickle.dumps(Failure(RuntimeError(repr(error)), told))
    return answer


def _limit_growth(most: int) -> None:
    if sys.platform == "linux":
        import resource

        data_pages = int(Path("/proc/self/statm").read_text().split()[5])
        limit = data_pages * resource.getpagesize() + most
        # It is refused where the host has set a lower one.
        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_DATA, (limit, limit))


def _exit_with_parent() -> None:
    """Left alone, a busy worker would outlive a bot that was killed."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)
