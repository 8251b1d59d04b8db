"""Copies of the database. They are safe to make while the bot writes to it."""

import asyncio
import logging
import os
import sqlite3
from collections.abc import Callable
from contextlib import closing
from datetime import UTC, date, datetime
from pathlib import Path

log = logging.getLogger(__name__)

DAYS_KEPT = 7
FIRST_LOOK_SECONDS = 60
"""Start-up has the disk to itself."""
LOOK_SECONDS = 3600


def read_only(database: Path) -> sqlite3.Connection:
    """Unlike a plain connection, it does not make a file that is not there."""
    return sqlite3.connect(f"{database.resolve().as_uri()}?mode=ro", uri=True, timeout=30)


def copy_database(database: Path, target: Path) -> None:
    """One moment's whole database in one file. `target` is replaced only by a finished copy."""
    target.parent.mkdir(parents=True, exist_ok=True)
    partial = target.with_name(f"{target.name}.{os.getpid()}.partial")
    try:
        with closing(read_only(database)) as source:
            source.execute("VACUUM INTO ?", (str(partial.resolve()),))
        with partial.open("rb+") as copy:
            os.fsync(copy.fileno())
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def backup_folder(database: Path) -> Path:
    return database.with_name(f"{database.stem}-backups")


def back_up_before(database: Path, change: str) -> Path:
    """Kept for good. A second try at the same change on the same day does not replace the first copy."""
    target = backup_folder(database) / f"before-{change}-{datetime.now(UTC).date()}.db"
    if not target.exists():
        copy_database(database, target)
    return target


def daily_backups(database: Path) -> list[Path]:
    """The oldest first."""
    return sorted(backup_folder(database).glob("daily-????-??-??.db"))


def back_up_daily(database: Path, today: date) -> None:
    target = backup_folder(database) / f"daily-{today}.db"
    if target.exists():
        return
    for left_by_a_crash in target.parent.glob("daily-*.partial*"):
        left_by_a_crash.unlink()
    copy_database(database, target)
    for old in daily_backups(database)[:-DAYS_KEPT]:
        old.unlink()
    log.info("Today's backup is %s.", target)


async def keep_daily_backups(database: Path, clock: Callable[[], datetime]) -> None:
    """Until cancelled."""
    await asyncio.sleep(FIRST_LOOK_SECONDS)
    while True:
        try:
            await asyncio.to_thread(back_up_daily, database, clock().date())
        except (OSError, sqlite3.Error) as error:
            log.error("Today's backup could not be made: %s", error)
        await asyncio.sleep(LOOK_SECONDS)
