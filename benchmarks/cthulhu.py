"""How many Cthulhu Conflict missions one core flies a second, the staff deciding everything in whole campaigns."""

import time

import typer

from rules.cthulhu.ruleset import CTHULHU, CTHULHU_STAFF
from rules.simulation import Trial


def main(runs: int = 10) -> None:
    """Days off take time, but are not counted as missions."""
    content = CTHULHU.built_in_content
    for scenario in CTHULHU.scenarios(content):
        trial = Trial(CTHULHU, CTHULHU_STAFF, content, scenario.id, watched=False)
        began, missions = time.process_time(), 0
        for seed in range(runs):
            *_, (game, _) = trial.positions(seed)
            missions += sum(bool(entry.flight) for entry in game.state.log.entries)
        print(f"{scenario.id}: {missions / (time.process_time() - began):.0f} missions a CPU-second, over {missions}")


if __name__ == "__main__":
    typer.run(main)
