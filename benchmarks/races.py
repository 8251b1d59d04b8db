"""Both sides of wars of Atlantic Command close their votes at the same instants. Each must be decided and told once.

Run it as `python -m benchmarks.races`, on Unix. It exits with 1 on any fault. `tests/bot/process/test_races.py` has
the races of one channel, and those with a clock.
"""

import argparse
import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.rig.traffic import verdict
from tests.loopback.war_race_trial import run_war_race_trial


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--races", type=int, default=100, choices=range(1, 1001), metavar="1..1000")
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    with TemporaryDirectory() as folder:
        trial = asyncio.run(run_war_race_trial(Path(folder), asked.races, asked.seed))
    found = trial.findings
    print(f"{trial.races} races in {len(trial.journals)} wars, {trial.races_of_both_sides} with both sides voting.")
    print(f"{found.votes} votes decided, {found.reports} reports.")
    print(f"Faults: {len(found.faults)}: {verdict(not found.faults)}", *found.faults[:20], sep="\n")
    return 1 if found.faults else 0


if __name__ == "__main__":
    sys.exit(main())
