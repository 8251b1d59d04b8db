import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.storage.database import open_database
from bot.storage.schema import UnusableDatabase, migrations

COUNT = "SELECT count(*) FROM watches"


async def test_a_new_database_is_migrated_and_durable(tmp_path):
    async with open_database(tmp_path / "new folder" / "a.db") as database:
        settings = [
            (await database.row(f"PRAGMA {name}"))[0] for name in ("journal_mode", "synchronous", "user_version")
        ]
    assert settings == ["wal", 2, len(migrations())]


async def test_a_newer_database_is_refused(tmp_path):
    with closing(sqlite3.connect(tmp_path / "a.db")) as newer:
        newer.execute("PRAGMA user_version = 9999")
    with pytest.raises(UnusableDatabase, match="newer"):
        async with open_database(tmp_path / "a.db"):
            pass


async def test_no_other_task_sees_or_joins_a_transaction_that_fails(tmp_path):
    async with open_database(tmp_path / "a.db") as database:
        with pytest.raises(RuntimeError):
            async with database.transaction() as sql:
                await sql.execute("INSERT INTO watches VALUES ('lost', 0)")
                reader = asyncio.create_task(database.row(COUNT))
                writer = asyncio.create_task(database.write("INSERT INTO watches VALUES ('kept', 0)"))
                await asyncio.sleep(0.01)
                raise RuntimeError
        assert await reader == (0,)
        await writer
        assert await database.rows("SELECT shards FROM watches") == [("kept",)]
