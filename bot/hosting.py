"""Running the bot against Discord itself."""

import asyncio
import gc
import logging
import sqlite3
from collections.abc import Callable, Mapping
from contextlib import AsyncExitStack
from functools import partial

import aiohttp
import discord

from bot.app import HornetBot
from bot.campaigns.definition import GameDefinition
from bot.discord_ui.delivery.obstacles import invite_link
from bot.discord_ui.interactions.access import AccessGate
from bot.discord_ui.views.renderer import PICTURE_SECONDS, MessageRenderer
from bot.services.memory import give_back_memory_when_quiet
from bot.services.odds.runner import WorkerRunner, odds_pool
from bot.services.privacy.retention import Retention
from bot.services.transfer.service import transfer_pool
from bot.services.transfer.upgrading import upgrade_campaigns
from bot.services.worker_process import WorkerStarter, spawn_worker
from bot.services.workers import WorkerPool
from bot.settings import Settings
from bot.storage.backups import keep_daily_backups
from bot.storage.database import open_database, wal_reset_warning
from bot.storage.schema import UnusableDatabase
from bot.storage.shard_lock import lock_shards
from bot.storage.shards import Shards

log = logging.getLogger(__name__)

RULES_SECONDS = 30
PATIENCE_SECONDS = 0.7
"""Several times what a move or a message's pictures take, so a job that waits so long is behind a stuck one."""
WORKERS_NICENESS = 2
"""Acknowledging a click comes first. Any lower, and the host's other programs would starve the work on it."""
PARTING_SECONDS = 4
"""For running handlers, and again for posts. Docker allows ten in all."""

BAD_TOKEN = "Discord rejected DISCORD_TOKEN. Copy a fresh one from the application's Bot page."
BAD_INTENTS = "Discord rejected the gateway intents that this release asks for. Upgrade hornet-leader."
CLOSINGS = {
    4004: BAD_TOKEN,
    4010: "Discord rejected the shard numbers. Check HORNET_SHARD_COUNT and HORNET_SHARD_IDS.",
    4011: "The bot is in too many servers for its shards. Raise HORNET_SHARD_COUNT, or leave it unset.",
    4013: BAD_INTENTS,
}


class CannotHost(Exception):
    """Its message is one line for the host."""


async def host(
    settings: Settings,
    definitions: Mapping[str, GameDefinition],
    on_login: Callable[[str], None],
    start_worker: WorkerStarter = spawn_worker,
) -> None:
    """Serves until cancelled. `on_login` is given the invite link."""
    try:
        await _serve(settings, definitions, on_login, start_worker)
    except UnusableDatabase as error:
        raise CannotHost(str(error)) from error
    except discord.LoginFailure as error:
        raise CannotHost(BAD_TOKEN) from error
    except discord.PrivilegedIntentsRequired as error:
        raise CannotHost(BAD_INTENTS) from error
    except discord.ConnectionClosed as error:
        raise CannotHost(CLOSINGS.get(error.code, f"Discord closed the connection for good: {error}")) from error
    except (aiohttp.ClientError, discord.HTTPException, discord.GatewayNotFound, TimeoutError) as error:
        raise CannotHost(f"Cannot connect to Discord: {error}") from error
    except (sqlite3.Error, OSError) as error:
        raise CannotHost(f"Cannot go on: {error}. Check the disk, and run `hornet-leader doctor`.") from error


async def _serve(
    settings: Settings,
    definitions: Mapping[str, GameDefinition],
    on_login: Callable[[str], None],
    start_worker: WorkerStarter,
) -> None:
    database = settings.database.absolute()
    if not database.exists():
        log.warning("There is no database at %s, so a new one is made.", database)
    if settings.shares_database and (warning := wal_reset_warning()):
        log.warning(warning)
    async with AsyncExitStack() as stack:
        bot = await _assemble(stack, settings, definitions, start_worker)
        await upgrade_campaigns(bot.campaigns.stores.archive, definitions, settings.database)
        stack.push_async_callback(bot.shut_down, PARTING_SECONDS)
        await bot.login(settings.token.get_secret_value())
        log.info("Logged in as %s. Campaigns are kept in %s. Open to: %s.", bot.user, database, settings.open_to)
        on_login(invite_link(bot))
        stack.callback(asyncio.create_task(bot.privacy.keep_sweeping()).cancel)
        if bot.shards_served.has_first:
            stack.callback(asyncio.create_task(keep_daily_backups(settings.database, bot.campaigns.clock)).cancel)
        # All that is loaded by now stays, and each full collection that looked it over would hold up the clicks.
        gc.freeze()
        await bot.connect()


async def _assemble(
    stack: AsyncExitStack, settings: Settings, definitions: Mapping[str, GameDefinition], start_worker: WorkerStarter
) -> HornetBot:
    """Rules, drawing, odds and files each have workers of their own, so that none waits behind another."""
    shards = Shards(settings.shard_count, settings.own_shards) if settings.shard_count else None
    stack.enter_context(lock_shards(settings.database, shards or Shards()))
    database = await stack.enter_async_context(open_database(settings.database))
    stack.callback(asyncio.create_task(give_back_memory_when_quiet(database.empty_cache)).cancel)
    pool = partial(WorkerPool, niceness=WORKERS_NICENESS, start=start_worker, patience=PATIENCE_SECONDS)
    rules_pool = stack.enter_context(pool(settings.rules_workers, RULES_SECONDS))
    drawing = stack.enter_context(pool(settings.drawing_workers, PICTURE_SECONDS))
    playing = stack.enter_context(odds_pool(settings.odds_workers, start_worker, gives_way_to=drawing))
    bot = HornetBot(
        database,
        definitions,
        MessageRenderer(drawing),
        shards,
        odds=WorkerRunner(playing, settings.odds_workers),
        rules_pool=rules_pool,
        transfer_pool=stack.enter_context(transfer_pool(start_worker)),
        gate=AccessGate(settings.guilds, settings.actions_per_minute),
        retention=Retention.of_days(settings.keep_finished_days, settings.keep_removed_days),
    )
    await stack.enter_async_context(bot)
    return bot
