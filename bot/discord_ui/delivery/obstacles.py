"""What keeps the bot from posting in a channel, and what a person can do about it."""

import discord

from bot.campaigns.campaign import Campaign
from bot.discord_ui.delivery.errors import ErrorKind

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    attach_files=True,
    create_public_threads=True,
    send_messages_in_threads=True,
)
"""All that the bot uses. It reads no messages, and needs no permission to edit or delete its own."""

LOCKED = "I cannot post here while this thread is locked."
AUTOMOD = "This server's AutoMod blocked a post of mine, perhaps for a squadron's name or a call sign."
OUT_OF_TRIES = "I stopped the clock because my posts were not getting through to Discord."
DM_BLOCKED = (
    "Discord will not deliver my direct messages to you. Unblock me, "
    "and allow Direct Messages in the Privacy Settings of a server that we are both in."
)
NOT_IN_THREAD = "I cannot post in this private thread, because I am not a member of it. @mention me here to add me."
OBSTACLES = {
    ErrorKind.CHANNEL_GONE: "The campaign's channel is gone.",
    ErrorKind.LOCKED: LOCKED,
    ErrorKind.ARCHIVED: LOCKED,
    ErrorKind.FORUM: "I cannot post in a forum itself, only inside one of its posts.",
    ErrorKind.NO_ACCESS: "I cannot post here without the View Channel permission.",
    ErrorKind.NO_PERMISSION: "I cannot post here without the Send Messages (or Send Messages in Threads) permission.",
    ErrorKind.DM_BLOCKED: DM_BLOCKED,
}


def invite_link(client: discord.Client) -> str:
    assert client.application_id is not None
    return discord.utils.oauth_url(client.application_id, permissions=PERMISSIONS)


def missing_from_server(client: discord.Client, guild: int) -> str:
    """Empty if the bot is a member. An app that was added without the `bot` scope has its commands, but cannot post."""
    if not client.is_ready() or client.get_guild(guild):
        return ""
    return (
        "I cannot post here, because this server has my commands but not me as a member (the `bot` scope). "
        f"Someone with Manage Server can [add me](<{invite_link(client)}>)."
    )


def obstacle(client: discord.Client, campaign: Campaign, kind: ErrorKind) -> str:
    """Empty for trouble that nobody in the channel could mend. Discord has one code for several causes."""
    if kind not in (ErrorKind.NO_ACCESS, ErrorKind.NO_PERMISSION):
        return OBSTACLES.get(kind, "")
    if campaign.guild is None:
        return DM_BLOCKED
    if missing := missing_from_server(client, campaign.guild):
        return missing
    if kind is ErrorKind.NO_ACCESS and campaign.in_private_thread:
        return NOT_IN_THREAD
    return OBSTACLES[kind]
