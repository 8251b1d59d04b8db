"""The Discord client, with all its parts put together."""

import logging
from collections.abc import Callable, Mapping
from concurrent.futures import Executor
from datetime import datetime
from typing import Any

import discord

from bot.campaigns.definition import GameDefinition
from bot.discord_ui.delivery.errors import ErrorKind, kind_of
from bot.discord_ui.delivery.messages import ChannelMessages
from bot.discord_ui.delivery.outbox_sender import OutboxSender
from bot.discord_ui.interactions.access import AccessGate
from bot.discord_ui.interactions.dispatch import Tree, route_component
from bot.discord_ui.interactions.services import Interaction, Services
from bot.discord_ui.registry import BUTTONS, COMMANDS, FORMS
from bot.discord_ui.views.renderer import MessageRenderer
from bot.services.campaigns import CampaignService, Clock
from bot.services.connectivity import Connectivity
from bot.services.odds.late_calls import LateCalls
from bot.services.odds.runner import Runner
from bot.services.odds.service import OddsService
from bot.services.privacy.retention import Retention
from bot.services.privacy.service import PrivacyService
from bot.services.scheduler import DeadlineScheduler
from bot.services.transfer.service import TransferService
from bot.storage.database import Database
from bot.storage.shards import Shards
from bot.storage.stores import Stores
from rules.core.dice import Dice, SystemDice

log = logging.getLogger(__name__)


def _discord_time() -> datetime:
    # Looked up at each call, since simcord swaps this function for its own clock.
    return discord.utils.utcnow()


class HornetBot(discord.AutoShardedClient):
    """The database and the executors are opened and closed by whoever makes the bot."""

    def __init__(
        self,
        database: Database,
        definitions: Mapping[str, GameDefinition],
        renderer: MessageRenderer,
        shards: Shards | None = None,
        dice: Callable[[], Dice] = SystemDice,
        clock: Clock = _discord_time,
        odds: Runner | None = None,
        rules_pool: Executor | None = None,
        transfer_pool: Executor | None = None,
        gate: AccessGate | None = None,
        retention: Retention | None = None,
    ) -> None:
        """With no `shards`, this process serves every server, on as many shards as Discord asks for.

        `rules_pool` runs the rules and words the reports, and `transfer_pool` writes exports and tries out imports.
        """
        sharding: dict[str, Any] = {"shard_count": shards.count, "shard_ids": list(shards.ids)} if shards else {}
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            **sharding,
        )
        self.shards_served = shards or Shards()
        self.campaigns = CampaignService(Stores(database, self.shards_served), definitions, dice, clock, rules_pool)
        self.outbox_sender = OutboxSender(self.campaigns, ChannelMessages(self, renderer))
        self.scheduler = DeadlineScheduler(self.campaigns)
        self.connectivity = Connectivity(self.campaigns.stores.deadlines, self._shards_in_use, clock)
        odds_service = OddsService(self.campaigns, odds)
        self.campaigns.after_commit += [self.outbox_sender.on_commit, self.scheduler.on_commit, odds_service.on_commit]
        self._late_calls = LateCalls(self.campaigns, odds)
        self.campaigns.after_commit.append(self._late_calls.on_commit)
        transfers = TransferService(self.campaigns, transfer_pool)
        self.privacy = PrivacyService(self.campaigns, retention or Retention())
        self.services = Services(
            self.campaigns, transfers, odds_service, renderer, self.outbox_sender, gate or AccessGate(), self.privacy
        )
        self.tree = Tree(self, self.services)
        for command in COMMANDS:
            self.tree.add_command(command)

    async def setup_hook(self) -> None:
        await self.campaigns.stores.outbox.skip_used_nonces()
        if self.shards_served.has_first:
            await self._sync_commands()
        await self.campaigns.summarise_the_rest()
        await self.connectivity.start()
        await self.scheduler.start()
        await self.outbox_sender.start()

    def _shards_in_use(self) -> Shards:
        count = self.shard_count or 1
        return Shards(count, tuple(self.shard_ids or range(count)))

    async def on_shard_connect(self, shard: int) -> None:
        await self.connectivity.connected(shard)
        self.scheduler.look_again()

    on_shard_resumed = on_shard_connect

    async def on_shard_disconnect(self, shard: int) -> None:
        await self.connectivity.disconnected(shard)

    async def on_ready(self) -> None:
        await self.privacy.note_servers({guild.id for guild in self.guilds})

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.privacy.server_joined(guild.id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.privacy.server_left(guild.id)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        """Its threads go with it, and Discord sends no word of those."""
        threads = [thread.id for thread in channel.guild.threads if thread.parent_id == channel.id]
        for deleted in (channel.id, *threads):
            await self.privacy.channel_deleted(deleted)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self.privacy.channel_deleted(event.thread_id)

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await route_component(interaction, self.services, BUTTONS, FORMS)

    async def shut_down(self, patience: float = 0) -> None:
        """Running handlers, and then posts, each have `patience` seconds. What is unsent stays in the outbox."""
        await self.services.gate.close(patience)
        self.connectivity.stop()
        await self.services.odds.stop()
        await self._late_calls.stop()
        await self.scheduler.stop()
        await self.outbox_sender.stop(patience)

    async def _sync_commands(self) -> None:
        try:
            await self.tree.sync()
        except discord.HTTPException as error:
            if kind_of(error) is not ErrorKind.NO_MORE_COMMANDS:
                raise
            log.warning("Discord takes no more new commands today, so the old ones stay")
