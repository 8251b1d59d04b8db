"""Keeps a second process from serving the same shards out of the same database."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from bot.storage.schema import UnusableDatabase
from bot.storage.shards import Shards

WAIT_SECONDS = 1
"""Long enough for another process that is starting to finish its own look at a lock."""


@contextmanager
def lock_shards(database: Path, shards: Shards) -> Iterator[None]:
    """Holds an empty file for each shard. The system releases them when the process ends, however it ends."""
    database = database.resolve()
    folder = database.with_name(f"{database.name}-locks")
    with ExitStack() as held:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            for shard in shards.ids:
                held.enter_context(_lock(folder / f"{shard}-of-{shards.count}"))
            # Shards of another count share servers with these.
            for other in folder.glob("*-of-*[0-9]"):
                if not other.name.endswith(f"-of-{shards.count}"):
                    with _lock(other):
                        pass
        except (OSError, sqlite3.Error) as error:
            raise UnusableDatabase(_explanation(database, error)) from error
        yield


@contextmanager
def _lock(file: Path) -> Iterator[None]:
    """SQLite's own file lock, which works alike on every system."""
    with closing(sqlite3.connect(file, timeout=WAIT_SECONDS, isolation_level=None)) as connection:
        connection.execute("PRAGMA journal_mode = OFF")
        connection.execute("BEGIN EXCLUSIVE")
        yield


def _explanation(database: Path, error: OSError | sqlite3.Error) -> str:
    if isinstance(error, sqlite3.Error) and error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
        return (
            f"Another hornet-leader is already running on the database {database}. Stop it first. "
            "Processes may share a database only with the same HORNET_SHARD_COUNT and different HORNET_SHARD_IDS."
        )
    return f"Cannot use the database {database}: {error}. Check HORNET_DATABASE."
