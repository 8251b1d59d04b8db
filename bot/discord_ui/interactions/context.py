"""One interaction, already acknowledged: who is asking, about which campaign, and how to answer."""

import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, replace
from typing import Any

import discord

from bot.campaigns.campaign import Campaign, Status
from bot.campaigns.crew import Player
from bot.campaigns.definition import GameDefinition
from bot.campaigns.permissions import require_own_side
from bot.campaigns.refusals import Refused
from bot.campaigns.transaction import CampaignSnapshot, CampaignTransaction
from bot.discord_ui.interactions.answering import answer
from bot.discord_ui.interactions.services import Interaction, Services, services_of
from bot.discord_ui.views.card import MAX_TEXT, Card, line
from bot.discord_ui.views.links import panel_link
from bot.discord_ui.views.refusals import refusal_text
from bot.narration.budget import length
from bot.services.campaigns import CampaignService, NoCampaign, Unreadable

MAX_ID = 2**63 - 1
"""The largest integer that SQLite stores."""
SHARE = "Show the answer to the whole channel"
"""Describes the option `share`, which makes any command's reply public."""


@dataclass(frozen=True, slots=True)
class InteractionContext:
    interaction: Interaction
    campaign: int | None = None
    """The campaign that a component was made for. It must be this channel's."""

    @property
    def services(self) -> Services:
        return services_of(self.interaction)

    @property
    def campaigns(self) -> CampaignService:
        return self.services.campaigns

    @property
    def channel(self) -> int:
        assert self.interaction.channel_id is not None
        return self.interaction.channel_id

    @property
    def place(self) -> int:
        """Whose records are meant: the server's, or a DM's own."""
        return self.interaction.guild_id or self.channel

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

    @property
    def picked_number(self) -> int | None:
        """The value chosen in a menu of numbers or ids."""
        numbers = (int(value) for value in self.picked if value.isdecimal() and len(value) <= len(str(MAX_ID)))
        return next((number for number in numbers if number <= MAX_ID), None)

    @property
    def typed(self) -> dict[str, str]:
        """What was typed into a form, by each field's `custom_id`."""
        data: dict[str, Any] = dict(self.interaction.data or {})
        fields = [label.get("component", {}) for label in data.get("components", ())]
        return {str(field.get("custom_id")): str(field.get("value") or "") for field in fields}

    @asynccontextmanager
    async def edit(self) -> AsyncIterator[CampaignTransaction]:
        """Holds the channel's lock, so reply after it."""
        async with self.campaigns.edit(self.channel, self.campaign) as transaction:
            require_own_side(transaction.campaign, self.player)
            yield transaction
        self.note_change()

    def note_change(self) -> None:
        """From here on, a failure must not tell the player that nothing was changed."""
        self.interaction.extras["changed"] = True

    @property
    def made_a_change(self) -> bool:
        return "changed" in self.interaction.extras

    async def read(self) -> CampaignSnapshot:
        snapshot = await self.campaigns.read(self.channel, self.campaign)
        require_own_side(snapshot.campaign, self.player)
        return snapshot

    async def definition(self) -> GameDefinition:
        """The campaign's own cards and tables or, in a channel without one, the host's."""
        try:
            return (await self.read()).saved_game.definition
        except (NoCampaign, Unreadable):
            return next(iter(self.campaigns.definitions.values()))

    async def panel_link(self, campaign: Campaign) -> str:
        return panel_link(campaign, await self.campaigns.panel(campaign))

    async def pointer(self) -> str:
        """Where to go now, for a player who has acted on something that is no longer open."""
        try:
            campaign = (await self.read()).campaign
        except Refused as refusal:
            return refusal_text(refusal)
        if campaign.status is Status.FINISHED:
            return "`/campaign start` begins a new campaign."
        if campaign.has_sides and campaign.vote is None and campaign.status is not Status.LOBBY:
            return ""
        return await self.panel_link(campaign) or "`/vote status` shows what is open now."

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
        elif length(text + notice) <= MAX_TEXT:
            await self.replace(replace(card, blocks=[*card.blocks, notice]))
        else:
            await self.replace(card)
            await self._follow_up(line(notice))

    async def _parked_notice(self) -> str:
        with suppress(Refused, ValueError, sqlite3.Error):
            return (await self.campaigns.stored(self.channel)).parsed().parked_notice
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
        await answer(self.interaction, await self.services.renderer.render(card, self.channel), in_place=False)

    async def show_privately(self, card: Card) -> None:
        """In place of the private message that was clicked, or else as a new one."""
        message = self.interaction.message
        await (self.replace(card) if message and message.flags.ephemeral else self.reply(card))

    async def replace(self, card: Card) -> None:
        """Rewrite the message whose component was used."""
        await answer(self.interaction, await self.services.renderer.render(card, self.channel), in_place=True)
