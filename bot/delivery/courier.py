"""Carries the outbox to Discord. A commit starts a task for its channel, which drains the outbox and ends."""

import asyncio
import logging
from collections import Counter
from contextlib import suppress
from itertools import groupby

import discord

from bot.delivery.messenger import Messenger
from bot.delivery.obstacles import AUTOMOD, OUT_OF_TRIES, obstacle
from bot.delivery.posting import Poster
from bot.delivery.trouble import Trouble, trouble_of
from bot.hall.tables import Tables
from bot.store.outbox import Letter
from bot.table.campaign import Campaign
from bot.table.permissions import require_live
from bot.table.posts import Panel
from bot.table.refusals import Refused
from bot.table.sitting import Sitting
from bot.views.card import line

log = logging.getLogger(__name__)

RETRY_SECONDS = (15, 60, 300, 1800)
"""After the last, the campaign is parked. A change to the campaign brings a try forward."""


class Courier:
    def __init__(self, tables: Tables, messenger: Messenger) -> None:
        self._tables = tables
        self._outbox = tables.store.outbox
        self._messenger = messenger
        self._poster = Poster(tables, messenger)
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

    def notice(self, sitting: Sitting) -> None:
        if sitting.owed:
            self._call(sitting.campaign.channel)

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
            if trouble_of(error) is not Trouble.PASSING:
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
                sitting = await self._tables.look_up(letters[0].campaign)
                campaign = sitting.campaign
                if campaign.parked:
                    return
                panel = await self._poster.deliver(letters[0], sitting)
            except Refused:
                pass  # The campaign has been deleted, or will not load.
            except Exception as error:
                if await self._is_held_up_by(error, letters[0], campaign):
                    return
            if panel and len(letters) > 1:
                # After a crash, Discord may have answered the nonce with its older copy, which needs the edits.
                await self._outbox.strike_off(letters[:1], panel)
                self._called.add(channel)
                return
            await self._outbox.strike_off(letters, panel)

    async def _is_held_up_by(self, error: Exception, letter: Letter, campaign: Campaign | None) -> bool:
        """True if the campaign is now parked, and False if the letter is given up."""
        trouble = trouble_of(error)
        if trouble is Trouble.PASSING:
            raise error
        if campaign and (reason := obstacle(self._messenger.client, campaign, trouble)):
            return await self._park(letter.channel, letter.campaign, reason)
        if trouble is Trouble.AUTOMOD and isinstance(letter.post, Panel):
            return await self._park(letter.channel, letter.campaign, AUTOMOD)
        if trouble is Trouble.AUTOMOD:
            log.warning("Channel %s: %s", letter.channel, AUTOMOD)
            apology = AUTOMOD
        else:
            log.error("%s (%s) is dropped in channel %s", letter.post, letter.nonce, letter.channel, exc_info=error)
            apology = f"A post of mine went wrong. The host can find `{letter.nonce}` in the log."
        with suppress(discord.HTTPException):
            card = line(f"{apology} `/campaign status` shows where things stand.")
            await self._messenger.send(letter.channel, letter.nonce, card)
        return False

    async def _park(self, channel: int, campaign: int | None, reason: str) -> bool:
        """Stop the clock and keep the outbox, unless the campaign is over and nobody could ever resume it."""
        log.warning("Channel %s: %s", channel, reason)
        with suppress(Refused):
            sitting = await (self._tables.look_up(campaign) if campaign else self._tables.look(channel))
            async with self._tables.sit(sitting.campaign.channel, sitting.campaign.id) as sitting:
                require_live(sitting.campaign)
                sitting.campaign.parked = reason
            return True
        return False
