"""The Discord client, with all its parts put together."""

import logging
from collections.abc import Callable, Mapping
from datetime import datetime
from typing import Any

import discord
from discord import app_commands

from bot.alarm import Alarm
from bot.commands.dispatch import Tree, route_component
from bot.commands.exchange import Interaction
from bot.commands.registry import BUTTONS, COMMANDS
from bot.courier import Courier
from bot.messenger import Messenger
from bot.odds.forecaster import Forecaster
from bot.odds.runner import Runner
from bot.store.database import Database
from bot.store.shards import Shards
from bot.store.store import Store
from bot.table.box import Box
from bot.tables import Clock, Tables
from bot.views.easel import Easel
from rules.core.dice import Dice, SystemDice

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    attach_files=True,
    embed_links=True,
    read_message_history=True,
)
DAILY_COMMAND_LIMIT = 30034


def _discord_time() -> datetime:
    # Looked up at each call, since simcord swaps this function for its own clock.
    return discord.utils.utcnow()


class HornetBot(discord.AutoShardedClient):
    """The database and the executors are opened and closed by whoever makes the bot."""

    def __init__(
        self,
        database: Database,
        boxes: Mapping[str, Box],
        easel: Easel,
        shards: Shards | None = None,
        dice: Callable[[], Dice] = SystemDice,
        clock: Clock = _discord_time,
        odds: Runner | None = None,
    ) -> None:
        """With no `shards`, this process serves every server, on as many shards as Discord asks for."""
        sharding: dict[str, Any] = {"shard_count": shards.count, "shard_ids": list(shards.ids)} if shards else {}
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            **sharding,
        )
        self.tables = Tables(Store(database, shards or Shards()), boxes, dice, clock)
        self.easel = easel
        self.courier = Courier(self.tables, Messenger(self, self.easel))
        self.alarm = Alarm(self.tables)
        self.forecaster = Forecaster(self.tables, odds)
        self.tables.after_commit += [self.courier.notice, self.alarm.notice, self.forecaster.notice]
        self.tree = Tree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        for command in COMMANDS:
            self.tree.add_command(command)

    @property
    def invite_link(self) -> str:
        assert self.application_id is not None
        return discord.utils.oauth_url(self.application_id, permissions=PERMISSIONS)

    async def setup_hook(self) -> None:
        await self._sync_commands()
        await self.alarm.start()
        await self.courier.start()

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await route_component(interaction, BUTTONS)

    async def stand_down(self) -> None:
        """Stop posting and keeping time. What is still owed stays in the outbox."""
        await self.forecaster.stop()
        await self.alarm.stop()
        await self.courier.stop()

    async def _sync_commands(self) -> None:
        try:
            await self.tree.sync()
        except discord.HTTPException as error:
            if error.code != DAILY_COMMAND_LIMIT:
                raise
            log.warning("Discord takes no more new commands today, so the old ones stay")
