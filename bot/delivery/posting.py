"""What each kind of post does in its channel: the messages that it sends, edits and deletes."""

import logging

import discord

from bot.delivery.messenger import Messenger
from bot.delivery.trouble import PASSING
from bot.hall.tables import Tables, link_to
from bot.narration.markup import escape
from bot.store.outbox import Letter, PostedPanel
from bot.table.campaign import Campaign, Status
from bot.table.pings import to_ping
from bot.table.posts import Imported, Notice, Panel, Reminder, Report, Result, Withdrawn
from bot.table.sitting import Sitting
from bot.views.card import Card, line
from bot.views.imports import import_notice
from bot.views.lobby import lobby_card
from bot.views.ping import ping_card
from bot.views.report import report_card
from bot.views.vote import result_card, vote_card

log = logging.getLogger(__name__)


class Poster:
    """A campaign has at most one ping in its channel, which is deleted as soon as it is out of date."""

    def __init__(self, tables: Tables, messenger: Messenger) -> None:
        self._tables = tables
        self._outbox = tables.store.outbox
        self._messenger = messenger

    async def deliver(self, letter: Letter, sitting: Sitting) -> PostedPanel | None:
        """Returns the messages that show the lobby or the open vote, if they have changed."""
        campaign, post = sitting.campaign, letter.post
        match post:
            case Panel() if post.decision == campaign.decision and campaign.status is not Status.FINISHED:
                return await self._show_panel(letter, post, campaign)
            case Reminder() if post.decision == campaign.decision and campaign.running_vote:
                shown = await self._outbox.panel(campaign.id, post.decision)
                return await self._ping(letter, campaign, shown) if shown else None
            case Result():
                shown = await self._outbox.panel(campaign.id, post.decision)
                await self._close_panel(letter, shown, result_card(post))
            case Withdrawn():
                if shown := await self._outbox.panel(campaign.id, post.decision):
                    await self._close_panel(letter, shown, line(post.wording.render(escape)))
            case Report():
                await self._send(letter, report_card(campaign, post, await self._tables.telling(sitting, post)))
            case Notice():
                await self._send(letter, line(post.wording.render(escape)))
            case Imported():
                await self._send(letter, line(import_notice(campaign)))
        return None

    async def _send(self, letter: Letter, card: Card) -> int:
        return await self._messenger.send(letter.channel, letter.nonce, card)

    async def _show_panel(self, letter: Letter, post: Panel, campaign: Campaign) -> PostedPanel | None:
        card = vote_card(campaign, campaign.vote) if campaign.vote else lobby_card(campaign)
        shown = await self._outbox.panel(campaign.id, post.decision)
        if shown and not post.repost and await self._messenger.edit(shown, card):
            panel = shown
        else:
            panel = PostedPanel(post.decision, letter.channel, await self._send_in_place_of(letter, shown, card))
        if post.ping or (panel.ping and not to_ping(campaign)):
            panel = await self._ping(letter, campaign, panel)
        return panel if panel != shown else None

    async def _close_panel(self, letter: Letter, shown: PostedPanel | None, card: Card) -> None:
        if shown and await self._messenger.edit(shown, card):
            await self._messenger.remove(shown.channel, shown.ping)
        else:
            await self._send_in_place_of(letter, shown, card)

    async def _send_in_place_of(self, letter: Letter, shown: PostedPanel | None, card: Card) -> int:
        """The new message comes first: it brings a thread out of the archive, where nothing can be deleted."""
        message = await self._send(letter, card)
        # Discord answers a nonce that it knows with the message that it already has.
        if shown and shown.message != message:
            await self._messenger.remove(shown.channel, shown.message)
            await self._messenger.remove(shown.channel, shown.ping)
        return message

    async def _ping(self, letter: Letter, campaign: Campaign, panel: PostedPanel) -> PostedPanel:
        """Replace the panel's ping with one for whoever is wanted now. Play goes on without one that is refused."""
        ping = None
        if users := to_ping(campaign):
            card = ping_card(campaign, users, link_to(campaign, panel), self._tables.clock())
            try:
                ping = await self._messenger.send(letter.channel, letter.ping_nonce, card)
            except (discord.HTTPException, *PASSING) as error:
                log.warning("A ping in channel %s was refused: %s", letter.channel, error)
        if ping != panel.ping:
            await self._messenger.remove(panel.channel, panel.ping)
        return panel._replace(ping=ping)
