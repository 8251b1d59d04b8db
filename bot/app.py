"""The Discord client, with all its parts put together."""

import asyncio
import logging
from collections.abc import Callable, Mapping
from concurrent.futures import Executor
from datetime import datetime
from typing import Any

import discord
from discord import app_commands

from bot.commands.dispatch import Tree, route_component
from bot.commands.door import Door
from bot.commands.exchange import Interaction
from bot.commands.registry import BUTTONS, COMMANDS
from bot.delivery.courier import Courier
from bot.delivery.messenger import Messenger
from bot.delivery.trouble import Trouble, trouble_of
from bot.hall.alarm import Alarm
from bot.hall.connectivity import Connectivity
from bot.hall.tables import Clock, Tables
from bot.odds.forecaster import Forecaster
from bot.odds.runner import Runner
from bot.store.database import Database
from bot.store.shards import Shards
from bot.store.store import Store
from bot.table.box import Box
from bot.views.easel import Easel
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
        boxes: Mapping[str, Box],
        easel: Easel,
        shards: Shards | None = None,
        dice: Callable[[], Dice] = SystemDice,
        clock: Clock = _discord_time,
        odds: Runner | None = None,
        referees: Executor | None = None,
        errands: Executor | None = None,
        door: Door | None = None,
    ) -> None:
        """With no `shards`, this process serves every server, on as many shards as Discord asks for.

        `referees` run the rules and word the reports, and `errands` write exports and try out imports.
        """
        sharding: dict[str, Any] = {"shard_count": shards.count, "shard_ids": list(shards.ids)} if shards else {}
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            **sharding,
        )
        self.shards_served = shards or Shards()
        self.tables = Tables(Store(database, self.shards_served), boxes, dice, clock, referees)
        self.door = door or Door()
        self.errands = errands
        self.importing = asyncio.Lock()
        """One import at a time, so that imports can never take every worker."""
        self.easel = easel
        self.courier = Courier(self.tables, Messenger(self, self.easel))
        self.alarm = Alarm(self.tables)
        self.connectivity = Connectivity(self.tables.store.watch, self._shards_in_use, clock)
        self.forecaster = Forecaster(self.tables, odds)
        self.tables.after_commit += [self.courier.notice, self.alarm.notice, self.forecaster.notice]
        self.tree = Tree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        for command in COMMANDS:
            self.tree.add_command(command)

    async def setup_hook(self) -> None:
        if self.shards_served.has_first:
            await self._sync_commands()
        await self.connectivity.start()
        await self.alarm.start()
        await self.courier.start()

    def _shards_in_use(self) -> Shards:
        count = self.shard_count or 1
        return Shards(count, tuple(self.shard_ids or range(count)))

    async def on_shard_connect(self, shard: int) -> None:
        await self.connectivity.connected(shard)
        self.alarm.look_again()

    on_shard_resumed = on_shard_connect

    async def on_shard_disconnect(self, shard: int) -> None:
        await self.connectivity.disconnected(shard)

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await route_component(interaction, BUTTONS)

    async def stand_down(self, patience: float = 0) -> None:
        """Clicks in hand, and then posts, each have `patience` seconds. What is still owed stays in the outbox."""
        await self.door.close(patience)
        self.connectivity.stop()
        await self.forecaster.stop()
        await self.alarm.stop()
        await self.courier.stop(patience)

    async def _sync_commands(self) -> None:
        try:
            await self.tree.sync()
        except discord.HTTPException as error:
            if trouble_of(error) is not Trouble.NO_MORE_COMMANDS:
                raise
            log.warning("Discord takes no more new commands today, so the old ones stay")
