"""`hornet-leader run` as a process of its own, playing the real games."""

import asyncio
import json
import os
import signal
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from bot.hosting import CannotHost, host
from bot.settings import Settings
from bot.storage.backups import copy_database, daily_backups
from tests.loopback.channel import ANN, BOB, Channel
from tests.loopback.kill_trial import run_kill_trial
from tests.loopback.process import DATABASE, FEW_WORKERS, FORK_SERVER, TOKEN, eventually, running
from tests.loopback.war_race_trial import run_war_race_trial

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="They send signals and read /proc")

FAULTY_PROGRAMS = "tests.bot.process.faulty_programs"


def is_gone(process):
    try:
        return Path(f"/proc/{process}/stat").read_text().rpartition(") ")[2].startswith("Z")
    except (FileNotFoundError, ProcessLookupError):
        return True


async def test_kills_at_random_moments_lose_nothing_and_repeat_nothing(tmp_path):
    found = await run_kill_trial(tmp_path, kills=10, seed=1, program=FORK_SERVER)
    assert found.faults == []
    assert found.votes >= 5


async def test_two_sides_that_race_to_close_their_votes_decide_each_once(tmp_path):
    trial = await run_war_race_trial(tmp_path, races=4, seed=1)
    assert trial.findings.faults == []
    assert trial.races_of_both_sides >= 2


async def test_a_slow_renderer_delays_no_click_and_busy_workers_die_with_their_parent(server, tmp_path):
    (tmp_path / "hold").touch()
    async with running(server, tmp_path, f"{FAULTY_PROGRAMS}:with_a_slow_renderer", **FEW_WORKERS) as process:
        channel = Channel(server)
        await channel.command("campaign start", mode="solo")
        await eventually((tmp_path / "drawing").exists)
        # The picture is held until the end, so whatever happens here did not wait for it.
        calls = [await server.command(channel.place, ANN, name) for name in ("mission map", "squadron status")]
        await server.until(lambda: all(call.acknowledged for call in calls))
        [(campaign,)] = process.query("SELECT id FROM campaigns")
        await channel.click(f"vote:{campaign}:1:1")
        await eventually(lambda: process.query("SELECT json_extract(record, '$.decision') FROM campaigns") == [(2,)])
        assert not any(call.replies for call in calls)

        workers = process.workers()
        assert len(workers) >= 3, "the template, and workers for the rules and the picture"
        await process.stop(signal.SIGKILL)
        await eventually(lambda: all(map(is_gone, workers)))


async def test_it_outlives_a_full_disk_and_its_workers_and_stops_cleanly_on_ctrl_c(server, tmp_path):
    import resource

    settings = {**FEW_WORKERS, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    async with running(
        server, tmp_path, f"{FAULTY_PROGRAMS}:with_a_library_that_quotes_the_token", **settings
    ) as process:
        channel = Channel(server)
        await channel.launch(squadron="Ørne 鷲")
        await channel.command("campaign settings", advice="off")
        await eventually(lambda: daily_backups(tmp_path / DATABASE))
        await process.owes_nothing()
        before = await channel.export()

        # The log is still short of this size, and the end of the database's own log is far past it.
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (30_000, resource.RLIM_INFINITY))
        [call] = await channel.vote()
        told = (await channel.answer(call)).text
        assert "disk is full, so nothing was changed" in told
        assert f"Interaction {told.split('`')[1]} failed" in process.log
        assert await channel.export() == before
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)

        lost = process.workers()
        for worker in lost:
            os.kill(worker, signal.SIGKILL)
        await eventually(lambda: all(map(is_gone, lost)))
        await channel.play(1)
        assert (await channel.command("mission map")).files

        elsewhere, file = Channel(server, 1), server.attachment("saved.json", json.dumps(before).encode())
        assert "you are in command" in (await elsewhere.command("campaign import", file=file)).text
        assert "Ørne 鷲" in (await elsewhere.command("campaign status")).text

        workers, logged = process.workers(), len(process.log)
        os.killpg(process.pid, signal.SIGINT)
        assert await process.exited() == 0
        await eventually(lambda: all(map(is_gone, workers)))
        assert "Traceback" not in process.log[logged:]
        assert "template has died" in process.log
        assert "ValueError: [token]" in process.log
        assert TOKEN not in process.log


async def test_sigterm_lets_an_acknowledged_ballot_count_and_closes_the_database(server, tmp_path):
    async with running(server, tmp_path, FORK_SERVER, **FEW_WORKERS) as process:
        channel = Channel(server)
        await channel.launch(BOB)
        [call] = await channel.vote()
        await server.until(lambda: call.acknowledged)
        assert await process.stop(signal.SIGTERM) == 0
        assert not (tmp_path / f"{DATABASE}-wal").exists()
        assert process.query("SELECT json_extract(record, '$.vote.ballots') FROM campaigns") == [(f'{{"{ANN}":1}}',)]
        assert process.complaints == []


async def test_a_second_process_on_the_same_database_and_shards_refuses_to_start(server, tmp_path):
    async with running(server, tmp_path, FORK_SERVER, **FEW_WORKERS):
        settings = Settings(_env_file=None, DISCORD_TOKEN="token", database=tmp_path / DATABASE)
        logins = server.requests.count("GET /users/@me")
        with pytest.raises(CannotHost, match="Another hornet-leader is already running"):
            await host(settings, {}, lambda link: None)
        assert server.requests.count("GET /users/@me") == logins


async def test_two_processes_share_a_database_and_each_keeps_to_its_own_servers(server, tmp_path):
    def shard(number):
        return running(
            server, tmp_path, FORK_SERVER, HORNET_SHARD_COUNT="2", HORNET_SHARD_IDS=str(number), **FEW_WORKERS
        )

    async def launch_and_play(channel):
        await channel.launch(BOB)
        await channel.play(2, ANN, BOB)
        await channel.command("campaign settings", deadline="1h", grace="none")
        await channel.vote(ANN)
        await server.until(lambda: "🗳️" in channel.paper.message.text)

    async with shard(0) as even, shard(1) as odd:
        channels = [Channel(server, number) for number in range(2)]
        playing = asyncio.gather(*map(launch_and_play, channels))
        await server.until(lambda: all(channel.paper for channel in channels))
        await asyncio.to_thread(copy_database, tmp_path / DATABASE, tmp_path / "copy.db")
        await playing
        with closing(sqlite3.connect(tmp_path / "copy.db")) as copy:
            assert copy.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            assert copy.execute("SELECT count(*) FROM campaigns").fetchall() == [(2,)]
        assert sum(request.startswith("PUT") for request in server.requests) == 1

        # With both stopped, each channel comes to be owed a post and to have a deadline behind it.
        assert [await process.stop(signal.SIGTERM) for process in (even, odd)] == [0, 0]
        even.query("UPDATE campaigns SET wake_at = 1, record = json_set(record, '$.vote.timing.deadline', 1)")
        even.query(
            "INSERT INTO outbox (campaign, channel, guild, post) SELECT id, channel, guild, ? FROM campaigns",
            '{"type": "Notice", "text": "Owed"}',
        )
        for process, ours, theirs in ((odd, channels[1], channels[0]), (even, channels[0], channels[1])):
            untouched = [message.text for message in theirs.messages]
            await process.start()
            await ours.vote_number(4)
            assert await process.stop(signal.SIGTERM) == 0
            assert [message.text for message in ours.messages].count("Owed") == 1
            assert [message.text for message in theirs.messages] == untouched
            assert process.complaints == []
