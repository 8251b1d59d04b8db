"""One interaction, already acknowledged: who is asking, of which table, and how to answer."""

from collections.abc import Iterable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from typing import TYPE_CHECKING

import discord
from discord import app_commands

from bot.table.box import Box
from bot.table.crew import Player
from bot.table.sitting import Sitting
from bot.tables import NoCampaign, Tables
from bot.views.card import LONGEST_CHOICE, MOST_CHOICES, Card, line, shorten
from rules.core.content import squash

if TYPE_CHECKING:
    pass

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
            return Player(user.id)
        roles = frozenset(role.id for role in user.roles)
        return Player(user.id, roles, manages_channel=self.interaction.permissions.manage_channels)

    @property
    def picked(self) -> list[str]:
        """The values chosen in a select menu. They come from the user, so check them."""
        data: dict[str, object] = dict(self.interaction.data or {})
        values = data.get("values")
        return [str(value) for value in values] if isinstance(values, list) else []

    def sit(self) -> AbstractAsyncContextManager[Sitting]:
        """Holds the channel's lock, so reply after it."""
        return self.tables.sit(self.channel, self.campaign)

    async def look(self) -> Sitting:
        return await self.tables.look(self.channel, self.campaign)

    async def box(self) -> Box:
        """The campaign's own cards and tables or, in a channel without one, the host's."""
        try:
            return (await self.look()).match.box
        except NoCampaign:
            return next(iter(self.tables.boxes.values()))

    async def reply(self, answer: Card | str) -> None:
        """Answer a command, or a click with a new private message."""
        card = line(answer) if isinstance(answer, str) else answer
        if self.interaction.type is discord.InteractionType.application_command:
            await self.replace(card)
        else:
            await self._follow_up(card)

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
        rendering = await self.interaction.client.easel.render(card)
        await self.interaction.followup.send(**rendering.to_send(), ephemeral=True)

    async def replace(self, card: Card) -> None:
        """Rewrite the message whose component was used."""
        rendering = await self.interaction.client.easel.render(card)
        await self.interaction.edit_original_response(**rendering.to_edit())


def suggest(typed: str, choices: Iterable[tuple[str, str]]) -> list[app_commands.Choice[str]]:
    """For autocomplete: the (value, name) pairs that match what is typed, those that begin with it first."""
    wanted = squash(typed)
    matches = [(value, name) for value, name in choices if wanted in squash(name) or wanted in squash(value)]
    matches.sort(key=lambda match: not squash(match[1]).startswith(wanted))
    fitting = [(value, name) for value, name in matches if len(value) <= LONGEST_CHOICE]
    return [
        app_commands.Choice(name=shorten(name, LONGEST_CHOICE), value=value) for value, name in fitting[:MOST_CHOICES]
    ]
