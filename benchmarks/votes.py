"""How many votes a ground strike takes at brisk pace, when the crew follows the staff."""

from collections import Counter
from statistics import median

import typer

from benchmarks.positions import votes
from rules.hornet.ruleset import HORNET


def main(campaigns: int = 100) -> None:
    taken: Counter[tuple[int, int]] = Counter()
    strikes = set()
    for number in range(campaigns):
        for game in votes(f"votes {number}"):
            mission = (number, HORNET.missions_flown(game.state))
            taken[mission] += 1
            if not game.state.mission.air_only:
                strikes.add(mission)
    counts = [taken[mission] for mission in strikes]
    print(f"{len(counts)} ground strikes: median {median(counts):g} votes, most {max(counts)}")


if __name__ == "__main__":
    typer.run(main)
