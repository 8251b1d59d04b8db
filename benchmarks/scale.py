"""The real process with 1,000 stored live campaigns against 100,000, and a click early in a Tour against late.

Run it as `python -m benchmarks.scale`, on Linux. It also runs `history`, needs 8 GB of disk,
and exits with 1 if a target is missed.
"""

import asyncio
import sys
import time
from collections import defaultdict
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory

from benchmarks.history import by_number_finished
from benchmarks.rig.traffic import MAX_GROWTH, compare, memory_mb, mixed_positions, processor_seconds, verdict
from bot.games import built_in_definitions
from tests.loopback.channel import ANN, BOB, CAT, Channel
from tests.loopback.process import DATABASE, Process, running
from tests.loopback.server import loopback
from tests.loopback.stored_campaigns import Position, positions, store_positions

SIZES = (1_000, 100_000)
ORIGINALS = 30
JOURNAL_OF_A_COPY = 40
"""Entries. With whole journals, the larger database would take minutes to make."""
STARTS = 3
SAMPLES = 45
MAX_MB = 200
ACKNOWLEDGED, TALLY, NEXT_VOTE = "click acknowledged", "ballot shown in the tally", "next vote posted"

Figures = defaultdict[str, list[float]]


async def vote_once(process: Process, number: int, figures: Figures) -> None:
    """Three ballots, one at a time, in a channel that the process has not yet been asked about."""
    server, channel = process.server, Channel(process.server, number)
    await channel.command("vote status")
    paper = await channel.vote_number(0)
    await process.owes_nothing()
    began = processor_seconds(process.pid)
    for cast, player in enumerate((ANN, BOB, CAT), 1):
        [call] = await channel.vote(player)
        if player == CAT:
            await server.until(lambda: "✅" in paper.message.text)
            if channel.place.channel in process.channels("finished"):
                return
            posted = (await channel.vote_number(paper.decision + 1)).message.posted
            figures[NEXT_VOTE].append(1000 * (posted - call.sent))
        else:
            await server.until(lambda tally=f"**{cast}** · ": tally in paper.message.text)
            figures[TALLY].append(1000 * (time.perf_counter() - call.sent))
        figures[ACKNOWLEDGED].append(1000 * (call.acknowledged - call.sent))
        await process.owes_nothing()
    figures["main process's processor time a vote"].append(1000 * (processor_seconds(process.pid) - began))


async def start_up_ms(folder: Path) -> float:
    async with loopback(checks_limits=False) as server:
        began = time.perf_counter()
        async with running(server, folder):
            return 1000 * (time.perf_counter() - began)


async def by_number_stored(root: Path) -> list[bool]:
    played, folders = mixed_positions(ORIGINALS), [root / str(size) for size in SIZES]
    for size, folder in zip(SIZES, folders, strict=True):
        await store_positions(folder / DATABASE, played, size - ORIGINALS, JOURNAL_OF_A_COPY)
    small, large = [(folder / DATABASE).stat().st_size / 1e6 for folder in folders]
    print(f"{SIZES[0]:,} stored live campaigns ({small:.0f} MB) against {SIZES[1]:,} ({large:.0f} MB)")
    starts = [[await start_up_ms(folder) for folder in folders] for _ in range(STARTS)]
    results = [compare("start-up", *map(median, zip(*starts, strict=True)), "ms")]
    async with AsyncExitStack() as stack:
        servers = [await stack.enter_async_context(loopback(checks_limits=False)) for _ in SIZES]
        processes = [await stack.enter_async_context(running(*pair)) for pair in zip(servers, folders, strict=True)]
        figures: list[Figures] = [defaultdict(list) for _ in SIZES]
        # In turn, so that both meet the same machine.
        for number in range(ORIGINALS):
            for process, own in zip(processes, figures, strict=True):
                await vote_once(process, number, own)
        results += [compare(name, *(median(own[name]) for own in figures), "ms") for name in figures[0]]
        memory = [memory_mb(process.pid) for process in processes]
        results += [compare("peak memory of the main process", *memory, "MB"), max(memory) < MAX_MB]
        print(f"  under {MAX_MB} MB: {verdict(results[-1])}")
        return [*results, not any(process.complaints for process in processes)]


def early_and_late() -> list[tuple[Position, Position]]:
    """Pairs of the same kind of vote, from the first and the last fifth of the longest thing on offer."""
    listed = [
        (definition, scenario) for definition in built_in_definitions().values() for scenario in definition.scenarios
    ]
    definition, longest = max(listed, key=lambda item: item[1].missions)
    pairs: list[tuple[Position, Position]] = []
    for seed in range(4):
        tour = list(positions(definition, longest.id, seed))[:-2]
        early, late = tour[: len(tour) // 5], tour[-len(tour) // 5 :]
        for position in late:
            twin = next((each for each in early if each.campaign.vote.title == position.campaign.vote.title), None)
            if twin:
                early.remove(twin)
                pairs.append((twin, position))
        if len(pairs) >= SAMPLES:
            break
    lengths = [mean(len(position.journal) for position in side) for side in zip(*pairs, strict=True)]
    print(f"{longest.name}: a journal of {lengths[0]:.0f} entries against {lengths[1]:.0f}")
    return pairs[:SAMPLES]


async def by_length(folder: Path) -> list[bool]:
    played = [position for pair in early_and_late() for position in pair]
    await store_positions(folder / DATABASE, played)
    async with loopback(checks_limits=False) as server, running(server, folder) as process:
        figures: list[Figures] = [defaultdict(list), defaultdict(list)]
        for number in range(len(played)):
            await vote_once(process, number, figures[number % 2])
        results = [compare(name, *(median(own[name]) for own in figures), "ms") for name in figures[0]]
        return [*results, not process.complaints]


async def main() -> int:
    print(f"Medians. Each may grow at most {MAX_GROWTH} times.")
    with TemporaryDirectory() as root:
        results = await by_number_stored(Path(root)) + await by_length(Path(root, "tour"))
        results += await by_number_finished(Path(root, "history"))
    print("All met, and no errors logged." if all(results) else "Something was MISSED, or an error was logged.")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
