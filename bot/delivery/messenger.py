"""Posting and editing in a channel."""

from contextlib import suppress
from dataclasses import replace

import discord

from bot.delivery.trouble import UPLOAD_REFUSED, Trouble, trouble_of
from bot.store.outbox import Letter, PostedPanel
from bot.views.card import Card
from bot.views.easel import Easel, Rendering


class Messenger:
    def __init__(self, client: discord.Client, easel: Easel) -> None:
        self._client = client
        self._easel = easel

    async def send(self, letter: Letter, card: Card) -> int:
        """Returns the new message's id. Where its pictures are refused, it goes without them."""
        return await self._send(letter, await self._easel.render(card, letter.channel))

    async def _send(self, letter: Letter, rendering: Rendering) -> int:
        channel = self._client.get_partial_messageable(letter.channel)
        try:
            message: discord.Message = await channel.send(**rendering.to_send(), nonce=letter.nonce)
        except discord.HTTPException as error:
            if rendering.uploads and trouble_of(error) in UPLOAD_REFUSED:
                return await self._send(letter, replace(rendering, uploads={}))
            raise
        return message.id

    async def edit(self, panel: PostedPanel, card: Card) -> bool:
        """False if the message can no longer be edited. A new one also brings a thread out of the archive."""
        rendering = await self._easel.render(card, panel.channel)
        try:
            await self._message(panel).edit(**rendering.to_edit())
        except discord.HTTPException as error:
            if trouble_of(error) in (Trouble.MESSAGE_GONE, Trouble.ARCHIVED):
                return False
            raise
        return True

    async def remove(self, panel: PostedPanel) -> None:
        # A copy that stays behind does no harm: its buttons work, or point to the vote that is open.
        with suppress(discord.HTTPException):
            await self._message(panel).delete()

    def _message(self, panel: PostedPanel) -> discord.PartialMessage:
        return self._client.get_partial_messageable(panel.channel).get_partial_message(panel.message)
