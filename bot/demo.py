"""The same bot in simcord's simulated Discord, shown in a browser. Nothing leaves this machine."""

import asyncio
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
import simcord

from bot.app import HornetBot
from bot.odds.demo import DemoRunner
from bot.odds.runner import odds_workshop
from bot.store.database import open_database
from bot.store.shards import Shards
from bot.table.box import Box
from bot.views.easel import Easel

PLAYERS = ("Player One", "Player Two", "Player Three")
LOOK_SECONDS = 0.5
ODDS_WORKERS = 2
SETTLE_SECONDS = 9
"""How long simcord waits for a click's work. It would sit out any timer within that, so it is under `live`'s grace."""


async def play_demo(boxes: Mapping[str, Box], port: int | None, on_ready: Callable[[str], None]) -> None:
    """Serves until cancelled, or closed from the page. `on_ready` is given the page's address."""
    with (
        TemporaryDirectory(prefix="hornet-leader-") as folder,
        ThreadPoolExecutor(1) as drawing,
        odds_workshop(ODDS_WORKERS) as playing,
    ):
        async with open_database(Path(folder, "demo.db")) as database:
            odds = DemoRunner(playing, ODDS_WORKERS)
            bot = HornetBot(database, boxes, Easel(drawing), Shards(), odds=odds)
            async with simcord.run(bot, settle_timeout=SETTLE_SECONDS, check_errors=False) as env:
                odds.env = env
                # Simcord wraps this hook, and its page would report every refused command as a crash.
                del bot.tree.on_error
                env.backend.bot_user.name = "Hornet Leader"
                guild = env.create_guild("Hornet Leader demo")
                # The page shows one channel, so a campaign moved to a thread could never be seen again.
                no_threads = discord.PermissionOverwrite(create_public_threads=False)
                channel = guild.create_text_channel("ready-room", overwrites={guild.default_role: no_threads})
                players = [guild.add_member(env.create_user(name)) for name in PLAYERS]
                await players[0].slash(channel, "campaign start")
                async with env.preview(channel, viewers=players, layout="channel", port=port) as preview:
                    on_ready(preview.url)
                    await _show_until_closed(preview, lambda: (env.now(), odds.delivered))


async def _show_until_closed(preview: simcord.Preview, news: Callable[[], object]) -> None:
    """The page redraws itself only after a click. `news` changes when a deadline rings or odds come in."""
    shown = news()
    while True:
        with suppress(TimeoutError):
            return await asyncio.wait_for(preview.wait_closed(), LOOK_SECONDS)
        if (latest := news()) != shown:
            # Refused while a click is being handled; the next look tries again.
            with suppress(simcord.SetupError):
                await preview.refresh()
                shown = latest
