"""The North Atlantic: whether the squadron and the crew's vote matter, and whether the levels are ordered."""

from functools import partial
from statistics import fmean
from typing import Annotated, Any

import typer

from rules.atlantic.cards import NORMAL_LEVEL
from rules.core.decisions import Decision, Orders
from rules.core.referee import Player, Referee
from rules.hornet.ruleset import HORNET, HORNET_STAFF
from rules.hornet.theatres.atlantic.decisions import KIND
from rules.simulation import Policy, Trial, random_policy, staff_policy

CARD = HORNET.built_in_content.north_atlantic


def partly_random(theatre_vote: bool, referee: Referee[Any, Any], seed: str) -> Player:
    """Either the theatre vote or everything else is answered at random, and the staff answers the other."""
    blind = random_policy(referee, seed)

    def answer(decision: Decision) -> Orders:
        return blind(decision) if (decision.kind == KIND) == theatre_vote else referee.staff(decision)

    return answer


COLUMNS: dict[str, tuple[int, Policy]] = {
    **{f"Staff, level {level}": (level, staff_policy) for level in (1, 2, 3, 4)},
    "Missions at random": (NORMAL_LEVEL, partial(partly_random, False)),
    "Theatre votes at random": (NORMAL_LEVEL, partial(partly_random, True)),
}


def cell(war: str, level: int, policy: Policy, runs: int, seed: int) -> str:
    """Wars won on Victory Points, whether or not the commander kept his command, and the mean score."""
    scenario = war if level == NORMAL_LEVEL else f"{war}-level-{level}"
    trial = Trial(HORNET, HORNET_STAFF, HORNET.built_in_content, scenario, policy, watched=False)
    scores = [run.progress.points for run in trial.runs(seed, runs)]
    return f"{fmean(score >= CARD.victory.marginal for score in scores):.0%} ({fmean(scores):+.0f})"


def main(wars: Annotated[list[str] | None, typer.Argument()] = None, runs: int = 200, seed: int = 2027) -> None:
    print("| War |", " | ".join(COLUMNS), "|")
    print("|---|" + "--:|" * len(COLUMNS))
    for war in wars or CARD.wars:
        cells = [cell(war, level, policy, runs, seed) for level, policy in COLUMNS.values()]
        print(f"| {CARD.wars[war].name} |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    typer.run(main)
