"""The SQLite file: opening it, and taking turns on its one connection."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from pathlib import Path
from typing import Any

import aiosqlite

from bot.storage.schema import BUSY_SECONDS, UnusableDatabase, migrate

PRAGMAS = "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
TRIES_AT_WAL = 50
WAL_MILLISECONDS = 500
WAL_RESET_FIX = (3, 51, 3)
WAL_RESET_BACKPORTS = ((3, 44, 6), (3, 50, 7))


def wal_reset_warning() -> str | None:
    """For a host whose processes share a database. See https://sqlite.org/wal.html#walresetbug."""
    version = sqlite3.sqlite_version_info
    if version >= WAL_RESET_FIX or any(version[:2] == fix[:2] and version >= fix for fix in WAL_RESET_BACKPORTS):
        return None
    return (
        f"SQLite {'.'.join(map(str, version))} has the WAL-reset bug, which in rare cases damages a database that "
        "several processes write to. Run all the shards in one process, or use a Python with SQLite 3.51.3 or later."
    )


class Database:
    """Reads wait their turn too, or they would see another task's uncommitted writes."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self._turn = asyncio.Lock()

    async def rows(self, query: str, *values: object) -> list[Any]:
        async with self._turn:
            return list(await self._connection.execute_fetchall(query, values))

    async def row(self, query: str, *values: object) -> Any:
        return next(iter(await self.rows(query, *values)), None)

    async def write(self, query: str, *values: object) -> None:
        """One statement, which is a transaction of its own."""
        await self.rows(query, *values)

    async def empty_cache(self) -> None:
        await self.rows("PRAGMA shrink_memory")

    async def empty_wal(self) -> bool:
        """Deleted rows stay in the WAL file until it is emptied. False if another connection was still reading it."""
        async with self.connection() as sql:
            # Every click would wait with it for that reader, which may be a long backup.
            await sql.execute_fetchall(f"PRAGMA busy_timeout = {WAL_MILLISECONDS}")
            try:
                [(is_busy, _, _)] = await sql.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
            finally:
                await sql.execute_fetchall(f"PRAGMA busy_timeout = {1000 * BUSY_SECONDS}")
        return not is_busy

    @asynccontextmanager
    async def connection(self) -> AsyncIterator[aiosqlite.Connection]:
        """For several statements outside a transaction, with none of this process's others between them."""
        async with self._turn:
            yield self._connection

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[aiosqlite.Connection]:
        async with self._turn:
            try:
                await self._connection.execute("BEGIN IMMEDIATE")
                yield self._connection
                await self._connection.commit()
            except BaseException:
                await self._connection.rollback()
                raise


@asynccontextmanager
async def open_database(path: Path, bad_text: str = "replace") -> AsyncIterator[Database]:
    """By default a byte that is not UTF-8 reads as U+FFFD, so that its campaign can still be exported and ended."""
    async with AsyncExitStack() as stack:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            await asyncio.to_thread(migrate, path)
            opening = aiosqlite.connect(path, timeout=BUSY_SECONDS, isolation_level=None)
            connection = await stack.enter_async_context(opening)
            connection.text_factory = partial(str, encoding="utf-8", errors=bad_text)
            await _switch_to_wal(connection)
            await connection.executescript(PRAGMAS)
        except (OSError, sqlite3.Error) as error:
            raise UnusableDatabase(f"Cannot use the database {path}: {error}. Check HORNET_DATABASE.") from error
        yield Database(connection)


async def _switch_to_wal(connection: aiosqlite.Connection) -> None:
    """SQLite does not wait for this lock, which a second process that starts on a new database may hold."""
    for tries_left in reversed(range(TRIES_AT_WAL)):
        try:
            await connection.execute_fetchall("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or not tries_left:
                raise
            await asyncio.sleep(0.1)
