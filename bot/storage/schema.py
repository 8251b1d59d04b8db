"""Bringing a database file up to this release's schema."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from importlib.resources import files
from pathlib import Path

from bot.storage.backups import back_up_before

log = logging.getLogger(__name__)

BUSY_SECONDS = 30
"""How long to wait while another process writes."""


class UnusableDatabase(Exception):
    """Its message is one line for the host."""


def migrations() -> list[str]:
    """The scripts in order. A database's `user_version` counts those that it has had."""
    scripts = sorted((file for file in files("migrations").iterdir() if file.name.endswith(".sql")), key=str)
    return [script.read_text(encoding="utf-8") for script in scripts]


def schema_version(connection: sqlite3.Connection, path: Path) -> int:
    """Refuses a database that this release must not touch."""
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(migrations()):
        raise UnusableDatabase(
            f"The database {path} was written by a newer hornet-leader. Upgrade this one, or restore an older backup."
        )
    if version == 0 and connection.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise UnusableDatabase(f"The database {path} is some other program's. Check HORNET_DATABASE.")
    return version


def migrate(path: Path) -> None:
    """All the scripts that are due, in one transaction, which also keeps a second process from running them too."""
    scripts = migrations()
    with closing(sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None)) as connection:
        connection.execute("BEGIN IMMEDIATE")
        version = schema_version(connection, path)
        if 0 < version < len(scripts):
            log.info("Upgrading the database. A copy is in %s.", back_up_before(path, f"schema-{len(scripts)}"))
        for script in scripts[version:]:
            for statement in _statements(script):
                connection.execute(statement)
        # Even with nothing due: a read-only file opens without complaint, and now is better than at the first ballot.
        connection.execute(f"PRAGMA user_version = {len(scripts)}")
        connection.execute("COMMIT")


def _statements(script: str) -> Iterator[str]:
    """One at a time, because `executescript` would end the transaction."""
    statement = ""
    for piece in script.split(";"):
        statement += f"{piece};"
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
    yield statement
