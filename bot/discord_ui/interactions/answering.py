"""Getting an answer to the player who asked, by another way when Discord refuses the usual one."""

from dataclasses import replace
from typing import Any

import discord

from bot.campaigns.refusals import Refused
from bot.discord_ui.delivery.errors import UPLOAD_REFUSED, ErrorKind, kind_of
from bot.discord_ui.views.card import Card, Download
from bot.discord_ui.views.people import mention
from bot.discord_ui.views.renderer import Rendering


async def answer(interaction: discord.Interaction[Any], rendering: Rendering, in_place: bool) -> None:
    """`in_place` rewrites the deferred reply, or the message that was clicked. Otherwise it is a private follow-up."""
    try:
        await _send(interaction, rendering, in_place)
    except discord.HTTPException as error:
        kind = kind_of(error)
        if kind is ErrorKind.MESSAGE_GONE and in_place:
            await _send(interaction, rendering, in_place=False)
        elif kind is ErrorKind.NO_MORE_FOLLOW_UPS and _is_the_players_own(interaction):
            await _send(interaction, rendering, in_place=True)
        elif kind in (ErrorKind.TOKEN_EXPIRED, ErrorKind.NO_MORE_FOLLOW_UPS):
            await _send_in_channel(interaction, rendering)
        else:
            raise


async def _send(interaction: discord.Interaction[Any], rendering: Rendering, in_place: bool) -> None:
    try:
        if in_place:
            await interaction.edit_original_response(**rendering.to_edit())
        else:
            await interaction.followup.send(**rendering.to_send(), ephemeral=True)
    except discord.HTTPException as error:
        if not rendering.uploads or kind_of(error) not in UPLOAD_REFUSED:
            raise
        if any(isinstance(block, Download) for block in rendering.card.blocks):
            raise Refused("Discord refused the file: it is too large, or I may not attach files here.") from error
        await _send(interaction, replace(rendering, uploads={}), in_place)


def _is_the_players_own(interaction: discord.Interaction[Any]) -> bool:
    """A vote or a report must never be written over."""
    return interaction.message is None or interaction.message.flags.ephemeral


async def _send_in_channel(interaction: discord.Interaction[Any], rendering: Rendering) -> None:
    """As a ping, which leaves out the buttons and menus that were meant for one player. A secret stays unsaid."""
    assert interaction.channel_id is not None
    user = interaction.user.id
    if rendering.card.secret:
        rendering = Rendering(Card(["I could not answer you in private. Please ask again."]), {})
    card = Card([mention(user), *rendering.card.blocks], pings=[user])
    channel = interaction.client.get_partial_messageable(interaction.channel_id)
    await channel.send(**replace(rendering, card=card).to_post())
