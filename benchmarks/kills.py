"""Kills the real process at random moments in play. Nothing may be lost, decided twice or posted twice.

Run it as `python -m benchmarks.kills`, on Unix. It exits with 1 on any fault. Each life is forked from a process that
has the program loaded, unless `--cold` starts it from nothing, which takes several seconds a kill.
"""

import argparse
import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.loopback.kill_trial import Findings, run_kill_trial
from tests.loopback.process import FORK_SERVER, THE_BOT
from tests.loopback.war_kill_trial import run_war_kill_trial

TRIALS = {"campaigns": run_kill_trial, "wars": run_war_kill_trial}


def show_progress(findings: Findings) -> None:
    if findings.kills % 25 == 0:
        print(f"{findings.kills} kills, {len(findings.faults)} faults", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200, choices=range(1, 1001), metavar="1..1000")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--cold", action="store_true")
    parser.add_argument("--only", choices=TRIALS, help="campaigns of one channel, or wars between two")
    asked = parser.parse_args()
    program = THE_BOT if asked.cold else FORK_SERVER
    faults = 0
    for name in [asked.only] if asked.only else TRIALS:
        with TemporaryDirectory() as folder:
            found = asyncio.run(TRIALS[name](Path(folder), asked.kills, asked.seed, program, show_progress))
        show_findings(name, found)
        faults += len(found.faults)
    return 1 if faults else 0


def show_findings(name: str, found: Findings) -> None:
    print(f"{name.capitalize()}: {found.kills} kills, {found.with_posts_owed} of them with posts still owed.")
    print(f"{found.votes} votes decided, {found.reports} reports, {found.repeats_dropped} repeats dropped by nonce.")
    print(f"Faults: {len(found.faults)}: {'MISSED' if found.faults else 'met'}", *found.faults[:20], sep="\n")


if __name__ == "__main__":
    sys.exit(main())
