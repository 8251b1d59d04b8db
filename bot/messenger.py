"""Posting and editing in a channel, and what to do when Discord refuses."""

from contextlib import suppress
from dataclasses import replace

import discord

from bot.store.outbox import Letter, PostedPanel
from bot.views.card import Card
from bot.views.easel import Easel, Rendering

# Discord's JSON error codes.
CHANNEL_GONE = {10003, 10004}
THREAD_LOCKED = 160005
NEEDS_A_NEW_MESSAGE = {10008, 30046, 50083}
"""The message is gone, has been edited too often, or lies in an archived thread."""
TOO_LARGE = {30015, 40005, 50045}


class Undeliverable(Exception):
    """Nothing can be posted until a person mends something. Its message says what."""


class Messenger:
    def __init__(self, client: discord.Client, easel: Easel) -> None:
        self._client = client
        self._easel = easel

    async def send(self, letter: Letter, card: Card) -> int:
        """Returns the new message's id. Where its pictures are refused, it goes without them."""
        rendering = await self._easel.render(card)
        try:
            return await self._send(letter, rendering)
        except discord.HTTPException as error:
            _raise_if_blocked(error)
            raise

    async def _send(self, letter: Letter, rendering: Rendering) -> int:
        channel = self._client.get_partial_messageable(letter.channel)
        try:
            message: discord.Message = await channel.send(**rendering.to_send(), nonce=letter.nonce)
        except discord.HTTPException as error:
            if rendering.uploads and (isinstance(error, discord.Forbidden) or error.code in TOO_LARGE):
                return await self._send(letter, replace(rendering, uploads={}))
            raise
        return message.id

    async def edit(self, panel: PostedPanel, card: Card) -> bool:
        """False if the message can no longer be edited."""
        rendering = await self._easel.render(card)
        try:
            await self._message(panel).edit(**rendering.to_edit())
        except discord.HTTPException as error:
            if error.code in NEEDS_A_NEW_MESSAGE:
                return False
            _raise_if_blocked(error)
            raise
        return True

    async def remove(self, panel: PostedPanel) -> None:
        # A copy that stays behind does no harm: its buttons work, or point to the vote that is open.
        with suppress(discord.HTTPException):
            await self._message(panel).delete()

    def _message(self, panel: PostedPanel) -> discord.PartialMessage:
        return self._client.get_partial_messageable(panel.channel).get_partial_message(panel.message)


def _raise_if_blocked(error: discord.HTTPException) -> None:
    if error.code in CHANNEL_GONE:
        raise Undeliverable("The campaign's channel is gone.") from error
    if error.code == THREAD_LOCKED:
        raise Undeliverable("I cannot post here while this thread is locked.") from error
    if isinstance(error, discord.Forbidden):
        raise Undeliverable("I cannot post here without the View Channel and Send Messages permissions.") from error
