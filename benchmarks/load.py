"""The real process under 20 ballots a second in 200 channels, beside a bare discord.py bot that only answers.

Run it as `python -m benchmarks.load`, on Linux. It exits with 1 if a target is missed.
"""

import argparse
import asyncio
import math
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.rig.traffic import (
    PilotsTraffic,
    Timings,
    Traffic,
    mixed_positions,
    percentile,
    processor_seconds,
    verdict,
)
from benchmarks.rig.tree import Peak, seconds_by_niceness, sizes_mb, watching_memory
from bot.hosting import WORKERS_NICENESS
from tests.loopback.channel import ANN
from tests.loopback.payloads import Place
from tests.loopback.process import DATABASE, Process, eventually, running
from tests.loopback.server import loopback
from tests.loopback.stored_campaigns import PILOTS, store_positions

CHANNELS = 200
BALLOTS_A_SECOND = 20
WARM_UP_SECONDS = 4
MAX_TIMES_BARE = 3
NEXT_VOTE_SECONDS = 1
DISCORDS_SECONDS = 3
MAX_MB = 250
MAX_IDLE_MB = 130
SETTLING_SECONDS = 400
SLOW_RENDERER = "tests.bot.process.faulty_programs:with_a_slow_renderer"


def spread(sample: list[float]) -> str:
    figures = [f"{1000 * percentile(sample, rank):.1f}" for rank in (50, 95, 100)]
    return "median {} ms, 95th percentile {} ms, slowest {} ms".format(*figures)


async def measure_bare(folder: Path, seconds: float) -> Timings:
    async with loopback(checks_limits=False) as server, running(server, folder, "benchmarks.rig.bare:main"):
        traffic = Traffic(server, [1] * CHANNELS, expects_votes=False)
        await traffic.run(1, BALLOTS_A_SECOND)
        return await traffic.run(seconds, BALLOTS_A_SECOND)


async def measure_bot(folder: Path, seconds: float, pilots: bool) -> tuple[Timings, bool, list[str]]:
    """The timings, whether its memory met the targets, and the errors that it logged."""
    played = mixed_positions(CHANNELS, PILOTS) if pilots else mixed_positions(CHANNELS)
    await store_positions(folder / DATABASE, played)
    async with loopback(checks_limits=False) as server, running(server, folder) as process:
        decisions = [position.campaign.decision for position in played]
        traffic = PilotsTraffic(server, decisions, process) if pilots else Traffic(server, decisions)
        with watching_memory(process.pid, every=1) as peak:
            await traffic.show_votes()
            await traffic.run(WARM_UP_SECONDS, BALLOTS_A_SECOND)
            before, workers_before = processor_seconds(process.pid), seconds_by_niceness(process.pid)
            timings = await traffic.run(seconds, BALLOTS_A_SECOND)
        each = (processor_seconds(process.pid) - before) / len(timings.acknowledged)
        workers = (seconds_by_niceness(process.pid) - workers_before)[WORKERS_NICENESS] / len(timings.next_vote)
        print(f"Processor: {1000 * each:.1f} ms a ballot in the main process.")
        print(f"Processor: {1000 * workers:.0f} ms a closed vote in the rules and drawing workers.")
        print(f"Memory of all its processes (PSS): peak {peak} (at most {MAX_MB}): {verdict(peak.mb <= MAX_MB)}")
        # The dice may have ended a campaign, and then there is no next vote.
        ended = process.channels("finished")
        timings.next_vote = {vote: wait for vote, wait in timings.next_vote.items() if vote[0] not in ended}
        for channel, decision in [vote for vote, wait in timings.next_vote.items() if wait == math.inf][:5]:
            stands_at = "SELECT json_extract(record, '$.decision'), json_extract(record, '$.vote.ballots')"
            [(reached, ballots)] = process.query(f"{stands_at} FROM campaigns WHERE channel = ?", channel)
            print(f"Vote {decision} did not come in channel {channel}, which is at {reached} with ballots {ballots}.")
        is_light = await stays_light_when_idle(process) and peak.mb <= MAX_MB
        return timings, is_light, process.complaints


async def stays_light_when_idle(process: Process) -> bool:
    """Once the odds are done and the workers have gone, which leaves their template."""
    with suppress(TimeoutError):
        async with asyncio.timeout(SETTLING_SECONDS):
            while len(process.workers()) > 1:  # noqa: ASYNC110
                await asyncio.sleep(1)
    idle = Peak(sizes_mb(process.pid))
    print(f"Memory when idle afterwards: {idle} (at most {MAX_IDLE_MB}): {verdict(idle.mb <= MAX_IDLE_MB)}")
    return idle.mb <= MAX_IDLE_MB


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
        ours, is_light, complaints = await measure_bot(Path(folder), seconds, asked.pilots)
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
    return 0 if is_prompt and is_light and in_time and not late and not complaints else 1


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
