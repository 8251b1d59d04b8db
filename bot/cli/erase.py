"""`hornet-leader erase`."""

import asyncio
import math
import sqlite3
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.host import fail, read_settings
from bot.games import built_in_definitions
from bot.services.campaigns import CampaignService
from bot.services.privacy.retention import Retention
from bot.services.privacy.service import PrivacyService
from bot.services.transfer.upgrading import upgrade_campaigns
from bot.storage.backups import backup_folder
from bot.storage.database import open_database, wal_reset_warning
from bot.storage.schema import UnusableDatabase
from bot.storage.shards import Shards
from bot.storage.stores import Stores
from rules.core.dice import SystemDice
from rules.core.prose import counted

MAX_ID = 2**63 - 2


def erase(
    server: Annotated[
        int | None, typer.Option(metavar="ID", min=1, max=MAX_ID, help="All its campaigns and records.")
    ] = None,
    user: Annotated[int | None, typer.Option(metavar="ID", min=1, max=MAX_ID, help="As /crew forget does.")] = None,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
) -> None:
    """Erase a server or a user from the database. The bot may be running, unless this warns of your SQLite."""
    if (server is None) == (user is None):
        fail("Give either --server or --user, with an id. Discord's Developer Mode shows Copy ID on a right click.")
    database = read_settings().database
    if not database.is_file():
        fail(f"There is no database at {database.absolute()}. Run this in the bot's folder, or set HORNET_DATABASE.")
    whom = f"server {server}" if server else f"user {user}"
    if wal_reset_warning():
        typer.echo("This SQLite has the WAL-reset bug, so it is safest to stop the bot before erasing.", err=True)
    if not yes:
        typer.confirm(f"Erase {whom} from {database.absolute()}? This cannot be undone.", abort=True)
    try:
        erased, problems = asyncio.run(_erase(database, server, user))
    except (UnusableDatabase, sqlite3.Error) as error:
        fail(f"Cannot erase {whom}: {error}")
    if erased:
        done = f"Erased {whom}: {counted(erased, 'campaign')} {'deleted' if server else 'rewritten'}."
        typer.echo(f"{done} The backups in {backup_folder(database).absolute()} still hold what they held.")
    elif not problems:
        typer.echo(f"Nothing is stored of {whom}.")
    if problems:
        fail("\n".join(problems))


async def _erase(path: Path, server: int | None, user: int | None) -> tuple[int, list[str]]:
    """How many campaigns were erased, and what is left to do."""
    async with open_database(path) as database:
        definitions, stores = built_in_definitions(), Stores(database, Shards())
        # If the bot is stopped, its votes must not lose the time since.
        now = await stores.deadlines.last_seen() or datetime.now(UTC)
        privacy = PrivacyService(CampaignService(stores, definitions, SystemDice, lambda: now), Retention())
        problems = []
        if server:
            erased = await privacy.erase_server(server)
        else:
            await upgrade_campaigns(stores.archive, definitions, path)
            erased, failed = await privacy.forget(user or 0)
            problems = [f"Campaign {campaign:x} could not be changed. `doctor` says why." for campaign in failed]
        if not await stores.privacy.scrub(math.inf):
            problems.append("Another process is reading the database, so the WAL file is not emptied. Run this again.")
        return erased, problems
