"""The staff's final Victory Points in each Cthulhu Conflict campaign, and how many of them win.

The staff never looks at the grades, so after moving one the same saved scores give the new win rate.
"""

import json
from pathlib import Path
from statistics import fmean, stdev
from typing import Annotated

import typer

from benchmarks.balance import BANDS
from rules.cthulhu.ruleset import CTHULHU, CTHULHU_STAFF, editions
from rules.simulation import Trial

CONTENT = CTHULHU.built_in_content


def final_score(scenario, seed):
    """None if the Overlords ended the campaign."""
    *_, (game, _) = Trial(CTHULHU, CTHULHU_STAFF, CONTENT, scenario, watched=False).positions(seed)
    return None if game.state.log.overrun else game.state.log.points


def main(
    saved: Annotated[Path, typer.Argument(help="A JSON file of scores. Only the runs that it lacks are played.")],
    runs: int = 100,
    seed: int = 2027,
) -> None:
    """The runs are those of `hornet-leader simulate` with the same seed."""
    all_scores = json.loads(saved.read_text()) if saved.exists() else {}
    for scenario, (key, length) in editions(CONTENT).items():
        scores = all_scores.setdefault(f"{scenario} {seed}", [])
        scores += [final_score(scenario, f"{seed}/{number}") for number in range(len(scores), runs)]
        saved.write_text(json.dumps(all_scores))
        card = CONTENT.campaigns[key]
        points = [score for score in scores[:runs] if score is not None]
        *_, good, _ = card.lengths[length].grades
        wins = {needed: sum(score >= needed for score in points) / runs for needed in range(good - 1, good + 2)}
        least, most = BANDS[card.tier]
        mark = "" if least <= wins[good] <= most else " (out of band)"
        print(
            f"{scenario}: wins {wins[good]:.0%}{mark} with Good at {good}, {wins[good - 1]:.0%} at one less and "
            f"{wins[good + 1]:.0%} at one more; {fmean(points):.1f} ± {stdev(points):.1f} VP; "
            f"{runs - len(points)} overrun",
            flush=True,
        )


if __name__ == "__main__":
    typer.run(main)
