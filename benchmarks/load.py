"""The real process under 20 ballots a second in 200 channels, beside a bare discord.py bot that only answers.

Run it as `python -m benchmarks.load`, on Linux. It exits with 1 if a target is missed.
"""

import argparse
import asyncio
import math
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.rig.traffic import (
    PilotsTraffic,
    Timings,
    Traffic,
    memory_mb,
    mixed_positions,
    percentile,
    processor_seconds,
    verdict,
)
from tests.loopback.channel import ANN
from tests.loopback.payloads import Place
from tests.loopback.process import DATABASE, eventually, running
from tests.loopback.server import loopback
from tests.loopback.stored_campaigns import PILOTS, store_positions

CHANNELS = 200
BALLOTS_A_SECOND = 20
WARM_UP_SECONDS = 4
MAX_TIMES_BARE = 8
NEXT_VOTE_SECONDS = 1
DISCORDS_SECONDS = 3
SLOW_RENDERER = "tests.bot.process.faulty_programs:with_a_slow_renderer"


def spread(sample: list[float]) -> str:
    figures = [f"{1000 * percentile(sample, rank):.1f}" for rank in (50, 95, 100)]
    return "median {} ms, 95th percentile {} ms, slowest {} ms".format(*figures)


async def measure_bare(folder: Path, seconds: float) -> Timings:
    async with loopback(checks_limits=False) as server, running(server, folder, "benchmarks.rig.bare:main"):
        traffic = Traffic(server, [1] * CHANNELS, expects_votes=False)
        await traffic.run(1, BALLOTS_A_SECOND)
        return await traffic.run(seconds, BALLOTS_A_SECOND)


async def measure_bot(folder: Path, seconds: float, pilots: bool) -> tuple[Timings, list[str]]:
    played = mixed_positions(CHANNELS, PILOTS) if pilots else mixed_positions(CHANNELS)
    await store_positions(folder / DATABASE, played)
    async with loopback(checks_limits=False) as server, running(server, folder) as process:
        decisions = [position.campaign.decision for position in played]
        traffic = PilotsTraffic(server, decisions, process) if pilots else Traffic(server, decisions)
        await traffic.show_votes()
        await traffic.run(WARM_UP_SECONDS, BALLOTS_A_SECOND)
        before = processor_seconds(process.pid)
        timings = await traffic.run(seconds, BALLOTS_A_SECOND)
        each = (processor_seconds(process.pid) - before) / len(timings.acknowledged)
        workers = sum(memory_mb(worker) for worker in process.workers())
        print(f"Main process: {1000 * each:.1f} ms of processor a ballot, peak {memory_mb(process.pid):.0f} MB.")
        print(f"Its workers: {workers:.0f} MB in all.")
        # The dice may have ended a campaign, and then there is no next vote.
        ended = process.channels("finished")
        timings.next_vote = {vote: wait for vote, wait in timings.next_vote.items() if vote[0] not in ended}
        return timings, process.complaints


async def measure_slow_renderer(folder: Path) -> float:
    """The slowest acknowledgement while every picture takes 5 s of Python."""
    played = mixed_positions(30)
    await store_positions(folder / DATABASE, played)
    async with loopback(checks_limits=False) as server, running(server, folder, SLOW_RENDERER):
        traffic = Traffic(server, [position.campaign.decision for position in played], expects_votes=False)
        maps = [await server.command(Place.numbered(number), ANN, "mission map") for number in range(len(played))]
        await eventually((folder / "drawing").exists)
        timings = await traffic.run(8, BALLOTS_A_SECOND / 2)
        return max(*timings.acknowledged, *((call.acknowledged or math.inf) - call.sent for call in maps))


async def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=40, choices=range(5, 61), metavar="5..60")
    parser.add_argument("--pilots", action="store_true", help="Everyone flies their own jet.")
    asked = parser.parse_args()
    seconds = asked.seconds
    print(f"{CHANNELS} channels, {BALLOTS_A_SECOND} ballots a second for {seconds} s, with pictures and odds.")
    with TemporaryDirectory() as bare_folder, TemporaryDirectory() as folder:
        # Half before and half after, in case the machine's mood changes.
        bare = await measure_bare(Path(bare_folder), seconds / 2)
        ours, complaints = await measure_bot(Path(folder), seconds, asked.pilots)
        bare += await measure_bare(Path(bare_folder), seconds / 2)
        slowest = await measure_slow_renderer(Path(folder, "slow"))
    times = percentile(ours.acknowledged, 95) / percentile(bare.acknowledged, 95)
    late = sum(wait > NEXT_VOTE_SECONDS for wait in ours.next_vote.values())
    print(f"Acknowledged, bare bot:  {spread(bare.acknowledged)}")
    print(f"Acknowledged, this bot:  {spread(ours.acknowledged)}")
    print(f"Next vote posted:        {spread(list(ours.next_vote.values()))}")
    is_prompt = times <= MAX_TIMES_BARE
    print(f"95th percentile: {times:.1f} times the bare bot's (at most {MAX_TIMES_BARE}): {verdict(is_prompt)}")
    print(f"Next votes later than {NEXT_VOTE_SECONDS} s: {late} of {len(ours.next_vote)}: {verdict(not late)}")
    in_time = slowest <= DISCORDS_SECONDS
    print(f"Slowest acknowledgement with a 5 s renderer: {slowest:.2f} s (at most 3): {verdict(in_time)}")
    print(f"Errors logged: {len(complaints)}", *complaints[:5], sep="\n")
    return 0 if is_prompt and in_time and not late and not complaints else 1


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
