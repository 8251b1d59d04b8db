"""Tests against the stand-in for Discord, with the real discord.py and real sockets on 127.0.0.1."""

import asyncio
from datetime import UTC, datetime, timedelta

import pytest

from bot.app import HornetBot
from bot.storage.database import open_database
from bot.storage.shards import Shards
from tests.bot.harness import BlankRenderer, seeded_dice
from tests.bot.toy import TOY_GAME
from tests.loopback.channel import Channel
from tests.loopback.launcher import redirect
from tests.loopback.server import PATIENCE, loopback


@pytest.fixture
async def server(monkeypatch):
    async with loopback() as stand_in:
        redirect(stand_in.port, monkeypatch.setattr)
        yield stand_in
    assert stand_in.breaches == []


class Stage:
    """The bot inside the test's own process, playing the toy game. Its clock moves only when told to."""

    def __init__(self, server, database):
        self.server, self.database, self.channel = server, database, Channel(server)
        self.now = datetime(2030, 1, 1, tzinfo=UTC)
        self.bot = HornetBot(database, {"toy": TOY_GAME}, BlankRenderer(), Shards(), seeded_dice(0), lambda: self.now)

    def let_pass(self, **span):
        self.now += timedelta(**span)

    async def run_scheduler(self):
        """As when the scheduler's sleep ends."""
        self.bot.scheduler._next_wake = None
        self.bot.scheduler._schedule(self.now)

    async def snapshot(self, channel=None):
        return await self.bot.campaigns.read((channel or self.channel).place.channel)

    async def until(self, query, *values):
        """For what shows only in the database."""
        async with asyncio.timeout(PATIENCE):
            while not (await self.database.row(query, *values))[0]:  # noqa: ASYNC110
                await asyncio.sleep(0.005)

    async def connected(self, shards_down=0):
        await self.until("SELECT count(*) = ? FROM disconnections WHERE ended IS NULL", shards_down)

    async def parked(self):
        await self.until("SELECT max(json_extract(record, '$.parked') != '') FROM campaigns")
        return (await self.snapshot()).campaign.parked

    async def idle(self, *calls):
        """Waits until these interactions have been dealt with, and the outbox is empty."""
        await self.server.until(lambda: all(call.acknowledged for call in calls))
        await asyncio.gather(*self.bot.services.gate._tasks)
        await self.until("SELECT count(*) = 0 FROM outbox")


@pytest.fixture
async def stage(server, tmp_path, logged_errors):
    async with open_database(tmp_path / "test.db") as database:
        await database.write("PRAGMA synchronous = OFF")
        made = Stage(server, database)
        async with made.bot as bot:
            await bot.login("token")
            connection = asyncio.create_task(bot.connect())
            await server.until(lambda: server.gateways)
            await made.connected()
            yield made
            await bot.shut_down()
        await connection
