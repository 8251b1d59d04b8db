"""A copy of the program, made as it starts, from which workers are forked.

They are ready in milliseconds, and share the code and the cards with the bot and each other. The standard library's
fork server would not do: it is a new interpreter, which holds a second copy of both for as long as the bot runs.
"""

import gc
import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from multiprocessing.connection import Connection
from multiprocessing.reduction import recv_handle, send_handle
from typing import NoReturn

from bot.services.memory import trim_heap
from bot.services.worker_process import Terms, Worker, WorkerStarter, spawn_worker, work

log = logging.getLogger(__name__)


@contextmanager
def worker_template() -> Iterator[WorkerStarter]:
    """Enter it before any thread, event loop or database exists."""
    if sys.platform != "linux":
        # Windows cannot fork, and macOS's own libraries do not survive it.
        yield spawn_worker
        return
    ours, theirs = multiprocessing.Pipe()
    # A collection writes to every object that it looks at, which would unshare their pages.
    gc.freeze()
    trim_heap()
    process = multiprocessing.get_context("fork").Process(target=_serve, args=(theirs, ours), daemon=True)
    process.start()
    theirs.close()
    try:
        yield partial(_fork_worker, ours, threading.Lock())
    finally:
        ours.close()
        process.kill()
        process.join()


def _fork_worker(template: Connection, turn: threading.Lock, terms: Terms) -> Worker:
    ours, theirs = multiprocessing.Pipe()
    with turn, theirs:
        try:
            template.send(terms)
            send_handle(template, theirs.fileno(), 0)
            return Worker(ours, partial(_kill, template.recv()))
        except (EOFError, OSError):
            if not template.closed:
                log.warning("The workers' template has died. Until a restart, they start slowly and take more memory.")
                template.close()
            ours.close()
    return spawn_worker(terms)


def _kill(process: int) -> None:
    with suppress(ProcessLookupError):
        os.kill(process, signal.SIGKILL)


def _serve(requests: Connection, bots_end: Connection) -> None:
    bots_end.close()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # The system then clears away each worker that exits.
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    with suppress(EOFError, OSError):
        while True:
            terms = requests.recv()
            with Connection(recv_handle(requests)) as connection:
                requests.send(os.fork() or _become_worker(requests, connection, terms))


def _become_worker(requests: Connection, connection: Connection, terms: Terms) -> NoReturn:
    try:
        requests.close()
        work(connection, terms)
    finally:
        os._exit(0)
