"""How the Cthulhu staff's plans and in-flight orders compare with a slow search, and with random play."""

import random
from collections.abc import Iterator
from functools import partial
from itertools import product
from statistics import fmean
from typing import NamedTuple

import typer

from rules.core.decisions import Orders
from rules.core.dice import SeededDice
from rules.core.playout import Estimate, Odds, play_out
from rules.cthulhu.mission.attacks import STEPS
from rules.cthulhu.mission.preflight import orders_for
from rules.cthulhu.model.orders import Move
from rules.cthulhu.ruleset import CTHULHU, CTHULHU_STAFF
from rules.cthulhu.staff import flights, planning, routes, targeting
from rules.simulation import Trial, on_all_cores, random_policy

CONTENT = CTHULHU.built_in_content
CAMPAIGNS = ("cthulhu-hawaii-short", "cthulhu-rlyeh-short", "cthulhu-mediterranean-short")
KINDS = ("plan", "attack", "move")
CANDIDATES = 12


class Scores(NamedTuple):
    staff: float
    search: float
    at_random: float


def position(kind, source):
    """A decision of this kind from a campaign that the staff leads, with the Target still standing."""
    while True:
        trial = Trial(CTHULHU, CTHULHU_STAFF, CONTENT, source.choice(CAMPAIGNS), watched=False)
        games = (game for game, _ in trial.positions(source.random()) if game.decision)
        if found := [game.copy() for game in games if game.decision.kind == kind and not game.state.current.destroyed]:
            return source.choice(found)


def other_policies(game, source) -> Iterator[Orders]:
    """Plans with other loads and crews for the same SO, volleys with other priorities, or breaking off."""
    state, mission = game.state, game.state.current
    if game.decision.kind == "plan":
        budget = planning.todays_share(mission, state.log.so)
        outlines = list(product((0.8, 1.1, 1.4, 2, 3), (0, 10), ("", *(pilot.id for pilot in state.serving[:3]))))
        for margin, care, left_out in source.sample(outlines, len(outlines)):
            crew = [pilot for pilot in flights.crew_for(CONTENT, state, mission, care) if pilot.id != left_out]
            if seats := flights.flight_for(CONTENT, state, crew, flights.PlanOutline(budget, margin)):
                yield orders_for(CONTENT, mission, seats)
    elif state.phase in STEPS:
        for weights in product((0.1, 1, 10), (0, 0.3, 1, 3)):
            yield targeting.fire_orders(CONTENT, mission, STEPS[state.phase], targeting.FirePolicy(*weights))
    else:
        yield [Move(pilot, *place) for pilot, place in routes.breaking_off(CONTENT, mission).items()]


def candidates(game, source) -> list[Orders]:
    """The staff's proposals, other policies, and then its first proposal with one or two answers changed."""
    found = dict.fromkeys(proposal.orders for proposal in game.proposals())
    first = next(iter(found))
    for orders in other_policies(game, source):
        if len(found) < CANDIDATES * 2 // 3:
            found[game.canonical(orders)] = None
    entries = [entry for entry in game.questions(first).entries if len(entry.options) > 1]
    for _ in range(5 * CANDIDATES):
        if entries and len(found) < CANDIDATES:
            changes = [source.choice(entry.options).order for entry in source.choices(entries, k=source.choice((1, 2)))]
            found[game.canonical([*first, *changes])] = None
    return list(found)


def points(game, orders, seeds) -> float:
    return Odds.of(play_out(game, orders, seeds)).points.value


def points_at_random(game, seed) -> float:
    game = game.copy()
    referee, flown = game.referee(SeededDice(seed), watched=False), game.progress.missions_flown
    player = random_policy(referee, str(seed))
    while referee.run_to_vote() and game.progress.missions_flown == flown:
        referee.answer_vote(player)
    return game.state.log.entries[flown].points


def compare(kind, play_outs, seed) -> Scores:
    source = random.Random(seed)
    game = position(kind, source)
    first, *others = candidates(game, source)
    best = max((first, *others), key=lambda orders: points(game, orders, range(play_outs)))
    fresh = {orders: points(game, orders, range(play_outs, 2 * play_outs)) for orders in {first, best}}
    return Scores(fresh[first], fresh[best], fmean(points_at_random(game, number) for number in range(play_outs // 5)))


def main(positions: int = 30, play_outs: int = 50, seed: int = 1, one_core: bool = False) -> None:
    run = map if one_core else on_all_cores
    for kind in KINDS:
        seeds = [f"{seed}/{kind}/{number}" for number in range(positions)]
        scores = list(run(partial(compare, kind, play_outs), seeds))
        staff, search, at_random = (fmean(column) for column in zip(*scores, strict=True))
        gap = Estimate.of([score.search - score.staff for score in scores])
        share, error = (staff - at_random) / (search - at_random), gap.error / (search - at_random)
        print(f"{kind}, {positions} positions: staff {staff:.2f} VP, search {search:.2f}, random {at_random:.2f}")
        print(f"  the staff earns {share:.0%} (± {error:.0%}) of the search's lead over random play", flush=True)


if __name__ == "__main__":
    typer.run(main)
