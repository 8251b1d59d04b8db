"""What a costly upload does to the real process's memory, and to the votes of another channel.

Run it as `python -m benchmarks.uploads`, on Linux. It exits with 1 if a target is missed.
"""

import argparse
import asyncio
import gzip
import json
import sys
import time
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.rig.traffic import verdict
from benchmarks.rig.tree import watching_memory
from bot.games import built_in_definitions
from bot.services.transfer.reading import MAX_BYTES, MAX_JOURNAL_CHARACTERS
from rules.core import packs
from tests.bot.services.transfer.files import export_of
from tests.loopback.channel import ANN, Channel
from tests.loopback.process import Process, running
from tests.loopback.server import loopback
from tests.loopback.stored_campaigns import positions

MAX_MB = 400
MAX_DELAY_SECONDS = 1
PAUSE_SECONDS = 0.1


def filled(opening: bytes, filler: bytes, closing: bytes, size: int = MAX_BYTES) -> bytes:
    return opening + filler * ((size - 100) // len(filler)) + closing


def files() -> Iterator[tuple[str, str, bytes]]:
    """Each one's description, name and bytes."""
    *_, position = islice(positions(built_in_definitions()["hornet"], "iran"), 8)
    document = json.loads(export_of(position))
    yield "20 MB of empty objects", "a.json", filled(b'{"format":1,"x":[', b"{},", b"{}]}")
    yield "The same, one level down", "a.json", filled(b'{"format":1,"x":{"y":[', b"{},", b"{}]}}")
    yield "500 MB of spaces, gzipped", "a.json.gz", gzip.compress(b" " * 10**7) * 50
    yield "A save of 500,000 mistakes", "a.json", _file(document, saves=[{"mission_ends": ["x"] * 500_000}])
    yield "A real save, 50 times", "a.json", _file(document, saves=document["saves"][-1:] * 50)
    yield "A real journal, repeated up to the limit", "a.json.gz", gzip.compress(_lengthened(document), 1)
    yield "A pack of one dotted key", "a.toml", filled(b"", b"a.", b"a = 1", packs.MAX_BYTES)


def _file(document: dict, **changes: object) -> bytes:
    return json.dumps(document | changes, separators=(",", ":")).encode()


def _lengthened(document: dict) -> bytes:
    """Its first mission, flown over and over."""
    save = document["saves"][-1]
    end = save["mission_ends"][0]
    first = document["journal"][:end]
    times = min(int(0.97 * MAX_JOURNAL_CHARACTERS) // len(_file({"journal": first})), 90_000 // end)
    added = times * end
    moved = {name: save[name] + added for name in ("journal_length", "report_start")}
    ends = [*range(end, added + 1, end), *(each + added for each in save["mission_ends"])]
    return _file(
        document,
        journal=first * times + document["journal"],
        saves=[save | moved | {"mission_ends": ends}],
        campaign=document["campaign"] | {"journal_length": len(document["journal"]) + added},
    )


async def repost_vote(channel: Channel) -> float:
    """The seconds until `/vote status` has posted it."""
    before = channel.paper.message.id
    call = await channel.server.command(channel.place, ANN, "vote status")
    await channel.server.until(lambda: channel.paper and channel.paper.message.id != before)
    return channel.paper.message.posted - call.sent


async def upload(process: Process, bystander: Channel, number: int, name: str, data: bytes) -> tuple[bool, str]:
    server, channel = process.server, Channel(process.server, number)
    command, option = ("campaign start", "pack") if name.endswith(".toml") else ("campaign import", "file")
    waits = []
    with watching_memory(process.pid, every=0.05) as peak:
        call = await server.command(channel.place, ANN, command, {option: server.attachment(name, data)})
        while not call.replies:
            waits.append(await repost_vote(bystander))
            await asyncio.sleep(PAUSE_SECONDS)
        seconds = time.perf_counter() - call.sent
        await process.owes_nothing()
    met = peak.mb <= MAX_MB and max(waits) <= MAX_DELAY_SECONDS
    figures = f"{peak}, another channel's slowest post {max(waits):.2f} s, answered in {seconds:.1f} s"
    return met, f"{figures}: {verdict(met)}\n    {' '.join(call.replies[0].text.split())[:160]}"


async def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--file", type=Path, action="append", default=[], help="An export to upload as well.")
    more = [(path.name, path.name, path.read_bytes()) for path in parser.parse_args().file]
    print(f"At most {MAX_MB} MB (PSS) for the bot and its workers, and {MAX_DELAY_SECONDS} s for another channel.")
    results, numbers = [], count(1)
    with TemporaryDirectory() as folder:
        async with loopback(checks_limits=False) as server, running(server, folder) as process:
            bystander = Channel(server)
            await bystander.launch()
            for description, name, data in (*files(), *more):
                met, told = await upload(process, bystander, next(numbers), name, data)
                print(f"{description}: {told}", flush=True)
                results.append(met)
            print(f"Errors logged: {len(process.complaints)}", *process.complaints[:5], sep="\n")
            return 0 if all(results) and not process.complaints else 1


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
