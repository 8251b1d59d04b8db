"""`hornet-leader doctor`. It changes nothing, and never contacts Discord."""

import asyncio
import os
import shutil
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import typer

from bot.campaigns.definition import GameDefinition
from bot.cli.env_file import slips
from bot.cli.games import host_boxes
from bot.cli.host import fail, no_token, read_settings
from bot.services.soundness import check_campaign
from bot.services.transfer.upgrading import upgrade_campaign
from bot.settings import Settings
from bot.storage.backups import copy_database, daily_backups, read_only
from bot.storage.database import open_database, wal_reset_warning
from bot.storage.schema import UnusableDatabase, migrations, schema_version
from bot.storage.shards import Shards
from bot.storage.stores import Stores
from rules.core.prose import counted

MIN_FREE_BYTES = 50 * 2**20
MAX_CAUSE_LENGTH = 200


class Finding(NamedTuple):
    good: bool
    text: str


def doctor() -> None:
    """Check the settings, packs and saved campaigns. It changes nothing, and does not contact Discord."""
    settings = read_settings()
    definitions = host_boxes(settings)
    problems = 0
    for finding in _examine(settings, definitions):
        typer.echo(f"{'ok' if finding.good else 'PROBLEM':<8}{finding.text}")
        problems += not finding.good
    if problems:
        fail(f"Found {counted(problems, 'problem')}.")
    typer.echo("All is well. Only Discord can tell whether the token is good.")


def _examine(settings: Settings, definitions: Mapping[str, GameDefinition]) -> Iterator[Finding]:
    yield from _settings(settings)
    yield Finding(True, f"Packs: {', '.join(str(pack.absolute()) for pack in settings.pack_paths) or 'none'}.")
    path = settings.database.absolute()
    try:
        yield from _room_to_write(path)
        if not path.exists():
            yield Finding(True, f"There is no database at {path} yet. The first run makes a new one.")
            return
        yield from _database(path, definitions)
    except UnusableDatabase as error:
        yield Finding(False, str(error))
    except (OSError, sqlite3.Error) as error:
        yield Finding(False, f"Cannot read the database {path}: {error}.")


def _settings(settings: Settings) -> Iterator[Finding]:
    yield Finding(settings.has_token, "DISCORD_TOKEN is set." if settings.has_token else no_token())
    yield from (Finding(False, slip.text) for slip in slips())
    yield Finding(True, f"Open to: {settings.open_to}.")
    if settings.shard_count:
        yield Finding(True, f"Shards: {', '.join(map(str, settings.own_shards))} of {settings.shard_count}.")
    if settings.shares_database and (warning := wal_reset_warning()):
        yield Finding(False, warning)


def _room_to_write(path: Path) -> Iterator[Finding]:
    folder = next(parent for parent in path.resolve().parents if parent.exists())
    if not (folder.is_dir() and os.access(folder, os.W_OK)) or (path.exists() and not os.access(path, os.W_OK)):
        yield Finding(False, f"This user cannot write to {path} and its folder.")
    needed = MIN_FREE_BYTES + (path.stat().st_size if path.exists() else 0)
    if shutil.disk_usage(folder).free < needed:
        yield Finding(False, f"The disk of {path} has no room for play and the next backup.")


def _database(path: Path, definitions: Mapping[str, GameDefinition]) -> Iterator[Finding]:
    with closing(read_only(path)) as connection:
        version = schema_version(connection, path)
        [(verdict,)] = connection.execute("PRAGMA integrity_check(1)").fetchall()
    if verdict != "ok":
        raise UnusableDatabase(f"The database {path} is damaged, so restore a backup: {' '.join(verdict.split())}")
    due = "" if version == len(migrations()) else " The next run upgrades it."
    yield Finding(True, f"The database {path} is sound.{due}")
    backups = daily_backups(path)
    yield Finding(True, f"Latest daily backup: {backups[-1] if backups else 'none yet'}.")
    # A copy, so that any upgrade can be tried as well.
    with TemporaryDirectory(prefix="hornet-leader-") as folder:
        copy_database(path, Path(folder, "copy.db"))
        yield from asyncio.run(_campaigns(Path(folder, "copy.db"), definitions))


async def _campaigns(path: Path, definitions: Mapping[str, GameDefinition]) -> list[Finding]:
    problems = []
    async with open_database(path, bad_text="strict") as database:
        stores = Stores(database, Shards())
        outdated = set(
            await stores.archive.outdated({game: definition.ruleset.format for game, definition in definitions.items()})
        )
        stored = await stores.archive.every_campaign()
        for campaign, channel in stored:
            try:
                if campaign in outdated:
                    await upgrade_campaign(stores.archive, definitions, campaign)
                await check_campaign(stores, definitions, campaign)
            except Exception as error:
                cause = " ".join(f"{type(error).__name__}: {error}".split())[:MAX_CAUSE_LENGTH]
                problems.append(Finding(False, f"Campaign {campaign:x} in channel {channel} will not load. {cause}"))
    loaded = len(stored) - len(problems)
    return [Finding(True, f"Stored campaigns that load: {loaded} of {len(stored)}."), *problems]
