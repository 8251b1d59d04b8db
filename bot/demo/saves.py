"""The file in which the demo keeps its campaigns."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path


class CannotClaim(Exception):
    """Its message is one line for the player."""


@contextmanager
def claim(database: Path, fresh: bool) -> Iterator[None]:
    """Keep other demos out of the database, and empty it if `fresh`. The lock ends with the process."""
    with ExitStack() as stack:
        try:
            lock = stack.enter_context(closing(sqlite3.connect(f"{database}-lock", timeout=0)))
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                reason = f"Another demo is using {database}. End that one, or start this one in another folder."
            else:
                reason = f"Cannot keep the demo's campaigns in {database}: {error}. Start it in another folder."
            raise CannotClaim(reason) from error
        if fresh:
            for suffix in ("", "-wal", "-shm"):
                Path(f"{database}{suffix}").unlink(missing_ok=True)
        yield
