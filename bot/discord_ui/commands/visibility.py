"""Which of the server's channels the person who is asking can see."""

from enum import Enum, auto

import discord

from bot.campaigns.permissions import require_own_side
from bot.campaigns.refusals import Refused
from bot.campaigns.transaction import CampaignSnapshot
from bot.discord_ui.interactions.context import InteractionContext
from bot.discord_ui.interactions.services import Interaction

NOT_HERE = "This server has no such campaign in a channel that you can see. `/campaign history` lists them."


class Sight(Enum):
    SEEN = auto()
    HIDDEN = auto()
    DELETED = auto()


class Viewer:
    """It asks Discord about a channel that is not cached, such as an archived thread, once. Any doubt hides it."""

    def __init__(self, interaction: Interaction) -> None:
        self._interaction = interaction
        self._known = {interaction.channel_id: Sight.SEEN}
        self.requests = 0

    async def sight_of(self, channel: int) -> Sight:
        if channel not in self._known:
            self._known[channel] = await self._look(channel)
        return self._known[channel]

    def may_see_deleted(self, crew: list[int]) -> bool:
        """Nobody can tell any more who could see such a channel, so it is for those who played and for managers."""
        return self._interaction.user.id in crew or self._interaction.permissions.manage_guild

    async def _look(self, channel_id: int) -> Sight:
        guild, member = self._interaction.client.get_guild(self._interaction.guild_id or 0), self._interaction.user
        if guild is None or not isinstance(member, discord.Member):
            return Sight.HIDDEN
        try:
            channel = guild.get_channel_or_thread(channel_id)
            if channel is None:
                self.requests += 1
                channel = await guild.fetch_channel(channel_id)
        except discord.NotFound:
            return Sight.DELETED
        except (discord.HTTPException, discord.InvalidData):
            return Sight.HIDDEN
        return Sight.SEEN if await self._can_see(member, channel) else Sight.HIDDEN

    async def _can_see(self, member: discord.Member, channel: discord.abc.GuildChannel | discord.Thread) -> bool:
        try:
            granted = channel.permissions_for(member)
            is_private = isinstance(channel, discord.Thread) and channel.is_private()
            if (
                isinstance(channel, discord.Thread)
                and is_private
                and granted.view_channel
                and not granted.manage_threads
            ):
                self.requests += 1
                await channel.fetch_member(member.id)
        except (discord.HTTPException, discord.ClientException):
            return False
        return granted.view_channel


async def visible_campaign(context: InteractionContext, campaign: int) -> CampaignSnapshot:
    """Any campaign of this server or DM. Whether it is hidden or does not exist, the refusal is the same."""
    interaction, viewer = context.interaction, Viewer(context.interaction)
    stored = await context.campaigns.stores.campaigns.by_id(campaign)
    if stored is None or stored.guild != (interaction.guild_id or 0):
        raise Refused(NOT_HERE)
    snapshot = await context.campaigns.read_by_id(campaign)
    sight = await viewer.sight_of(snapshot.campaign.channel)
    if sight is Sight.DELETED:
        summary = await context.campaigns.stores.records.summary(campaign)
        sight = Sight.SEEN if viewer.may_see_deleted(summary.crew if summary else []) else Sight.HIDDEN
    if sight is Sight.HIDDEN:
        raise Refused(NOT_HERE)
    require_own_side(snapshot.campaign, context.player)
    return snapshot
