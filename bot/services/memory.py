"""Giving memory back to the system after a busy spell or a large file."""

import asyncio
import ctypes
import gc
import platform
import time

LOOK_SECONDS = 20
QUIET_SHARE = 0.02
"""Of a core."""


def give_back_memory() -> None:
    gc.collect()
    if platform.libc_ver()[0] == "glibc":
        # It keeps what is freed, in case it is wanted again.
        ctypes.CDLL(None).malloc_trim(0)


async def give_back_memory_when_quiet() -> None:
    """Until cancelled. It takes some milliseconds, which a busy bot's clicks should not wait for."""
    while True:
        before = time.process_time()
        await asyncio.sleep(LOOK_SECONDS)
        if time.process_time() - before < QUIET_SHARE * LOOK_SECONDS:
            give_back_memory()
