"""One sleeping task, for the earliest deadline of all. Each channel that is due is woken in a task of its own."""

import asyncio
import logging
import sqlite3
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial

from bot.campaigns.closing import next_moment
from bot.campaigns.refusals import Refused
from bot.campaigns.transaction import CampaignTransaction
from bot.services.campaigns import CampaignService

log = logging.getLogger(__name__)

HEARTBEAT = timedelta(minutes=30)
"""While a deadline is pending, the time is stored this often, so that a crash can be dated to within as much."""
MAX_AT_ONCE = 20
AFTER_A_FAULT = timedelta(minutes=1)
"""A database that fails, as on a full disk, is tried again this often. Nothing goes to Discord meanwhile."""
MAX_TRIES = 30


class DeadlineScheduler:
    def __init__(self, campaigns: CampaignService) -> None:
        self._campaigns = campaigns
        self._deadlines = campaigns.stores.deadlines
        self._next_wake: datetime | None = None
        self._sleeper: asyncio.Task[None] | None = None
        self._tasks: set[asyncio.Task[None]] = set()
        self._waking: set[int] = set()
        self._given_up: set[int] = set()
        """Channels whose deadlines kept failing. Held in memory, since it is the database that failed."""
        self._running = False

    async def start(self) -> None:
        await self._deadlines.resume(self._campaigns.clock())
        self._running = True
        await self._wake_those_due()

    async def stop(self) -> None:
        was_running, self._running = self._running, False
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        if was_running:
            with suppress(sqlite3.OperationalError):
                await self._deadlines.mark_seen(self._campaigns.clock())

    def on_commit(self, transaction: CampaignTransaction) -> None:
        self._given_up.discard(transaction.campaign.channel)
        self._schedule(next_moment(transaction.campaign))

    def look_again(self) -> None:
        """For when a shard has connected, and its deadlines count once more."""
        self._schedule(self._campaigns.clock())

    def _schedule(self, moment: datetime | None) -> None:
        """Wake by `moment`. Waking for a deadline that has since moved does no harm."""
        if moment is None or not self._running:
            return
        moment = min(moment, self._campaigns.clock() + HEARTBEAT)
        if self._next_wake is not None and self._next_wake <= moment:
            return
        if self._sleeper:
            self._sleeper.cancel()
        self._next_wake, self._sleeper = moment, self._spawn(self._wake_at(moment))

    def _spawn(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def _wake_at(self, moment: datetime) -> None:
        await asyncio.sleep((moment - self._campaigns.clock()).total_seconds())
        self._next_wake = self._sleeper = None
        await _keep_trying(self._wake_now, "The list of deadlines could not be read")

    async def _wake_now(self) -> None:
        await self._deadlines.mark_seen(self._campaigns.clock())
        await self._wake_those_due()

    async def _wake_those_due(self) -> None:
        for channel, moment in await self._deadlines.upcoming(MAX_AT_ONCE + len(self._given_up) + 1):
            if moment > self._campaigns.clock():
                self._schedule(moment)
                return
            is_handled = channel in self._waking or channel in self._given_up
            if self._running and not is_handled and len(self._waking) < MAX_AT_ONCE:
                self._waking.add(channel)
                self._spawn(self._wake(channel))

    async def _wake(self, channel: int) -> None:
        fault = f"The deadline in channel {channel} could not be kept"
        if not await _keep_trying(partial(self._wake_or_give_up, channel), fault):
            self._given_up.add(channel)
        self._waking.remove(channel)
        self._schedule(self._campaigns.clock())

    async def _wake_or_give_up(self, channel: int) -> None:
        try:
            await self._campaigns.wake(channel)
        except sqlite3.OperationalError:
            raise
        except Exception:
            reference = f"{channel:x}"
            log.exception("The vote in channel %s could not be closed (%s)", channel, reference)
            with suppress(Refused):
                await self._campaigns.announce(
                    channel,
                    "Something went wrong on my side as this vote closed, so nothing was changed. "
                    f"The host can find `{reference}` in the log. The next ballot tries again.",
                )
            await self._deadlines.stop_waking(channel)


async def _keep_trying(work: Callable[[], Awaitable[None]], fault: str) -> bool:
    """False if every try failed."""
    for tries in range(MAX_TRIES):
        if tries:
            await asyncio.sleep(AFTER_A_FAULT.total_seconds())
        try:
            await work()
            return True
        except Exception:
            if not tries:
                log.exception("%s, and will be tried again", fault)
    log.error("%s in %s tries. Once the database is mended, restart the bot.", fault, MAX_TRIES)
    return False
