"""Opening a thread for a campaign."""

import logging
from typing import Final

import discord

from bot.campaigns.refusals import Refused
from bot.discord_ui.delivery.errors import ErrorKind, kind_of
from bot.discord_ui.interactions.services import Interaction
from bot.narration.markup import bold

log = logging.getLogger(__name__)

MAX_THREAD_NAME = 100
ARCHIVE_MINUTES: Final = 10080
"""A week, the longest that Discord allows."""
NOT_ALLOWED = "To open a thread I need the Create Public Threads and Send Messages in Threads permissions."
REFUSALS = {
    ErrorKind.AUTOMOD: "This server's AutoMod would not allow a thread with this campaign's name.",
    ErrorKind.FORUM: "This forum wants a tag that I cannot choose. Make a post yourself, and start the campaign in it.",
    ErrorKind.NO_ACCESS: "To open a thread I need the View Channel permission in the channel that would hold it.",
}


def can_open_thread(interaction: Interaction) -> bool:
    """Whether a lobby should offer one. In a thread it has no need to."""
    granted = interaction.app_permissions
    is_allowed = granted.create_public_threads and granted.send_messages_in_threads
    return isinstance(interaction.channel, discord.TextChannel) and is_allowed


async def open_thread(interaction: Interaction, name: str) -> int:
    """Under the channel, or beside the thread or forum post, that the player is in. The player is added to it."""
    parent = None
    try:
        parent = await _parent(interaction)
        thread = await _create(interaction, parent, name[:MAX_THREAD_NAME])
    except discord.HTTPException as error:
        kind = kind_of(error)
        if kind is ErrorKind.NO_PERMISSION:
            in_forum = isinstance(parent, discord.ForumChannel)
            raise Refused("To open a post I need the Create Posts permission." if in_forum else NOT_ALLOWED) from error
        if kind in REFUSALS:
            raise Refused(REFUSALS[kind]) from error
        raise
    try:
        await thread.add_user(interaction.user)
    except discord.HTTPException as error:
        log.warning("The starter could not be added to thread %s, and has only its link: %s", thread.id, error)
    return thread.id


async def _parent(interaction: Interaction) -> object:
    channel = interaction.channel
    if isinstance(channel, discord.Thread):
        return channel.parent or await interaction.client.fetch_channel(channel.parent_id)
    return channel


async def _create(interaction: Interaction, parent: object, name: str) -> discord.Thread:
    if isinstance(parent, discord.ForumChannel) and isinstance(interaction.channel, discord.Thread):
        # A forum may insist on a tag, and those of the post that we are in will do.
        tags = [tag for tag in interaction.channel.applied_tags if not tag.moderated]
        opening = f"A Hornet Leader campaign: {bold(name)}."
        post = await parent.create_thread(
            name=name, content=opening, applied_tags=tags, auto_archive_duration=ARCHIVE_MINUTES
        )
        return post.thread
    if not isinstance(parent, discord.TextChannel):
        raise Refused("A thread can be opened only in a server's text, announcement or forum channel.")
    granted = interaction.app_permissions
    if not (granted.create_public_threads and granted.send_messages_in_threads):
        raise Refused(NOT_ALLOWED)
    kind = discord.ChannelType.news_thread if parent.is_news() else discord.ChannelType.public_thread
    return await parent.create_thread(name=name, type=kind, auto_archive_duration=ARCHIVE_MINUTES)
