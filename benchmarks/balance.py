"""The balance table: how often the staff and random play win each campaign."""

from statistics import median
from typing import Annotated

import typer

from bot.games import open_boxes
from bot.table.catalogue import listing
from rules.core.ruleset import OfferingKind, Tier
from rules.simulation import Trial, random_policy, staff_policy

BANDS = {
    Tier.INTRODUCTORY: (0.75, 0.95),
    Tier.STANDARD: (0.55, 0.80),
    Tier.ADVANCED: (0.40, 0.65),
    Tier.EXPERT: (0.15, 0.45),
}
MOST_AT_RANDOM = 0.10


def main(campaigns: Annotated[list[str] | None, typer.Argument()] = None, runs: int = 200, seed: int = 2027) -> None:
    """Each row is what `hornet-leader simulate` gives for the same campaign, runs and seed."""
    print("| Campaign | Tier | Missions | Staff wins | Random wins | Aircraft lost | Votes a mission |")
    print("|---|---|--:|--:|--:|--:|--:|")
    for box, offering in listing(open_boxes().values()):
        if offering.id not in campaigns if campaigns else offering.kind is not OfferingKind.CAMPAIGN:
            continue
        staff, blind = (
            list(Trial(box.ruleset, box.content, offering.id, policy, watched=False).runs(seed, runs))
            for policy in (staff_policy, random_policy)
        )
        wins, lucky = (sum(run.progress.won for run in played) / runs for played in (staff, blind))
        least, most = BANDS[offering.tier]
        mark = "" if least <= wins <= most and lucky < MOST_AT_RANDOM else " (out of band)"
        lost = sum(run.progress.aircraft_lost for run in staff) / runs
        votes = median(votes for run in staff for votes in run.votes)
        cells = (
            offering.name,
            offering.tier,
            offering.missions,
            f"{wins:.1%}{mark}",
            f"{lucky:.1%}",
            f"{lost:.1f}",
            f"{votes:g}",
        )
        print("|", " | ".join(map(str, cells)), "|", flush=True)


if __name__ == "__main__":
    typer.run(main)
