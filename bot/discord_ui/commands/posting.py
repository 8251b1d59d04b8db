"""Whether the bot can post where a command was given, and whether it then did."""

import discord

from bot.campaigns.refusals import Refused
from bot.discord_ui.delivery.obstacles import missing_from_server
from bot.discord_ui.interactions.context import InteractionContext
from bot.discord_ui.interactions.services import Interaction

POSTING_SECONDS = 5
"""How long an answer waits to learn what became of the posts that it speaks of."""
DELAYED = "Discord is not taking my posts just now. I will keep trying."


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
        lacking = f"I cannot run a campaign here without these permissions: {', '.join(missing)}."
        raise Refused(missing_from_server(interaction.client, interaction.guild_id) or lacking)
    if isinstance(channel, discord.Thread) and channel.locked and not granted.manage_threads:
        raise Refused("I cannot run a campaign in a locked thread. Unlock it, or give me Manage Threads.")


def is_private_thread(interaction: Interaction) -> bool:
    return isinstance(interaction.channel, discord.Thread) and interaction.channel.is_private()


async def posting_problem(context: InteractionContext, channel: int) -> str:
    """Why the posts just committed have not reached the channel. Empty if they have, or are still being drawn.

    Permissions do not tell the whole story: only a real post finds out about a private thread or a blocked DM.
    """
    outbox_sender = context.services.outbox_sender
    await outbox_sender.wait_for(channel, POSTING_SECONDS)
    parked = (await context.campaigns.read(channel)).campaign.parked_notice
    return parked or (DELAYED if outbox_sender.is_retrying(channel) else "")
