"""Carries the outbox to Discord. A commit starts a task for its channel, which drains the outbox and ends."""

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
        self._rounds: dict[int, asyncio.Task[None]] = {}
        self._called: set[int] = set()
        self._retries: dict[int, asyncio.Task[None]] = {}
        self._waits_spent: Counter[int] = Counter()

    async def start(self) -> None:
        for channel in await self._outbox.channels():
            self._call(channel)

    async def stop(self, patience: float = 0) -> None:
        """The rounds under way have `patience` seconds to finish."""
        if patience and self._rounds:
            await asyncio.wait(self._rounds.values(), timeout=patience)
        tasks = [*self._rounds.values(), *self._retries.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def notice(self, transaction: CampaignTransaction) -> None:
        if transaction.posts:
            self._call(transaction.campaign.channel)

    async def wait_for(self, channel: int, seconds: float) -> None:
        """Until the present try at a channel's posts is over, or the time is up."""
        if channel in self._rounds:
            await asyncio.wait([self._rounds[channel]], timeout=seconds)

    def is_retrying(self, channel: int) -> bool:
        return channel in self._retries

    def _call(self, channel: int) -> None:
        self._called.add(channel)
        if channel not in self._rounds:
            self._rounds[channel] = asyncio.create_task(self._serve(channel))

    async def _serve(self, channel: int) -> None:
        try:
            while channel in self._called:
                self._called.remove(channel)
                await self._drain_or_put_off(channel)
        except Exception:
            log.exception("The outbox of channel %s could not be emptied", channel)
        finally:
            del self._rounds[channel]

    async def _drain_or_put_off(self, channel: int) -> None:
        if retry := self._retries.pop(channel, None):
            retry.cancel()
        spent = self._waits_spent.pop(channel, 0)
        try:
            await self._drain(channel)
        except Exception as error:
            if kind_of(error) is not ErrorKind.TRANSIENT:
                raise
            if spent == len(RETRY_SECONDS):
                await self._park(channel, None, OUT_OF_TRIES)
                return
            log.warning("Posting in channel %s failed (%s). Next try in %s s.", channel, error, RETRY_SECONDS[spent])
            self._waits_spent[channel] = spent
            self._retries[channel] = asyncio.create_task(self._call_after(RETRY_SECONDS[spent], channel))

    async def _call_after(self, seconds: float, channel: int) -> None:
        await asyncio.sleep(seconds)
        self._waits_spent[channel] += 1
        self._call(channel)

    async def _drain(self, channel: int) -> None:
        # A run of ballots owes the same edit many times over, and one delivery answers for them all.
        for _, run in groupby(await self._outbox.letters(channel), key=lambda letter: (letter.campaign, letter.post)):
            letters, panel, campaign = list(run), None, None
            try:
                transaction = await self._campaigns.read_by_id(letters[0].campaign)
                campaign = transaction.campaign
                if campaign.parked:
                    return
                panel = await self._poster.deliver(letters[0], transaction)
            except Refused:
                pass  # The campaign has been deleted, or will not load.
            except Exception as error:
                if await self._is_held_up_by(error, letters[0], campaign):
                    return
            if panel and len(letters) > 1:
                # After a crash, Discord may have answered the nonce with its older copy, which needs the edits.
                await self._outbox.remove(letters[:1], panel)
                self._called.add(channel)
                return
            await self._outbox.remove(letters, panel)

    async def _is_held_up_by(self, error: Exception, letter: OutboxEntry, campaign: Campaign | None) -> bool:
        """True if the campaign is now parked, and False if the letter is given up."""
        trouble = kind_of(error)
        if trouble is ErrorKind.TRANSIENT:
            raise error
        if campaign and (reason := obstacle(self._messages.client, campaign, trouble)):
            return await self._park(letter.channel, letter.campaign, reason)
        if trouble is ErrorKind.AUTOMOD and isinstance(letter.post, Panel):
            return await self._park(letter.channel, letter.campaign, AUTOMOD)
        if trouble is ErrorKind.AUTOMOD:
            log.warning("Channel %s: %s", letter.channel, AUTOMOD)
            apology = AUTOMOD
        else:
            log.error("%s (%s) is dropped in channel %s", letter.post, letter.nonce, letter.channel, exc_info=error)
            apology = f"A post of mine went wrong. The host can find `{letter.nonce}` in the log."
        with suppress(discord.HTTPException):
            card = line(f"{apology} `/campaign status` shows where things stand.")
            await self._messages.send(letter.channel, letter.nonce, card)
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
