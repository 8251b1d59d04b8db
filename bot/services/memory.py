"""Giving memory back to the system after a busy spell or a large file."""

import asyncio
import ctypes
import gc
import platform
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

LOOK_SECONDS = 20
QUIET_SHARE = 0.02
"""Of a core."""
M_ARENA_MAX = -8

_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
"""It keeps what is freed, in case it is wanted again."""


def keep_one_heap() -> None:
    """Call it before any thread exists. Each would get a heap of its own, and keep megabytes there."""
    if _GLIBC:
        _GLIBC.mallopt(M_ARENA_MAX, 1)


@contextmanager
def never_collected() -> Iterator[None]:
    """For loading what is kept until the program ends. The collector looks at none of it, then or later."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def trim_heap() -> None:
    if _GLIBC:
        _GLIBC.malloc_trim(0)


def give_back_memory() -> None:
    gc.collect()
    trim_heap()


async def give_back_memory_when_quiet(empty_caches: Callable[[], Awaitable[None]]) -> None:
    """Until cancelled. It takes some milliseconds, which a busy bot's clicks should not wait for."""
    while True:
        before = time.process_time()
        await asyncio.sleep(LOOK_SECONDS)
        if time.process_time() - before < QUIET_SHARE * LOOK_SECONDS:
            await empty_caches()
            give_back_memory()
