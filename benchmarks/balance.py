"""The balance table: how often the staff and random play win each campaign."""

from statistics import median
from typing import Annotated

import typer

from bot.campaigns.catalogue import listing
from bot.games import built_in_definitions
from rules.core.ruleset import ScenarioKind, Tier
from rules.simulation import Trial, random_policy, staff_policy

BANDS = {
    Tier.INTRODUCTORY: (0.75, 0.95),
    Tier.STANDARD: (0.55, 0.80),
    Tier.ADVANCED: (0.40, 0.65),
    Tier.EXPERT: (0.15, 0.45),
}
MAX_AT_RANDOM = 0.10


def main(campaigns: Annotated[list[str] | None, typer.Argument()] = None, runs: int = 200, seed: int = 2027) -> None:
    """Each row is what `hornet-leader simulate` gives for the same campaign, runs and seed."""
    print("| Campaign | Tier | Missions | Staff wins | Random wins | Aircraft lost | Votes a mission |")
    print("|---|---|--:|--:|--:|--:|--:|")
    for definition, scenario in listing(built_in_definitions().values()):
        if scenario.id not in campaigns if campaigns else scenario.kind is not ScenarioKind.CAMPAIGN:
            continue
        if definition.ruleset.sides:
            continue
        staff, blind = (
            list(
                Trial(
                    definition.ruleset, definition.advisor, definition.content, scenario.id, policy, watched=False
                ).runs(seed, runs)
            )
            for policy in (staff_policy, random_policy)
        )
        wins, lucky = (sum(run.progress.won for run in played) / runs for played in (staff, blind))
        least, most = BANDS[scenario.tier]
        mark = "" if least <= wins <= most and lucky < MAX_AT_RANDOM else " (out of band)"
        lost = sum(run.progress.aircraft_lost for run in staff) / runs
        votes = median(votes for run in staff for votes in run.votes)
        cells = (
            scenario.name,
            scenario.tier,
            scenario.missions,
            f"{wins:.1%}{mark}",
            f"{lucky:.1%}",
            f"{lost:.1f}",
            f"{votes:g}",
        )
        print("|", " | ".join(map(str, cells)), "|", flush=True)


if __name__ == "__main__":
    typer.run(main)
