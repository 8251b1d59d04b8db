"""One sleeping task, for the earliest deadline of all."""

import asyncio
import logging
from datetime import datetime, timedelta

from bot.table.sitting import Sitting
from bot.tables import Tables

log = logging.getLogger(__name__)

HEARTBEAT = timedelta(minutes=30)
"""While a deadline is pending the alarm leaves a sign of life this often, which dates a crash to within as much."""
MOST_AT_ONCE = 20
AFTER_A_FAULT = timedelta(minutes=1)


class Alarm:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._watch = tables.store.watch
        self._set_for: datetime | None = None
        self._sleeper: asyncio.Task[None] | None = None
        self._tasks: set[asyncio.Task[None]] = set()
        self._running = False

    async def start(self) -> None:
        await self._watch.resume(self._tables.clock())
        self._running = True
        self._set(await self._watch.earliest())

    async def stop(self) -> None:
        was_running, self._running = self._running, False
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        if was_running:
            await self._watch.mark_seen(self._tables.clock())

    def notice(self, sitting: Sitting) -> None:
        self._set(sitting.wake_at)

    def _set(self, moment: datetime | None) -> None:
        """Ring by `moment`. Ringing for a deadline that has since moved does no harm."""
        if moment is None or not self._running:
            return
        moment = min(moment, self._tables.clock() + HEARTBEAT)
        if self._set_for is not None and self._set_for <= moment:
            return
        if self._sleeper:
            self._sleeper.cancel()
        self._set_for, self._sleeper = moment, asyncio.create_task(self._ring_at(moment))
        self._tasks.add(self._sleeper)
        self._sleeper.add_done_callback(self._tasks.discard)

    async def _ring_at(self, moment: datetime) -> None:
        await asyncio.sleep((moment - self._tables.clock()).total_seconds())
        self._set_for = self._sleeper = None
        now = self._tables.clock()
        try:
            await self._watch.mark_seen(now)
            for channel in await self._watch.due_channels(now, MOST_AT_ONCE):
                await self._wake(channel)
            self._set(await self._watch.earliest())
        except Exception:
            log.exception("Deadlines could not be read")
            self._set(now + AFTER_A_FAULT)

    async def _wake(self, channel: int) -> None:
        try:
            await self._tables.wake(channel)
        except Exception:
            log.exception("The vote in channel %s could not be closed", channel)
            await self._watch.let_lie(channel)
