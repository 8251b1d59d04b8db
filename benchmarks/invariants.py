"""The tests' invariants of random play, over many more missions."""

from itertools import count, islice

import typer

from benchmarks.positions import CONTENT
from rules.hornet.ruleset import HORNET
from rules.simulation import on_all_cores
from tests.rules.invariants import play_checked

BATCH = 160


def missions_of(seed: int) -> int:
    campaigns = sorted(CONTENT.campaigns)
    game = play_checked(HORNET, campaigns[seed % len(campaigns)], seed)
    flown: int = game.progress.missions_flown
    return flown


def main(missions: int = 10_000) -> None:
    seeds, flown = count(), 0
    while flown < missions:
        flown += sum(on_all_cores(missions_of, list(islice(seeds, BATCH))))
    print(f"{flown} missions in {next(seeds)} campaigns held every invariant")


if __name__ == "__main__":
    typer.run(main)
