"""Running the bot against Discord itself."""

import logging
from collections.abc import Callable, Mapping

import aiohttp
import discord

from bot.app import HornetBot
from bot.odds.runner import WorkerRunner, odds_workshop
from bot.settings import Settings
from bot.store.database import UnusableDatabase, open_database
from bot.table.box import Box
from bot.views.easel import Easel
from bot.workshop import Workshop

log = logging.getLogger(__name__)

DRAWING_SECONDS = 30


class CannotHost(Exception):
    """Its message is one line for the host."""


async def host(settings: Settings, boxes: Mapping[str, Box], on_login: Callable[[str], None]) -> None:
    """Serves until cancelled. `on_login` is given the invite link."""
    try:
        await _serve(settings, boxes, on_login)
    except UnusableDatabase as error:
        raise CannotHost(str(error)) from error
    except discord.LoginFailure as error:
        raise CannotHost("Discord rejected DISCORD_TOKEN. Copy a fresh one from the application's Bot page.") from error
    except (discord.ConnectionClosed, discord.PrivilegedIntentsRequired) as error:
        raise CannotHost(f"Discord closed the connection for good: {error}") from error
    except (aiohttp.ClientError, discord.HTTPException, discord.GatewayNotFound, TimeoutError) as error:
        raise CannotHost(f"Cannot connect to Discord: {error}") from error


async def _serve(settings: Settings, boxes: Mapping[str, Box], on_login: Callable[[str], None]) -> None:
    path = settings.database.expanduser()
    with (
        Workshop(settings.drawing_workers, DRAWING_SECONDS) as drawing,
        odds_workshop(settings.odds_workers) as playing,
    ):
        odds = WorkerRunner(playing, settings.odds_workers)
        async with open_database(path) as database, HornetBot(database, boxes, Easel(drawing), odds=odds) as bot:
            try:
                await bot.login(settings.token.get_secret_value().strip())
                log.info("Logged in as %s. Campaigns are kept in %s.", bot.user, path)
                on_login(bot.invite_link)
                await bot.connect()
            finally:
                await bot.stand_down()
