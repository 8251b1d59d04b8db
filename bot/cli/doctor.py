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

from bot.cli.host import fail, host_boxes, no_token, read_settings, stray_settings
from bot.settings import DIRECT_MESSAGES, Settings
from bot.store.backups import copy_database, daily_backups, read_only
from bot.store.database import open_database
from bot.store.schema import UnusableDatabase, migrations, schema_version
from bot.store.shards import Shards
from bot.store.store import Store
from bot.table.box import Box, SealedBox
from bot.table.match import Match
from bot.transfer.upgrading import upgrade_campaign
from rules.core.prose import counted

LEAST_FREE_BYTES = 50 * 2**20
LONGEST_CAUSE = 200


class Finding(NamedTuple):
    good: bool
    text: str


def doctor() -> None:
    """Check the settings, packs and saved campaigns. It changes nothing, and does not contact Discord."""
    settings = read_settings()
    boxes = host_boxes(settings)
    problems = 0
    for finding in _examine(settings, boxes):
        typer.echo(f"{'ok' if finding.good else 'PROBLEM':<8}{finding.text}")
        problems += not finding.good
    if problems:
        fail(f"Found {counted(problems, 'problem')}.")
    typer.echo("All is well. Only Discord can tell whether the token is good.")


def _examine(settings: Settings, boxes: Mapping[str, Box]) -> Iterator[Finding]:
    yield from _settings(settings)
    yield Finding(True, f"Packs: {', '.join(map(str, settings.pack_paths)) or 'none'}.")
    path = settings.database
    try:
        yield from _room_to_write(path)
        if not path.exists():
            yield Finding(True, f"There is no database at {path} yet. The first run makes it.")
            return
        yield from _database(path, boxes)
    except UnusableDatabase as error:
        yield Finding(False, str(error))
    except (OSError, sqlite3.Error) as error:
        yield Finding(False, f"Cannot read the database {path}: {error}.")


def _settings(settings: Settings) -> Iterator[Finding]:
    yield Finding(settings.has_token, "DISCORD_TOKEN is set." if settings.has_token else no_token())
    yield from (Finding(False, stray) for stray in stray_settings())
    servers = ["direct messages" if guild == DIRECT_MESSAGES else str(guild) for guild in sorted(settings.guilds)]
    yield Finding(True, f"Open to: {', '.join(servers) or 'every server, and direct messages'}.")
    if settings.shard_count:
        yield Finding(True, f"Shards: {', '.join(map(str, settings.own_shards))} of {settings.shard_count}.")


def _room_to_write(path: Path) -> Iterator[Finding]:
    folder = next(parent for parent in path.resolve().parents if parent.exists())
    if not (folder.is_dir() and os.access(folder, os.W_OK)) or (path.exists() and not os.access(path, os.W_OK)):
        yield Finding(False, f"This user cannot write to {path} and its folder.")
    needed = LEAST_FREE_BYTES + (path.stat().st_size if path.exists() else 0)
    if shutil.disk_usage(folder).free < needed:
        yield Finding(False, f"The disk of {path} has no room for play and the next backup.")


def _database(path: Path, boxes: Mapping[str, Box]) -> Iterator[Finding]:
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
        yield from asyncio.run(_campaigns(Path(folder, "copy.db"), boxes))


async def _campaigns(path: Path, boxes: Mapping[str, Box]) -> list[Finding]:
    problems = []
    async with open_database(path) as database:
        store = Store(database, Shards())
        outdated = set(await store.archive.outdated({game: box.ruleset.format for game, box in boxes.items()}))
        stored = await store.archive.every_campaign()
        for campaign, channel in stored:
            try:
                if campaign in outdated:
                    await upgrade_campaign(store.archive, boxes, campaign)
                await _load(store, boxes, campaign)
            except Exception as error:
                cause = " ".join(f"{type(error).__name__}: {error}".split())[:LONGEST_CAUSE]
                problems.append(Finding(False, f"Campaign {campaign:x} in channel {channel} will not load. {cause}"))
    loaded = len(stored) - len(problems)
    return [Finding(True, f"Stored campaigns that load: {loaded} of {len(stored)}."), *problems]


async def _load(store: Store, boxes: Mapping[str, Box], campaign: int) -> None:
    stored = await store.campaigns.by_id(campaign)
    assert stored is not None
    stored.parsed()
    content = await store.campaigns.content(stored.content)
    box = boxes[content.ruleset]
    sealed = SealedBox(stored.content, box.ruleset, box.narrator, content.format, content.body)
    Match(sealed, stored.saves).load_every_save()
