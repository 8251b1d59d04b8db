"""Posting and editing in a channel."""

from contextlib import suppress
from dataclasses import replace

import discord

from bot.delivery.trouble import UPLOAD_REFUSED, Trouble, trouble_of
from bot.store.outbox import PostedPanel
from bot.views.card import Card
from bot.views.easel import Easel, Rendering


class Messenger:
    def __init__(self, client: discord.Client, easel: Easel) -> None:
        self.client = client
        self._easel = easel

    async def send(self, channel: int, nonce: str, card: Card) -> int:
        """Returns the new message's id. Where its pictures are refused, it goes without them."""
        return await self._send(channel, nonce, await self._easel.render(card, channel))

    async def _send(self, channel: int, nonce: str, rendering: Rendering) -> int:
        target = self.client.get_partial_messageable(channel)
        try:
            message: discord.Message = await target.send(**rendering.to_post(), nonce=nonce)
        except discord.HTTPException as error:
            if rendering.uploads and trouble_of(error) in UPLOAD_REFUSED:
                return await self._send(channel, nonce, replace(rendering, uploads={}))
            raise
        return message.id

    async def edit(self, panel: PostedPanel, card: Card) -> bool:
        """False if the message can no longer be edited. A new one also brings a thread out of the archive."""
        rendering = await self._easel.render(card, panel.channel)
        try:
            await self._message(panel.channel, panel.message).edit(**rendering.to_edit())
        except discord.HTTPException as error:
            if trouble_of(error) in (Trouble.MESSAGE_GONE, Trouble.ARCHIVED):
                return False
            raise
        return True

    async def remove(self, channel: int, message: int | None) -> None:
        """A message that stays behind does little harm: its buttons work, or point to the vote that is open."""
        if message is not None:
            with suppress(discord.HTTPException):
                await self._message(channel, message).delete()

    def _message(self, channel: int, message: int) -> discord.PartialMessage:
        return self.client.get_partial_messageable(channel).get_partial_message(message)
