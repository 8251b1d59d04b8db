"""Forgets people, stops the campaigns of channels and servers that are gone, and erases what has expired."""

import asyncio
import logging
import math
import sqlite3
import sys
from collections.abc import Collection
from contextlib import suppress
from datetime import date
from functools import partial
from typing import NamedTuple

from bot.campaigns import commanding, membership
from bot.campaigns.campaign import Status
from bot.campaigns.refusals import Refused
from bot.services.campaigns import CampaignService, Unreadable
from bot.services.privacy.forgetting import WholeCampaign, without
from bot.services.privacy.retention import Retention

log = logging.getLogger(__name__)

SWEEP_SECONDS = 3600
REBUILT_AT_ONCE = 32 * 2**20
"""Bytes. A larger database is rebuilt once a day at most."""
TRIES = 3
"""Another process may commit to the same campaign meanwhile."""
REMOVED = "I stopped the clock when I was removed from this server."


class Forgotten(NamedTuple):
    campaigns: int
    failed: list[int]
    """The campaigns that could not be read or changed, and still hold the person."""


class PrivacyService:
    def __init__(self, campaigns: CampaignService, retention: Retention) -> None:
        self.retention = retention
        self._campaigns = campaigns
        self._stores = campaigns.stores
        self._swept_on: date | None = None
        self._knows_its_servers = asyncio.Event()

    async def forget(self, user: int) -> Forgotten:
        """In every server. Each campaign is a transaction of its own, so a second try finishes an interrupted one."""
        played = [campaign for campaign, _ in await self._stores.privacy.campaigns_of(user)]
        failed = [campaign for campaign in played if not await self._try_to_forget(user, campaign)]
        await self.leave_no_trace()
        return Forgotten(len(played) - len(failed), failed)

    async def _try_to_forget(self, user: int, campaign: int) -> bool:
        for _ in range(TRIES):
            try:
                await self._forget(user, campaign)
                return True
            except (Unreadable, ValueError, LookupError, TypeError):
                log.exception("A person could not be erased from campaign %x", campaign)
                return False
            except Refused:
                if await self._stores.campaigns.by_id(campaign) is None:
                    return True
        return False

    async def _forget(self, user: int, campaign: int) -> None:
        campaigns, stores = self._campaigns, self._stores
        async with campaigns.locked_by_id(campaign) as transaction:
            seats, game = [seat.campaign for seat in transaction.seats], transaction.campaign.game_id
            commanded = [seat.id for seat in seats if seat.crew.commander == user]
            whole = WholeCampaign(
                transaction,
                await stores.campaigns.journal(game, 0, sys.maxsize),
                {
                    entry.id: entry.post
                    for seat in seats
                    for entry in await stores.outbox.entries(seat.channel)
                    if entry.campaign == seat.id
                },
                {seat.id: await stores.records.summary(seat.id) for seat in seats},
            )
            clean = await campaigns.in_worker(partial(without, user, whole))
            await stores.privacy.rewrite_without(user, clean.transaction, clean.summaries, clean.journal, clean.posts)
        for seat in seats:
            if seat.status is not Status.FINISHED:
                async with campaigns.edit_by_id(seat.id) as transaction:
                    membership.after_forgetting(transaction, had_command=seat.id in commanded)

    async def erase_server(self, guild: int) -> int:
        erased = sum(
            [await self._campaigns.erase(channel) for channel in await self._stores.archive.channels_of(guild)]
        )
        await self._stores.privacy.drop_departures([guild])
        await self.leave_no_trace()
        return erased

    async def leave_no_trace(self) -> None:
        """Whatever cannot be done at once, the sweep does."""
        try:
            if not await self._stores.privacy.scrub(REBUILT_AT_ONCE):
                log.warning("Another process is reading the database, so its WAL file is left for the next sweep.")
        except sqlite3.OperationalError as error:
            log.error("The database could not be rebuilt after erasing, and is left for the next sweep: %s", error)

    async def channel_deleted(self, channel: int) -> None:
        """Its campaign ends, and stays in the server's history."""
        stored = await self._stores.campaigns.in_channel(channel)
        if stored is None or stored.status == Status.FINISHED:
            return
        try:
            async with self._campaigns.edit_by_id(stored.id) as transaction:
                commanding.end_unseen(transaction)
        except Unreadable:
            await self._stores.archive.retire(stored.id, self._campaigns.clock())
        log.info("Channel %s was deleted, so its campaign has ended.", channel)

    async def server_left(self, guild: int) -> None:
        """Its campaigns are parked, so that they can go on if the bot is soon added again."""
        if not await self._stores.archive.channels_of(guild):
            return
        for campaign, _ in await self._stores.records.running(guild):
            with suppress(Refused):
                async with self._campaigns.edit_by_id(campaign) as transaction:
                    transaction.campaign.parked = REMOVED
        await self._note_departures({guild})

    async def _note_departures(self, guilds: Collection[int]) -> None:
        if guilds:
            await self._stores.privacy.note_departures(guilds, self._campaigns.clock())
            told = "The bot is no longer in these servers, whose data will be erased in %s days: %.500s"
            log.warning(told, self.retention.removed.days, ", ".join(map(str, guilds)))

    async def server_joined(self, guild: int) -> None:
        await self._stores.privacy.drop_departures([guild])

    async def note_servers(self, present: Collection[int]) -> None:
        """Catch up with those that removed the bot, or added it again, while it was not connected.

        The campaigns of the former are parked by their first post, which Discord refuses.
        """
        departed = await self._stores.privacy.departed()
        await self._stores.privacy.drop_departures(departed.intersection(present))
        await self._note_departures((await self._stores.privacy.guilds()).difference(present, departed))
        self._knows_its_servers.set()

    async def sweep(self) -> None:
        now = self._campaigns.clock()
        for guild in await self._stores.privacy.departed(before=now - self.retention.removed):
            log.info(
                "Erased the %s campaigns of server %s, which removed the bot.", await self.erase_server(guild), guild
            )
        while self.retention.finished and (
            erased := await self._stores.privacy.erase_finished(now - self.retention.finished)
        ):
            log.info("Erased %s finished campaigns that had been kept long enough.", erased)
        is_daily, self._swept_on = now.date() != self._swept_on, now.date()
        await self._stores.privacy.scrub(math.inf if is_daily else REBUILT_AT_ONCE)

    async def keep_sweeping(self) -> None:
        """Until cancelled. It waits for `note_servers`, which spares a server that has added the bot again."""
        await self._knows_its_servers.wait()
        while True:
            try:
                await self.sweep()
            except sqlite3.Error as error:
                log.error("Old data could not be erased, and will be tried again in an hour: %s", error)
            await asyncio.sleep(SWEEP_SECONDS)
