"""Putting the demo together, and running it."""

from collections.abc import AsyncIterator, Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

from bot.app import HornetBot
from bot.campaigns.campaign import Status
from bot.campaigns.definition import GameDefinition
from bot.demo.odds import DemoRunner
from bot.demo.preview import DemoPreview
from bot.demo.simulator import Simulator
from bot.discord_ui.views.renderer import MessageRenderer
from bot.services.odds.runner import odds_pool
from bot.services.transfer.upgrading import upgrade_campaigns
from bot.storage.database import open_database
from bot.storage.shards import Shards

ODDS_WORKERS = 2


async def play_demo(
    definitions: Mapping[str, GameDefinition], saves: Path, port: int | None, on_ready: Callable[[str], None]
) -> None:
    """Serves until cancelled, or closed from the page. `on_ready` is given the page's address."""
    async with open_demo(definitions, saves, port) as preview:
        on_ready(preview.url)
        await preview.follow_until_closed()


@asynccontextmanager
async def open_demo(
    definitions: Mapping[str, GameDefinition], saves: Path, port: int | None = None
) -> AsyncIterator[DemoPreview]:
    async with AsyncExitStack() as stack:
        drawing = stack.enter_context(ThreadPoolExecutor(1))
        odds = DemoRunner(stack.enter_context(odds_pool(ODDS_WORKERS)), ODDS_WORKERS)
        database = await stack.enter_async_context(open_database(saves))
        bot = HornetBot(database, definitions, MessageRenderer(drawing), Shards(), odds=odds)
        await upgrade_campaigns(bot.campaigns.stores.archive, definitions, saves)
        odds.env = simulator = Simulator(bot)
        await simulator.start()
        stack.push_async_callback(simulator.shutdown)
        stack.push_async_callback(bot.shut_down)
        # Simcord wraps this hook, and its page would report every refused command as a crash.
        del bot.tree.on_error
        await _show_campaign(bot, simulator)
        preview = DemoPreview(simulator, port or 0)
        async with preview:
            yield preview


async def _show_campaign(bot: HornetBot, simulator: Simulator) -> None:
    """The channels start empty, since simcord keeps no messages."""
    for player in (simulator.players[0], simulator.rivals[0]):
        channel = simulator.channel_of(player)
        saved = await bot.campaigns.stores.campaigns.in_channel(channel.id)
        if saved is not None and saved.status != Status.FINISHED:
            await player.slash(channel, "campaign status")
            await player.slash(channel, "vote status")
        elif channel is simulator.channel:
            await player.slash(channel, "campaign start")
