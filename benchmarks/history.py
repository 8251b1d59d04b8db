"""The real process with 1,000 finished campaigns in one server against 10,000, and what each takes on disk.

`python -m benchmarks.scale` runs it too. Alone, it is `python -m benchmarks.history`.
"""

import asyncio
import sqlite3
import sys
import time
from collections import defaultdict
from contextlib import AsyncExitStack, closing
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.rig.traffic import compare, verdict
from bot.campaigns.transaction import CampaignTransaction
from bot.games import built_in_definitions
from bot.services.campaigns import CampaignService
from bot.storage.database import open_database
from bot.storage.shards import Shards
from bot.storage.stores import Stores
from rules.core.dice import SeededDice
from rules.core.ruleset import ScenarioKind
from tests.loopback.channel import Channel
from tests.loopback.payloads import Place
from tests.loopback.process import DATABASE, running
from tests.loopback.server import loopback
from tests.loopback.stored_campaigns import PILOTS, VOTING, positions

SIZES = (1_000, 10_000)
SAMPLES = 30
MAX_KIB = 60
PLACE = Place.numbered(0)
COMMANDS = ("campaign history", "campaign list", "crew record")
BUTTONS = {
    "older history": "history:0:500",
    "roll of honour": "honours:0",
    "best results": "best:0:0",
    "wall": "wall:0:0",
}


async def store_originals(path: Path) -> int:
    """Every campaign and Tour of the squadron's, once, by the same three players. Every other one has pilots."""
    definitions = built_in_definitions()
    listed = [
        (definition, scenario)
        for definition in definitions.values()
        for scenario in definition.scenarios
        if scenario.kind in (ScenarioKind.CAMPAIGN, ScenarioKind.TOUR) and not definition.ruleset.sides
    ]
    async with open_database(path) as database:
        campaigns = CampaignService(Stores(database, Shards()), definitions, lambda: SeededDice(0), datetime.now)
        for number, (definition, scenario) in enumerate(listed, 1):
            *_, last = positions(definition, scenario.id, number, PILOTS if number % 2 else VOTING)
            campaign = replace(last.campaign, id=number, channel=PLACE.channel, guild=PLACE.guild)
            last.saved_game.changed = True
            await campaigns._add(
                CampaignTransaction(campaign, last.saved_game, SeededDice(0), datetime.now(UTC), list(last.journal))
            )
    return len(listed)


def copy_up_to(source: Path, target: Path, originals: int, size: int) -> None:
    """Every row of each original, under a new id."""
    target.parent.mkdir()
    with closing(sqlite3.connect(source)) as database:
        database.execute("VACUUM INTO ?", (str(target),))
    changed = {"id": ":id", "campaign": ":id", "record": "json_set(record, '$.id', :id)"}
    changed["summary"] = "json_set(summary, '$.campaign', :id)"
    with closing(sqlite3.connect(target)) as database, database:
        database.execute("PRAGMA synchronous = OFF")
        for table in ("campaigns", "matches", "packed_journals", "summaries", "credits", "people"):
            columns = [changed.get(name, name) for _, name, *_ in database.execute(f"PRAGMA table_info({table})")]
            key = "id" if table == "campaigns" else "campaign"
            database.executemany(
                f"INSERT INTO {table} SELECT {', '.join(columns)} FROM {table} WHERE {key} = :of",
                [{"id": number + 1, "of": number % originals + 1} for number in range(originals, size)],
            )


async def ask_everything(channel: Channel, figures: defaultdict[str, list[float]]) -> None:
    for name in (*COMMANDS, *BUTTONS):
        began = time.perf_counter()
        reply = await (
            channel.command(name) if name in COMMANDS else channel.answer(await channel.click(BUTTONS[name]))
        )
        figures[name].append(1000 * (time.perf_counter() - began))
        assert reply.text.startswith("###"), reply.text


async def by_number_finished(root: Path) -> list[bool]:
    originals, folders = await store_originals(root / DATABASE), [root / str(size) for size in SIZES]
    for size, folder in zip(SIZES, folders, strict=True):
        copy_up_to(root / DATABASE, folder / DATABASE, originals, size)
    kib = (folders[-1] / DATABASE).stat().st_size / SIZES[-1] / 1024
    print(f"{SIZES[0]:,} finished campaigns in one server against {SIZES[1]:,}, copies of {originals}")
    print(f"  {kib:.1f} KiB a campaign, with its indexes and records: {verdict(kib <= MAX_KIB)}")
    async with AsyncExitStack() as stack:
        servers = [await stack.enter_async_context(loopback(checks_limits=False)) for _ in SIZES]
        processes = [await stack.enter_async_context(running(*pair)) for pair in zip(servers, folders, strict=True)]
        figures = [defaultdict(list) for _ in SIZES]
        for _ in range(SAMPLES):
            for server, own in zip(servers, figures, strict=True):
                await ask_everything(Channel(server), own)
        results = [compare(name, *(median(own[name]) for own in figures), "ms") for name in figures[0]]
        return [kib <= MAX_KIB, *results, not any(process.complaints for process in processes)]


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        sys.exit(not all(asyncio.run(by_number_finished(Path(folder)))))
