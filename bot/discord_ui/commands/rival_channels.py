"""The channel that is invited to a war: whether it can be used, and who could read both sides."""

from typing import Any

import discord
from discord import app_commands

from bot.campaigns.campaign import Status
from bot.campaigns.refusals import Refused
from bot.discord_ui.interactions.context import InteractionContext
from bot.discord_ui.interactions.services import Interaction
from rules.core.prose import listed

Chosen = app_commands.AppCommandChannel | app_commands.AppCommandThread
MAX_ROLES_NAMED = 5


class _Playable(app_commands.Transformer[Any]):
    """Gives the channel as Discord sent it: with the asker's permissions, and even if the bot cannot see it."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        kinds = discord.ChannelType
        return [kinds.text, kinds.news, kinds.public_thread, kinds.private_thread, kinds.news_thread]

    async def transform(self, interaction: Interaction, value: Chosen, /) -> Chosen:
        return value


ChannelOption = app_commands.Transform[Chosen, _Playable]


async def require_usable(context: InteractionContext, chosen: Chosen, own_channel: int | None) -> None:
    """Permissions do not show whether the bot is in a private thread. Posting the invitation finds that out."""
    name = f"<#{chosen.id}>"
    if chosen.id == own_channel:
        raise Refused("The other side needs a channel or thread of its own, so that each keeps its secrets.")
    is_thread = isinstance(chosen, app_commands.AppCommandThread)
    if missing := _missing_to_post(chosen.permissions, is_thread):
        raise Refused(f"You can invite only a channel that you can post in. In {name} you lack {missing}.")
    place = _cached(context.interaction, chosen.parent_id if is_thread else chosen.id)  # type: ignore[union-attr]
    if place and (missing := _missing_to_post(place.permissions_for(place.guild.me), is_thread)):
        raise Refused(f"I cannot run the other side in {name} without {missing}.")
    last = await context.campaigns.stores.campaigns.in_channel(chosen.id)
    if last and last.status != Status.FINISHED:
        raise Refused(f"{name} already has a campaign. Invite another channel, or a thread.")


def _missing_to_post(granted: discord.Permissions, is_thread: bool) -> str:
    sending = ("Send Messages in Threads", granted.send_messages_in_threads)
    needed = [
        ("View Channel", granted.view_channel),
        sending if is_thread else ("Send Messages", granted.send_messages),
    ]
    missing = [name for name, held in needed if not held]
    return f"the {listed(missing)} permission{'s' * (len(missing) > 1)}" if missing else ""


def _cached(interaction: Interaction, channel: int) -> discord.abc.GuildChannel | None:
    """The channel whose permissions say who reads this one. None for a private thread, whose members are not known."""
    found = interaction.guild and interaction.guild.get_channel_or_thread(channel)
    if isinstance(found, discord.Thread):
        return None if found.is_private() else found.parent
    return found or None


def shared_readers(interaction: Interaction, here: int, there: int, user_reads_there: bool = False) -> str:
    """A warning that names those who can read both channels, as far as the bot can tell. Empty if it knows of none."""
    ours, theirs = _cached(interaction, here), _cached(interaction, there)
    open_to_all = [
        f"<#{channel}>"
        for channel, place in ((here, ours), (there, theirs))
        if place and place.permissions_for(place.guild.default_role).view_channel
    ]
    if open_to_all:
        return f"⚠️ Everyone in this server can read {listed(open_to_all)}. Secrets there rest on trust."
    readers = [role.mention for role in _roles_reading(ours) if role in _roles_reading(theirs)][:MAX_ROLES_NAMED]
    user = interaction.user
    if user_reads_there or (theirs and isinstance(user, discord.Member) and theirs.permissions_for(user).view_channel):
        readers.append(user.mention)
    if not readers:
        return ""
    return f"⚠️ {listed(readers)} can read both <#{here}> and <#{there}>. Unless that changes, secrets rest on trust."


def _roles_reading(place: discord.abc.GuildChannel | None) -> list[discord.Role]:
    if place is None:
        return []
    return [role for role in place.guild.roles if not role.managed and place.permissions_for(role).view_channel]
