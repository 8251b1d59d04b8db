"""One interaction, already acknowledged: who is asking, of which table, and how to answer."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, TypeVar

import discord

from bot.commands.answering import answer
from bot.hall.tables import NoCampaign, Tables, Unreadable
from bot.narration.budget import length
from bot.table.box import Box
from bot.table.campaign import Status
from bot.table.crew import Player
from bot.table.refusals import Refused
from bot.table.sitting import Sitting
from bot.views.card import MOST_TEXT, Card, line
from bot.views.refusals import refusal_text

if TYPE_CHECKING:
    from bot.app import HornetBot  # noqa: F401 (named in a string below)

T = TypeVar("T")

Interaction = discord.Interaction["HornetBot"]

SHARE = "Show the answer to the whole channel"
"""Describes the option `share`, which makes any command's reply public."""


@dataclass(frozen=True, slots=True)
class Exchange:
    interaction: Interaction
    campaign: int | None = None
    """The campaign that a component was made for. It must be this channel's."""

    @property
    def tables(self) -> Tables:
        return self.interaction.client.tables

    @property
    def channel(self) -> int:
        assert self.interaction.channel_id is not None
        return self.interaction.channel_id

    @property
    def player(self) -> Player:
        user = self.interaction.user
        if not isinstance(user, discord.Member):
            return Player(user.id, name=user.display_name)
        # `user.roles` leaves out every role that is not in the cache, as all are until the server has been loaded.
        roles = frozenset(user._roles)
        return Player(user.id, roles, self.interaction.permissions.manage_channels, user.display_name)

    @property
    def picked(self) -> list[str]:
        """The values chosen in a select menu. They come from the user, so check them."""
        data: dict[str, object] = dict(self.interaction.data or {})
        values = data.get("values")
        return [str(value) for value in values] if isinstance(values, list) else []

    @asynccontextmanager
    async def sit(self) -> AsyncIterator[Sitting]:
        """Holds the channel's lock, so reply after it."""
        async with self.tables.sit(self.channel, self.campaign) as sitting:
            yield sitting
        self.note_change()

    def note_change(self) -> None:
        """From here on, a failure must not tell the player that nothing was changed."""
        self.interaction.extras["changed"] = True

    @property
    def made_a_change(self) -> bool:
        return "changed" in self.interaction.extras

    async def errand(self, work: Callable[..., T], *arguments: object) -> T:
        """Slow work, done by a worker."""
        return await asyncio.get_running_loop().run_in_executor(self.interaction.client.errands, work, *arguments)

    async def look(self) -> Sitting:
        return await self.tables.look(self.channel, self.campaign)

    async def box(self) -> Box:
        """The campaign's own cards and tables or, in a channel without one, the host's."""
        try:
            return (await self.look()).match.box
        except (NoCampaign, Unreadable):
            return next(iter(self.tables.boxes.values()))

    async def pointer(self) -> str:
        """Where to go now, for a player who has acted on something that is no longer open."""
        try:
            campaign = (await self.look()).campaign
        except Refused as refusal:
            return refusal_text(refusal)
        if campaign.status is Status.FINISHED:
            return "`/campaign start` begins a new campaign."
        return await self.tables.link_to_panel(campaign) or "`/vote status` shows what is open now."

    async def reply(self, told: Card | str) -> None:
        """Answer a command, or a click with a new private message. A command also learns why a campaign is parked."""
        card = line(told) if isinstance(told, str) else told
        if self.interaction.type is not discord.InteractionType.application_command:
            await self._follow_up(card)
            return
        notice = await self._parked_notice()
        text = "".join(block for block in card.blocks if isinstance(block, str))
        if notice in text:
            await self.replace(card)
        elif length(text + notice) <= MOST_TEXT:
            await self.replace(replace(card, blocks=[*card.blocks, notice]))
        else:
            await self.replace(card)
            await self._follow_up(line(notice))

    async def _parked_notice(self) -> str:
        with suppress(Refused, ValueError, sqlite3.Error):
            return (await self.tables.stored(self.channel)).parsed().parked_notice
        return ""

    async def reply_privately(self, text: str) -> None:
        """Even to a command whose answer was to be shared."""
        if self.interaction.namespace.share:
            # A follow-up is public until the deferred reply has been filled in.
            await self.replace(line("…"))
            await self._follow_up(line(text))
            await self.interaction.delete_original_response()
        else:
            await self.reply(text)

    async def _follow_up(self, card: Card) -> None:
        await answer(self.interaction, await self.interaction.client.easel.render(card, self.channel), in_place=False)

    async def replace(self, card: Card) -> None:
        """Rewrite the message whose component was used."""
        await answer(self.interaction, await self.interaction.client.easel.render(card, self.channel), in_place=True)
