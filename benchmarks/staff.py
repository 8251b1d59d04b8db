"""How the staff's plan compares with a slow search, and with random play."""

import random
from collections.abc import Iterator
from itertools import product
from statistics import fmean
from typing import NamedTuple

import typer

from benchmarks.positions import CONTENT, HornetGame, flown_by, position
from rules.core.decisions import Orders
from rules.core.game import clone
from rules.core.playout import Estimate, Odds, play_out
from rules.hornet.decisions.loadouts import Role
from rules.hornet.mission.preflight import flight_sizes, orders_for, start_refusal
from rules.hornet.model.areas import APPROACHES, PRE_APPROACHES, Area
from rules.hornet.staff.planning import flight_for
from rules.hornet.staff.schemes import Scheme, schemes
from rules.simulation import on_all_cores, random_policy

PLANS = 20
PLAY_OUTS = 100
SEARCH_SEEDS = range(PLAY_OUTS)
FRESH_SEEDS = range(PLAY_OUTS, 2 * PLAY_OUTS)


class Scores(NamedTuple):
    staff: float
    search: float
    at_random: float


def varied_plans(game: HornetGame, seed: str) -> Iterator[Orders]:
    """The staff's proposals and its next best schemes, then any sizes, escorts, loads and start areas."""
    mission = game.state.mission
    yield from (proposal.orders for proposal in game.proposals())
    areas = [Area.AIR_COMBAT]
    if not mission.air_only:
        areas = [area for area in (*APPROACHES, *PRE_APPROACHES) if not start_refusal(mission, area)]
    roles = [role for role in Role if role.suits(mission) and role is not Role.SUPPRESSION]
    others = [
        Scheme(size, escorts, role, harms, start)
        for size, escorts, role, harms, start in product(flight_sizes(mission), (0, 2, 4), roles, range(4), areas)
        if escorts < size and (role is not Role.ESCORT or mission.air_only)
    ]
    source = random.Random(seed)
    source.shuffle(others)
    for scheme in [*schemes(CONTENT, mission)[: PLANS // 2], *others]:
        yield orders_for(mission, flight_for(CONTENT, mission, scheme))
    for _ in range(10 * PLANS):
        # An air-only mission has few schemes, so its plans vary in who flies.
        shuffled = clone(mission)
        shuffled.setup.aviators = source.sample(mission.setup.aviators, len(mission.setup.aviators) - 3)
        if fitting := [scheme for scheme in others if scheme.size <= len(shuffled.setup.aviators)]:
            yield orders_for(mission, flight_for(CONTENT, shuffled, source.choice(fitting)))


def compare(seed: str) -> Scores:
    game = position(seed)
    plans: dict[Orders, None] = {}
    for plan in varied_plans(game, seed):
        plans[game.canonical(plan)] = None
        if len(plans) == PLANS:
            break
    outcomes = {plan: play_out(game, plan, SEARCH_SEEDS) for plan in plans}
    best = max(plans, key=lambda plan: Odds.of(outcomes[plan]).points.value)
    first = game.proposals()[0].orders
    fresh = {plan: Odds.of(play_out(game, plan, FRESH_SEEDS)).points.value for plan in {first: 0, best: 0}}
    at_random = fmean(flown_by(random_policy, game, number).points for number in range(PLAY_OUTS // 4))
    return Scores(fresh[first], fresh[best], at_random)


def main(missions: int = 60, seed: int = 1) -> None:
    scores = list(on_all_cores(compare, [f"{seed}/{number}" for number in range(missions)]))
    staff, search, at_random = (fmean(column) for column in zip(*scores, strict=True))
    gap = Estimate.of([score.search - score.staff for score in scores])
    print(f"Mission Points over {missions} missions: staff {staff:.2f}, search {search:.2f}, random {at_random:.2f}")
    share, error = (staff - at_random) / (search - at_random), gap.error / (search - at_random)
    print(f"The staff earns {share:.1%} (± {error:.1%}) of the search's points above random play")


if __name__ == "__main__":
    typer.run(main)
