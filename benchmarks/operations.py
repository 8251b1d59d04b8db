"""The operations: their win bands, and whether the order of the objectives is a real choice."""

from collections.abc import Iterator
from dataclasses import dataclass
from statistics import fmean
from typing import Annotated, Any

import typer

from benchmarks.balance import BANDS, MAX_AT_RANDOM
from rules.core.decisions import Decision, Orders
from rules.core.referee import Player, Referee
from rules.core.ruleset import Progress
from rules.hornet.maps.orders import StrikeSite
from rules.hornet.ruleset import HORNET, HORNET_STAFF
from rules.hornet.theatres.operations.situation import Situation
from rules.hornet.theatres.operations.supplier import KIND
from rules.simulation import Policy, Trial, random_policy, staff_policy

NEAR_THE_BEST = 0.10
MIN_NEAR_THE_BEST = 3
BAD = 0.20

ROUTES = {
    "operation-lamplighter": (
        "boats column mast",
        "column boats radar",
        "boats column airfield",
        "boats radar mast",
        "column boats airfield",
        "radar column quarry",
    ),
    "operation-saltgrass": (
        "guns bridge airfield depot signals train",
        "bridge guns depot signals airfield train",
        "guns bridge radar signals airfield train",
        "guns bridge airfield patrol depot ring",
        "bridge guns patrol radar airfield ring",
        "radar depot signals airfield bridge ring",
    ),
    "operation-cold-harbour": (
        "pass train boats battery dam headquarters sweep dock",
        "boats train freighter battery dam headquarters sweep dock",
        "boats pass train battery dam headquarters sweep dock",
        "radar train battery dam headquarters boats sweep dock",
        "boats pass train freighter battery headquarters sweep submarine",
        "airfield dam sweep headquarters freighter boats pass submarine",
    ),
}
"""Orders of objectives. The last of each operation is meant to be a bad one."""


@dataclass(frozen=True)
class Route:
    """A policy that flies the first objective on its list that is open. The staff decides everything else."""

    objectives: tuple[str, ...]

    def __call__(self, referee: Referee[Any, Any], seed: str) -> Player:
        def answer(decision: Decision) -> Orders:
            if decision.kind == KIND:
                on_offer = Situation.of(referee.play.content, referee.play.state).on_offer
                if wanted := [key for key in self.objectives if key in on_offer]:
                    return [StrikeSite(wanted[0])]
            return referee.staff(decision)

        return answer


def played(operation: str, policy: Policy, seed: int, runs: int, rules: tuple[str, ...] = ()) -> list[Progress]:
    trial = Trial(HORNET, HORNET_STAFF, HORNET.built_in_content, operation, policy, rules=rules, watched=False)
    return [run.progress for run in trial.runs(seed, runs)]


def report(operation: str, seed: int, runs: int, rules: tuple[str, ...], routes: bool) -> Iterator[str]:
    policies: dict[str, Policy] = {"The staff's choices": staff_policy, "Random play": random_policy}
    if routes:
        policies |= {", ".join(route.split()): Route(tuple(route.split())) for route in ROUTES[operation]}
    yield f"\n| `{operation}` | Wins | Points | Hornets lost |\n|---|--:|--:|--:|"
    wins = []
    for name, policy in policies.items():
        games = played(operation, policy, seed, runs, rules)
        wins.append(fmean(game.won for game in games))
        points, lost = fmean(game.points for game in games), fmean(game.aircraft_lost for game in games)
        yield f"| {name} | {wins[-1]:.1%} | {points:.1f} | {lost:.1f} |"
    staff, blind, *by_route = wins
    least, most = BANDS[HORNET.built_in_content.operations[operation].tier]
    yield f"\nIn its band: {least <= staff <= most and blind < MAX_AT_RANDOM}"
    if by_route:
        best = max(staff, *by_route)
        near = sum(round(best - rate, 6) <= NEAR_THE_BEST for rate in by_route)
        is_a_choice = near >= MIN_NEAR_THE_BEST and best - min(by_route) >= BAD
        yield f"Routes near the best: {near}. The worst is {best - min(by_route):.0%} behind. Met: {is_a_choice}"


def main(
    operations: Annotated[list[str] | None, typer.Argument()] = None,
    runs: int = 200,
    seed: int = 2027,
    rule: Annotated[list[str] | None, typer.Option(help="An optional rule to play with.")] = None,
    routes: bool = True,
) -> None:
    for operation in operations or ROUTES:
        for line in report(operation, seed, runs, tuple(rule or ()), routes):
            print(line, flush=True)


if __name__ == "__main__":
    typer.run(main)
