"""`hornet-leader backup`."""

import os
import sqlite3
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.host import fail, read_settings
from bot.settings import at_home
from bot.storage.backups import copy_database

SQLITE_HEADER = b"SQLite format 3\0"


def backup(file: Annotated[str, typer.Argument(metavar="FILE", help="An earlier backup there is replaced.")]) -> None:
    """Copy the database into one file. It is safe while the bot runs."""
    database, target = read_settings().database.absolute(), at_home(file).absolute()
    if not database.is_file():
        fail(f"There is no database at {database}. Run this in the bot's folder, or set HORNET_DATABASE.")
    try:
        if target.is_dir() or file.endswith(("/", os.sep)):
            fail(f"{target} is a folder. Name a file, such as {target / 'backup.db'}.")
        if target.exists():
            _require_replaceable(target, database)
        copy_database(database, target)
    except (OSError, sqlite3.Error) as error:
        fail(f"Cannot back up {database} to {target}: {error}.")
    typer.echo(f"Backed up {database} to {target} ({target.stat().st_size / 2**20:.1f} MiB).")


def _require_replaceable(target: Path, database: Path) -> None:
    if target.samefile(database):
        fail(f"{target} is the database itself. Name another file.")
    with target.open("rb") as earlier:
        if earlier.read(len(SQLITE_HEADER)) not in (SQLITE_HEADER, b""):
            fail(f"{target} is there already, and is not a backup. Name another file.")
