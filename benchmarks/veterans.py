"""How often the staff wins a campaign with a fresh squadron, and with the veterans of earlier campaigns."""

from functools import partial
from statistics import fmean
from typing import Annotated

import typer

from benchmarks.balance import BANDS
from rules.core.dice import SeededDice
from rules.core.game import Game
from rules.core.standing import AutoplaySettings
from rules.hornet.ruleset import HORNET, HORNET_STAFF
from rules.simulation import on_all_cores

EARLIER = ("libya", "iran", "cuba")
"""A squadron flies these in turn, and is tried after the first and after the last."""
MAX_LIFT = 0.05
"""Veterans may win this much more often than the top of a tier's band."""


def fly(scenario, veterans, seed):
    content = HORNET.built_in_content
    state = HORNET.begin(content, scenario, "", ())
    if veterans:
        HORNET.enlist(state, veterans)
    game = Game(HORNET, HORNET_STAFF, content, state, AutoplaySettings())
    referee = game.referee(SeededDice(seed), watched=False)
    while referee.run_to_vote() is not None:
        referee.answer_vote(referee.staff)
    return game


def wins(scenarios, seed):
    """For each scenario: whether it is won fresh, after one campaign, and after three."""
    squadrons = [[]]
    for earlier in EARLIER:
        squadrons.append(HORNET.veterans(fly(earlier, squadrons[-1], f"{seed} {earlier}").state))
    tried = (squadrons[0], squadrons[1], squadrons[-1])
    return [[fly(scenario, veterans, seed).progress.won for veterans in tried] for scenario in scenarios]


def main(
    campaigns: Annotated[list[str] | None, typer.Argument()] = None,
    runs: int = 200,
    seed: str = "fresh",
    one_core: bool = False,
) -> None:
    scenarios = campaigns or ["central-america", "iran", "syria", "north-korea"]
    run = map if one_core else on_all_cores
    results = list(run(partial(wins, scenarios), [f"{seed}/{number}" for number in range(runs)]))
    listed = {scenario.id: scenario for scenario in HORNET.scenarios(HORNET.built_in_content)}
    print("| Campaign | Tier | Fresh | After one campaign | After three |")
    print("|---|---|--:|--:|--:|")
    for place, key in enumerate(scenarios):
        least, most = BANDS[listed[key].tier]
        rates = [fmean(won) for won in zip(*(result[place] for result in results), strict=True)]
        cells = [f"{rate:.0%}" + " (out of band)" * (not least <= rate <= most + MAX_LIFT) for rate in rates]
        print("|", " | ".join([listed[key].name, listed[key].tier, *cells]), "|")


if __name__ == "__main__":
    typer.run(main)
