import asyncio
import sqlite3
from contextlib import AsyncExitStack, closing, nullcontext
from datetime import UTC, date, datetime, timedelta

import pytest

from bot.storage import schema
from bot.storage.backups import back_up_daily, backup_folder, daily_backups
from bot.storage.database import open_database
from bot.storage.deadlines import DeadlineStore
from bot.storage.schema import UnusableDatabase, migrate, migrations
from bot.storage.shard_lock import lock_shards
from bot.storage.shards import Shards

SHIPPED = migrations()
ADDS_A_COLUMN = "-- A comment; with a semicolon.\nALTER TABLE watches ADD note TEXT DEFAULT 'a;b';"


def ask(path, query):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(query).fetchall()


@pytest.fixture
def path(tmp_path):
    made = tmp_path / "odd name #1?.db"
    migrate(made)
    ask(made, "INSERT INTO watches VALUES ('kept', 0)")
    return made


def test_a_migration_runs_once_and_after_a_backup(path, monkeypatch):
    migrate(path)
    assert not backup_folder(path).exists()
    monkeypatch.setattr(schema, "migrations", lambda: [*SHIPPED, ADDS_A_COLUMN])
    for _ in range(2):
        migrate(path)
    assert ask(path, "SELECT * FROM watches") == [("kept", 0, "a;b")]
    [backup] = backup_folder(path).iterdir()
    assert ask(backup, "SELECT * FROM watches") == [("kept", 0)]
    assert ask(backup, "PRAGMA user_version") == [(len(SHIPPED),)]


async def test_a_migration_that_fails_leaves_the_database_as_it_was(path, monkeypatch):
    monkeypatch.setattr(schema, "migrations", lambda: [*SHIPPED, ADDS_A_COLUMN, "DELETE FROM watches; SELECT oops;"])
    with pytest.raises(UnusableDatabase, match="oops"):
        async with open_database(path):
            pass
    assert ask(path, "SELECT * FROM watches") == [("kept", 0)]
    assert ask(path, "PRAGMA user_version") == [(len(SHIPPED),)]


def test_no_migration_runs_without_its_backup(path, monkeypatch):
    backup_folder(path).touch()
    monkeypatch.setattr(schema, "migrations", lambda: [*SHIPPED, ADDS_A_COLUMN])
    with pytest.raises(OSError, match="backups"):
        migrate(path)
    assert ask(path, "SELECT * FROM watches") == [("kept", 0)]


def test_another_programs_database_is_left_alone(tmp_path):
    ask(tmp_path / "theirs.db", "CREATE TABLE recipes (name)")
    with pytest.raises(UnusableDatabase, match="other program"):
        migrate(tmp_path / "theirs.db")


async def test_several_may_open_a_new_database_at_once(tmp_path):
    async with AsyncExitStack() as stack:
        opened = await asyncio.gather(*(stack.enter_async_context(open_database(tmp_path / "a.db")) for _ in range(4)))
        assert [await database.row("PRAGMA journal_mode") for database in opened] == [("wal",)] * 4


def test_seven_daily_backups_are_kept_and_nothing_else_is_touched(path):
    backup_folder(path).mkdir()
    (backup_folder(path) / "mine.db").touch()
    (backup_folder(path) / "daily-2029-12-01.db.77.partial").touch()
    for day in (*range(1, 11), 10):
        back_up_daily(path, date(2030, 1, day))
        ask(path, "UPDATE watches SET seen = seen + 1")
    kept = sorted(file.name for file in backup_folder(path).iterdir())
    assert kept == [*(f"daily-2030-01-{day:02}.db" for day in range(4, 11)), "mine.db"]
    assert ask(daily_backups(path)[-1], "SELECT seen FROM watches") == [(9,)]


async def test_an_outage_in_which_the_shards_were_shared_out_anew_is_given_back(tmp_path):
    stopped = datetime(2030, 1, 1, tzinfo=UTC)
    started = stopped + timedelta(hours=5)
    async with open_database(tmp_path / "a.db") as database:
        await DeadlineStore(database, Shards()).mark_seen(stopped)
        for shard in range(2):
            deadlines = DeadlineStore(database, Shards(2, (shard,)))
            await deadlines.resume(started)
            assert await deadlines.outages(0, stopped, started) == [(stopped, started)]


async def test_a_disconnection_is_an_outage_for_that_shards_servers_alone(tmp_path):
    start, lost, now = (datetime(2030, 1, 1, hour, tzinfo=UTC) for hour in (0, 1, 2))
    async with open_database(tmp_path / "a.db") as database:
        even, odd = (DeadlineStore(database, Shards(2, (shard,))) for shard in range(2))
        await odd.set_disconnected([1], 2, lost)
        await even.set_disconnected([], 2, lost)
        assert await even.outages(0 << 22, start, now) == []
        assert await odd.outages(1 << 22, start, now) == [(lost, now)]
        # The process died disconnected, and its successor has another shard count.
        successor = DeadlineStore(database, Shards())
        await successor.set_disconnected([], 1, now)
        assert await successor.outages(1 << 22, start, now + timedelta(days=1)) == [(lost, now)]


async def test_a_connected_process_still_finds_other_shards_outages_and_its_own_next_one(tmp_path):
    start, lost, now = (datetime(2030, 1, 1, hour, tzinfo=UTC) for hour in (0, 1, 2))
    async with open_database(tmp_path / "a.db") as database:
        even, odd = (DeadlineStore(database, Shards(2, (shard,))) for shard in range(2))
        await even.set_disconnected([], 2, start)
        await odd.set_disconnected([1], 2, lost)
        assert await even.outages(0 << 22, start, now) == []
        assert await even.outages(1 << 22, start, now) == [(lost, now)]
        await even.set_disconnected([0], 2, lost)
        assert await even.outages(0 << 22, start, now) == [(lost, now)]


@pytest.mark.parametrize(
    ("first", "second", "may_start"),
    [
        (Shards(), Shards(), False),
        (Shards(4, (0, 1)), Shards(4, (1, 2)), False),
        (Shards(2, (1,)), Shards(), False),
        (Shards(4, (0, 1)), Shards(4, (2, 3)), True),
    ],
)
def test_two_processes_share_a_database_only_if_they_share_no_server(tmp_path, monkeypatch, first, second, may_start):
    monkeypatch.setattr("bot.storage.shard_lock.WAIT_SECONDS", 0)
    refusal = nullcontext() if may_start else pytest.raises(UnusableDatabase, match="already running")
    with lock_shards(tmp_path / "a.db", first), refusal, lock_shards(tmp_path / "a.db", second):
        pass
    with lock_shards(tmp_path / "a.db", second):
        pass
