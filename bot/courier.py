"""Carries the outbox to Discord. A commit starts a task for its channel, which drains the outbox and ends."""

import asyncio
import logging
from itertools import groupby

import aiohttp
import discord

from bot.messenger import Messenger, Undeliverable
from bot.store.outbox import Letter, PostedPanel
from bot.table.campaign import Campaign, Status
from bot.table.posts import Notice, Panel, Reminder, Report, Result, Withdrawn
from bot.table.sitting import Sitting
from bot.tables import Tables
from bot.views.card import line
from bot.views.lobby import lobby_card
from bot.views.report import report_card
from bot.views.vote import reminder_card, result_card, vote_card

log = logging.getLogger(__name__)

RETRY_SECONDS = (15, 60, 300, 1800)
"""After the last, the outbox waits for the channel's next change, or for a restart."""
PASSING_TROUBLE = (discord.DiscordServerError, discord.RateLimited, aiohttp.ClientError, OSError)


class Courier:
    def __init__(self, tables: Tables, messenger: Messenger) -> None:
        self._tables = tables
        self._outbox = tables.store.outbox
        self._messenger = messenger
        self._rounds: dict[int, asyncio.Task[None]] = {}
        self._called: set[int] = set()

    async def start(self) -> None:
        for channel in await self._outbox.channels():
            self._call(channel)

    async def stop(self) -> None:
        rounds = list(self._rounds.values())
        for task in rounds:
            task.cancel()
        await asyncio.gather(*rounds, return_exceptions=True)

    def notice(self, sitting: Sitting) -> None:
        if sitting.owed:
            self._call(sitting.campaign.channel)

    def _call(self, channel: int) -> None:
        self._called.add(channel)
        if channel not in self._rounds:
            self._rounds[channel] = asyncio.create_task(self._serve(channel))

    async def _serve(self, channel: int) -> None:
        try:
            while channel in self._called:
                self._called.remove(channel)
                await self._drain_with_retries(channel)
        except Exception:
            log.exception("The outbox of channel %s could not be emptied", channel)
        finally:
            del self._rounds[channel]

    async def _drain_with_retries(self, channel: int) -> None:
        for wait in RETRY_SECONDS:
            try:
                return await self._drain(channel)
            except PASSING_TROUBLE as trouble:
                log.warning("Posting in channel %s failed (%s). Trying again in %s s.", channel, trouble, wait)
                await asyncio.sleep(wait)
        return await self._drain(channel)

    async def _drain(self, channel: int) -> None:
        # A run of ballots owes the same edit many times over, and one delivery answers for them all.
        for _, run in groupby(await self._outbox.letters(channel), key=lambda letter: (letter.campaign, letter.post)):
            letters = list(run)
            panel = None
            try:
                sitting = await self._tables.look_up(letters[0].campaign)
                if sitting.campaign.parked:
                    return
                panel = await self._deliver(letters[0], sitting)
            except Undeliverable as obstacle:
                if await self._park(letters[0], str(obstacle)):
                    return
            except PASSING_TROUBLE:
                raise
            except Exception:
                log.exception("%s could not be posted in channel %s, and is dropped", letters[0].post, channel)
            await self._outbox.strike_off(letters, panel)

    async def _park(self, letter: Letter, obstacle: str) -> bool:
        """Stop the clock and keep the outbox, unless the campaign is over and nobody could ever resume it."""
        log.warning("Channel %s: %s", letter.channel, obstacle)
        campaign = (await self._tables.look_up(letter.campaign)).campaign
        if campaign.status is Status.FINISHED:
            return False
        async with self._tables.sit(campaign.channel, campaign.id) as sitting:
            sitting.campaign.parked = obstacle
        return True

    async def _deliver(self, letter: Letter, sitting: Sitting) -> PostedPanel | None:
        """Returns the message that shows the open vote, if there is a new one."""
        campaign, post, messenger = sitting.campaign, letter.post, self._messenger
        match post:
            case Panel() if post.decision == campaign.decision and campaign.status is not Status.FINISHED:
                return await self._show_panel(letter, post, campaign)
            case Result():
                shown = await self._outbox.panel(campaign.id, post.decision)
                if not (shown and await messenger.edit(shown, result_card(post))):
                    await messenger.send(letter, result_card(post))
            case Withdrawn():
                if shown := await self._outbox.panel(campaign.id, post.decision):
                    await messenger.edit(shown, line(post.text))
            case Report():
                events = await self._tables.events(sitting, post.start, post.end)
                await messenger.send(letter, report_card(campaign, sitting.match.box, post, events))
            case Reminder() if post.decision == campaign.decision and campaign.running_vote:
                link = await self._tables.link_to_panel(campaign)
                if reminder := reminder_card(campaign, campaign.running_vote, link):
                    await messenger.send(letter, reminder)
            case Notice():
                await messenger.send(letter, line(post.text))
        return None

    async def _show_panel(self, letter: Letter, panel: Panel, campaign: Campaign) -> PostedPanel | None:
        vote = campaign.vote
        card = vote_card(campaign, vote, panel.ping) if vote else lobby_card(campaign, panel.ping)
        shown = await self._outbox.panel(campaign.id, panel.decision)
        if shown and not panel.repost and await self._messenger.edit(shown, card):
            return None
        message = await self._messenger.send(letter, card)
        if shown:
            await self._messenger.remove(shown)
        return PostedPanel(panel.decision, letter.channel, message)
