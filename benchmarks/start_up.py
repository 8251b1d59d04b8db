"""Start-up, and `hornet-leader campaigns`, against another checkout of the project, run in turn.

Run it as `python -m benchmarks.start_up FOLDER`, on Linux. It exits with 1 if either takes over half as long as there.
A bare discord.py bot is timed too, to show how much of that half is left for this program.
"""

import argparse
import asyncio
import os
import resource
import signal
import subprocess
import sys
import time
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.rig.traffic import processor_seconds, verdict
from benchmarks.rig.tree import seconds_by_niceness
from tests.loopback.channel import ANN, Channel
from tests.loopback.process import PROJECT, THE_BOT, Process, running
from tests.loopback.server import loopback

MAX_SHARE = 0.5
LISTING, CLICK, VOTE = "hornet-leader campaigns", "Start to the first answered click", "Start to the first vote"
TARGETS = (LISTING, CLICK)


def list_campaigns(project: Path) -> dict[str, float]:
    def spent() -> float:
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    command = [sys.executable, "-c", "import bot.cli; bot.cli.main()", "campaigns"]
    began, before = time.perf_counter(), spent()
    with TemporaryDirectory() as folder:
        settings = {**os.environ, "PYTHONPATH": str(project)}
        subprocess.run(command, cwd=folder, env=settings, stdout=subprocess.DEVNULL, check=True)
    return {LISTING: time.perf_counter() - began, f"{LISTING}, processor": spent() - before}


async def start_up(project: Path) -> dict[str, float]:
    """With a new database: a lobby is opened, a second player's Join is shown, and the campaign is launched."""
    with TemporaryDirectory() as folder:
        async with loopback(checks_limits=False) as server:
            process, channel = Process(server, folder, THE_BOT, {}, project), Channel(server)
            began, figures = time.perf_counter(), {}

            def note(moment: str) -> None:
                figures[moment] = time.perf_counter() - began
                workers = sum(seconds_by_niceness(process.pid).values())
                figures[f"{moment}, processor"] = processor_seconds(process.pid) + workers

            try:
                await process.start()
                await channel.command("campaign start", campaign="iran")
                lobby = await server.until(lambda: next((each for each in channel.messages if each.ids("join")), None))
                await channel.click(lobby.ids("join")[0], ANN + 1, lobby)
                await server.until(lambda: "Crew (2)" in lobby.text)
                note(CLICK)
                await channel.click(lobby.ids("launch")[0], ANN, lobby)
                await channel.vote_number(1)
                note(VOTE)
            finally:
                await process.clear_away()
                # Release 1.0.0's workers outlive it while they are importing, and would slow the next sample.
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
    return figures


async def start_bare() -> float:
    """Seconds until a bot that does nothing else has acknowledged a click."""
    with TemporaryDirectory() as folder:
        async with loopback(checks_limits=False) as server:
            began = time.perf_counter()
            async with running(server, folder, "benchmarks.rig.bare:main"):
                call = await Channel(server).click("join")
                return float(await server.until(lambda: call.acknowledged)) - began


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="The other checkout, such as release 1.0.0.")
    parser.add_argument("--runs", type=int, default=5)
    asked = parser.parse_args()
    projects = (PROJECT, asked.folder.resolve())
    samples: dict[str, tuple[list[float], list[float]]] = defaultdict(lambda: ([], []))
    bare = []
    for _ in range(asked.runs):
        bare.append(asyncio.run(start_bare()))
        for place, project in enumerate(projects):
            for name, seconds in (list_campaigns(project) | asyncio.run(start_up(project))).items():
                samples[name][place].append(seconds)
    shares = {name: median(ours) / median(theirs) for name, (ours, theirs) in samples.items()}
    for name, (ours, theirs) in samples.items():
        target = f" (at most {MAX_SHARE}): {verdict(shares[name] <= MAX_SHARE)}" if name in TARGETS else ""
        print(f"{name}: {median(ours):.2f} s against {median(theirs):.2f} s, {shares[name]:.2f}{target}")
    bare_share = median(bare) / median(samples[CLICK][1])
    print(f"A bare discord.py bot, to its first acknowledged click: {median(bare):.2f} s, {bare_share:.2f}")
    return 0 if all(shares[name] <= MAX_SHARE for name in TARGETS) else 1


if __name__ == "__main__":
    sys.exit(main())
