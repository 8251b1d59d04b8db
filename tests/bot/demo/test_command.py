"""`hornet-leader demo`, and what it keeps between runs."""

import os
import socket
import subprocess
import sys
import urllib.request
from datetime import UTC, datetime, timedelta
from pathlib import Path

import discord
import pytest
from typer.testing import CliRunner

import bot.cli
from bot.demo.running import open_demo
from bot.demo.saves import claim
from bot.games import built_in_definitions

SAVES = Path("hornet-leader-demo.db")


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("HORNET_DATABASE", "HORNET_PACKS"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("signal.signal", lambda *arguments: None)
    monkeypatch.setattr("logging.basicConfig", lambda **arguments: None)


def refusal(*flags, **settings):
    result = CliRunner().invoke(bot.cli.app, ["demo", "--no-browser", *flags], env=settings)
    assert result.exit_code == 1
    [line] = result.output.splitlines()
    return line


def test_a_port_that_is_taken_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert f"{port}. Choose another --port" in refusal("--port", port)


def test_a_second_demo_is_refused_and_deletes_nothing():
    SAVES.write_text("campaigns")
    with claim(SAVES, fresh=False):
        assert "Another demo is using" in refusal("--fresh")
    assert SAVES.read_text() == "campaigns"


def test_the_real_bots_database_is_never_the_demos():
    SAVES.write_text("campaigns")
    assert "HORNET_DATABASE names" in refusal("--fresh", HORNET_DATABASE=str(SAVES))
    assert SAVES.read_text() == "campaigns"


def test_a_damaged_file_is_named_with_the_way_out():
    SAVES.write_text("This is no database. " * 100)
    line = refusal()
    assert str(SAVES) in line
    assert "--fresh" in line
    assert "HORNET_DATABASE" not in line


def test_a_fresh_demo_serves_its_page_and_ends_when_terminated():
    SAVES.write_text("This is no database. " * 100)
    arguments = [sys.executable, "-u", "-c", "import bot.cli; bot.cli.main()", "demo", "--no-browser", "--fresh"]
    settings = {**os.environ, "PYTHONPATH": str(Path(bot.__file__).parents[1])}
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True, env=settings) as demo:
        try:
            address = demo.stdout.readline().split()[-1]
            assert address.startswith("http://127.0.0.1:")
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(address) as page:
                assert page.status == 200
            demo.terminate()
            assert demo.wait(timeout=60) == 0
        finally:
            demo.kill()
    assert SAVES.read_bytes().startswith(b"SQLite")
    assert not Path("hornet-leader.db").exists()


async def test_a_second_run_shows_the_lobby_and_then_the_open_vote_with_its_time_left(logged_errors, monkeypatch):
    class ThreeDaysOn(datetime):
        @classmethod
        def now(cls, tz):
            return datetime.now(tz) + timedelta(days=3)

    async def press(simulator, label):
        await simulator.players[0].click(simulator.channel.last_message, label=label)
        return (await simulator.bot.campaigns.read(simulator.channel.id)).campaign

    async with open_demo(built_in_definitions(), SAVES) as preview:
        lobby = await press(preview.env, "Training flight instead")
    async with open_demo(built_in_definitions(), SAVES) as preview:
        launched = await press(preview.env, "Launch")
    allowed = launched.vote.timing.closes - datetime.now(UTC)
    assert launched.id == lobby.id
    assert allowed > timedelta(hours=1)

    monkeypatch.setattr("bot.demo.simulator.datetime", ThreeDaysOn)
    async with open_demo(built_in_definitions(), SAVES) as preview:
        resumed = (await preview.env.bot.campaigns.read(preview.channel.id)).campaign
        assert abs(resumed.vote.timing.closes - ThreeDaysOn.now(UTC) - allowed) < timedelta(minutes=10)
        assert (await press(preview.env, "Vote A")).decision > launched.decision


async def test_the_ids_that_saved_campaigns_hold_never_change_and_one_player_manages_the_channel():
    async with open_demo(built_in_definitions(), SAVES) as preview:
        channel = preview.env.bot.get_channel(preview.channel.id)
        ids = [channel.guild.id, channel.id, *(player.id for player in preview.env.players)]
        # Snowflakes of midnight on 1 January 2026, in the order that they were made.
        assert [number - (347_155_200_000 << 22) for number in ids] == [2, 5, 7, 8, 9, 10, 11]
        managers = [
            player.name
            for player in preview.env.players
            if discord.Permissions(preview.env.backend.compute_permissions(channel.guild.id, player.id, channel.id))
            >= discord.Permissions(manage_channels=True, manage_guild=True)
        ]
        assert managers == ["Channel Manager"]
