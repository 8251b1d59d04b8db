"""Posting and editing in a channel."""

from contextlib import suppress
from dataclasses import replace

import discord

from bot.discord_ui.delivery.errors import UPLOAD_REFUSED, ErrorKind, kind_of
from bot.discord_ui.views.card import Card
from bot.discord_ui.views.renderer import MessageRenderer, Rendering
from bot.storage.outbox import PostedPanel


class ChannelMessages:
    def __init__(self, client: discord.Client, renderer: MessageRenderer) -> None:
        self.client = client
        self._renderer = renderer

    async def send(self, channel: int, nonce: str, card: Card) -> int:
        """Returns the new message's id. Where its pictures are refused, it goes without them."""
        return await self._send(channel, nonce, await self._renderer.render(card, channel))

    async def _send(self, channel: int, nonce: str, rendering: Rendering) -> int:
        target = self.client.get_partial_messageable(channel)
        arguments = rendering.to_post()
        try:
            message: discord.Message = await target.send(**arguments, nonce=nonce)
        except discord.HTTPException as error:
            if rendering.uploads and kind_of(error) in UPLOAD_REFUSED:
                return await self._send(channel, nonce, replace(rendering, uploads={}))
            raise
        finally:
            # discord.py leaves each in a reference cycle, which would hold the picture until a full collection.
            for file in arguments["files"]:
                file.fp.close()
        return message.id

    async def edit(self, panel: PostedPanel, card: Card) -> bool:
        """False if the message can no longer be edited. A new one also brings a thread out of the archive."""
        rendering = await self._renderer.render(card, panel.channel)
        try:
            await self._message(panel.channel, panel.message).edit(**rendering.to_edit())
        except discord.HTTPException as error:
            if kind_of(error) in (ErrorKind.MESSAGE_GONE, ErrorKind.ARCHIVED):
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
