"""Sends the outbox to Discord. A commit starts a task for its channel, which drains the outbox and ends."""

import asyncio
import logging
from collections import Counter
from contextlib import suppress
from itertools import groupby

import discord

from bot.campaigns.campaign import Campaign
from bot.campaigns.permissions import require_live
from bot.campaigns.posts import Panel
from bot.campaigns.refusals import Refused
from bot.campaigns.transaction import CampaignTransaction
from bot.discord_ui.delivery.errors import ErrorKind, kind_of
from bot.discord_ui.delivery.messages import ChannelMessages
from bot.discord_ui.delivery.obstacles import AUTOMOD, OUT_OF_TRIES, obstacle
from bot.discord_ui.delivery.posting import Poster
from bot.discord_ui.views.card import line
from bot.services.campaigns import CampaignService
from bot.storage.outbox import OutboxEntry

log = logging.getLogger(__name__)

RETRY_SECONDS = (15, 60, 300, 1800)
"""After the last, the campaign is parked. A change to the campaign brings a try forward."""


class OutboxSender:
    def __init__(self, campaigns: CampaignService, messages: ChannelMessages) -> None:
        self._campaigns = campaigns
        self._outbox = campaigns.stores.outbox
        self._messages = messages
        self._poster = Poster(campaigns, messages)
        self._senders: dict[int, asyncio.Task[None]] = {}
        self._pending: set[int] = set()
        self._retries: dict[int, asyncio.Task[None]] = {}
        self._retries_used: Counter[int] = Counter()

    async def start(self) -> None:
        for channel in await self._outbox.channels():
            self._start_sending(channel)

    async def stop(self, patience: float = 0) -> None:
        """The tasks under way have `patience` seconds to finish."""
        if patience and self._senders:
            await asyncio.wait(self._senders.values(), timeout=patience)
        tasks = [*self._senders.values(), *self._retries.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def on_commit(self, transaction: CampaignTransaction) -> None:
        if transaction.posts:
            self._start_sending(transaction.campaign.channel)

    async def wait_for(self, channel: int, seconds: float) -> None:
        """Until the present try at a channel's posts is over, or the time is up."""
        if channel in self._senders:
            await asyncio.wait([self._senders[channel]], timeout=seconds)

    def is_retrying(self, channel: int) -> bool:
        return channel in self._retries

    def _start_sending(self, channel: int) -> None:
        self._pending.add(channel)
        if channel not in self._senders:
            self._senders[channel] = asyncio.create_task(self._send_until_empty(channel))

    async def _send_until_empty(self, channel: int) -> None:
        try:
            while channel in self._pending:
                self._pending.remove(channel)
                await self._drain_or_retry_later(channel)
        except Exception:
            log.exception("The outbox of channel %s could not be emptied", channel)
        finally:
            del self._senders[channel]

    async def _drain_or_retry_later(self, channel: int) -> None:
        if retry := self._retries.pop(channel, None):
            retry.cancel()
        spent = self._retries_used.pop(channel, 0)
        try:
            await self._drain(channel)
        except Exception as error:
            if kind_of(error) is not ErrorKind.TRANSIENT:
                raise
            if spent == len(RETRY_SECONDS):
                await self._park(channel, None, OUT_OF_TRIES)
                return
            log.warning("Posting in channel %s failed (%s). Next try in %s s.", channel, error, RETRY_SECONDS[spent])
            self._retries_used[channel] = spent
            self._retries[channel] = asyncio.create_task(self._retry_after(RETRY_SECONDS[spent], channel))

    async def _retry_after(self, seconds: float, channel: int) -> None:
        await asyncio.sleep(seconds)
        self._retries_used[channel] += 1
        self._start_sending(channel)

    async def _drain(self, channel: int) -> None:
        # A run of ballots owes the same edit many times over, and one delivery answers for them all.
        for _, run in groupby(await self._outbox.entries(channel), key=lambda entry: (entry.campaign, entry.post)):
            entries, panel, campaign = list(run), None, None
            try:
                snapshot = await self._campaigns.read_by_id(entries[0].campaign)
                campaign = snapshot.campaign
                if campaign.parked:
                    return
                panel = await self._poster.deliver(entries[0], snapshot)
            except Refused:
                pass  # The campaign has been deleted, or will not load.
            except Exception as error:
                if await self._is_held_up_by(error, entries[0], campaign):
                    return
            if panel and len(entries) > 1:
                # After a crash, Discord may have answered the nonce with its older copy, which needs the edits.
                await self._outbox.remove(entries[:1], panel)
                self._pending.add(channel)
                return
            await self._outbox.remove(entries, panel)

    async def _is_held_up_by(self, error: Exception, entry: OutboxEntry, campaign: Campaign | None) -> bool:
        """True if the campaign is now parked, and False if the post is given up."""
        kind = kind_of(error)
        if kind is ErrorKind.TRANSIENT:
            raise error
        if campaign and (reason := obstacle(self._messages.client, campaign, kind)):
            return await self._park(entry.channel, entry.campaign, reason)
        if kind is ErrorKind.AUTOMOD and isinstance(entry.post, Panel):
            return await self._park(entry.channel, entry.campaign, AUTOMOD)
        if kind is ErrorKind.AUTOMOD:
            log.warning("Channel %s: %s", entry.channel, AUTOMOD)
            apology = AUTOMOD
        else:
            log.error("%s (%s) is dropped in channel %s", entry.post, entry.nonce, entry.channel, exc_info=error)
            apology = f"A post of mine went wrong. The host can find `{entry.nonce}` in the log."
        with suppress(discord.HTTPException):
            card = line(f"{apology} `/campaign status` shows where things stand.")
            await self._messages.send(entry.channel, entry.nonce, card)
        return False

    async def _park(self, channel: int, campaign: int | None, reason: str) -> bool:
        """Stop the clock and keep the outbox, unless the campaign is over and nobody could ever resume it."""
        log.warning("Channel %s: %s", channel, reason)
        with suppress(Refused):
            transaction = await (self._campaigns.read_by_id(campaign) if campaign else self._campaigns.read(channel))
            async with self._campaigns.edit(transaction.campaign.channel, transaction.campaign.id) as transaction:
                require_live(transaction.campaign)
                transaction.campaign.parked = reason
            return True
        return False
