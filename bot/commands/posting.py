"""Whether the bot can post where a command was given."""

import discord

from bot.commands.exchange import Interaction
from bot.table.refusals import Refused


def require_permission_to_post(interaction: Interaction) -> None:
    """A command works even where the bot may not post, and the campaign would then be invisible."""
    if interaction.guild_id is None:
        return
    granted, channel = interaction.app_permissions, interaction.channel
    needed = {"View Channel": granted.view_channel}
    if isinstance(channel, discord.Thread):
        needed["Send Messages in Threads"] = granted.send_messages_in_threads
    else:
        needed["Send Messages"] = granted.send_messages
    if missing := [name for name, held in needed.items() if not held]:
        raise Refused(f"I cannot run a campaign here without these permissions: {', '.join(missing)}.")
    if isinstance(channel, discord.Thread) and channel.locked and not granted.manage_threads:
        raise Refused("I cannot run a campaign in a locked thread. Unlock it, or give me Manage Threads.")
