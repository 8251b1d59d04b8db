"""The SQLite file: opening it, upgrading it, and taking turns on its one connection."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from importlib.resources import files
from pathlib import Path
from typing import Any

import aiosqlite

PRAGMAS = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"


class UnusableDatabase(Exception):
    """Its message is one line for the host."""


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
async def open_database(path: Path) -> AsyncIterator[Database]:
    async with AsyncExitStack() as stack:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            # When aiosqlite fails to open a file, its thread can outlive the event loop and print a traceback.
            sqlite3.connect(path).close()
            connection = await stack.enter_async_context(aiosqlite.connect(path, isolation_level=None))
            await connection.executescript(PRAGMAS)
            await _migrate(connection, path)
        except (OSError, sqlite3.Error) as error:
            raise UnusableDatabase(f"Cannot use the database {path}: {error}. Check HORNET_DATABASE.") from error
        yield Database(connection)


def migrations() -> list[str]:
    """The scripts in order. A database's `user_version` counts those that it has had."""
    scripts = sorted((file for file in files("migrations").iterdir() if file.name.endswith(".sql")), key=str)
    return [script.read_text(encoding="utf-8") for script in scripts]


async def _migrate(connection: aiosqlite.Connection, path: Path) -> None:
    scripts = migrations()
    [(version,)] = await connection.execute_fetchall("PRAGMA user_version")
    if version > len(scripts):
        raise UnusableDatabase(f"The database {path} was written by a newer hornet-leader. Upgrade this one.")
    for number, script in enumerate(scripts[version:], version + 1):
        await connection.executescript(f"BEGIN IMMEDIATE; {script}; PRAGMA user_version = {number}; COMMIT;")
    # A read-only file opens without complaint. Better to find out now than at the first ballot.
    await connection.execute(f"PRAGMA user_version = {len(scripts)}")
