"""The file in which the demo keeps its campaigns."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from bot.storage.schema import UnusableDatabase
from bot.storage.shard_lock import lock_shards
from bot.storage.shards import Shards


class CannotClaim(Exception):
    """Its message is one line for the player."""


@contextmanager
def claim(database: Path, fresh: bool) -> Iterator[None]:
    """Keep other demos out of the database, and empty it if `fresh`. The lock ends with the process."""
    with ExitStack() as stack:
        try:
            stack.enter_context(lock_shards(database, Shards()))
        except UnusableDatabase as error:
            cause = error.__cause__
            if isinstance(cause, sqlite3.Error) and cause.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                reason = f"Another demo is using {database}. End that one, or start this one in another folder."
            else:
                reason = f"Cannot keep the demo's campaigns in {database}: {cause}. Start it in another folder."
            raise CannotClaim(reason) from error
        if fresh:
            for suffix in ("", "-wal", "-shm"):
                Path(f"{database}{suffix}").unlink(missing_ok=True)
        yield
