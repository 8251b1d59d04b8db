"""How the staff's orders in flight compare with a slow search, and with random orders. The staff flies the rest."""

import random
from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

import typer

from benchmarks.positions import HornetGame, is_plan, position
from rules.core.decisions import Orders
from rules.core.playout import Estimate, play_out
from rules.core.standing import Pace
from rules.simulation import on_all_cores

CANDIDATES = 12
RANDOM_ONES = 3
SEARCH_SEEDS = range(40)
FRESH_SEEDS = range(40, 140)


class Scores(NamedTuple):
    kind: str
    staff: float
    search: float
    at_random: float


def changed(game: HornetGame, orders: Orders, source: random.Random, changes: int) -> Orders:
    """The orders with some answers, picked at random, given at random."""
    for _ in range(changes):
        entries = [entry for entry in game.questions(orders).entries if entry.matters and len(entry.options) > 1]
        if entries:
            orders = game.canonical([*orders, source.choice(source.choice(entries).options).order])
    return orders


def near_and_far(game: HornetGame, source: random.Random) -> Iterator[Orders]:
    """The staff's proposals, the quick orders for the whole flight, and the favourite with a few answers changed."""
    favourite, *others = [proposal.orders for proposal in game.proposals()]
    yield from (favourite, *others)
    for shortcut in game.questions(favourite).shortcuts:
        if not shortcut.subject:
            yield game.canonical([*favourite, *shortcut.orders])
    for tried in range(3 * CANDIDATES):
        yield changed(game, favourite, source, 1 + tried % 3)


def compare(seed: str) -> Scores:
    game, source = position(seed, lambda game: not is_plan(game), Pace.FULL), random.Random(seed)

    def points(orders: Orders, seeds: range) -> float:
        return fmean(outcome.points for outcome in play_out(game, orders, seeds))

    favourite = game.proposals()[0].orders
    blind = [changed(game, favourite, source, 20) for _ in range(RANDOM_ONES)]
    tried = {orders: points(orders, SEARCH_SEEDS) for orders in (favourite, *blind)}
    for orders in near_and_far(game, source):
        if len(tried) < CANDIDATES and orders not in tried:
            tried[orders] = points(orders, SEARCH_SEEDS)
    best = max(tried, key=tried.__getitem__)
    staff = points(favourite, FRESH_SEEDS)
    search = staff if best == favourite else points(best, FRESH_SEEDS)
    return Scores(game.decision.kind, staff, search, staff + fmean(tried[each] for each in blind) - tried[favourite])


def main(votes: int = 100, seed: int = 1, one_core: bool = False) -> None:
    scores = list((map if one_core else on_all_cores)(compare, [f"{seed}/{number}" for number in range(votes)]))
    _, *columns = zip(*scores, strict=True)
    staff, search, at_random = map(fmean, columns)
    gap = Estimate.of([score.search - score.staff for score in scores])
    print(f"Mission Points over {votes} votes: staff {staff:.2f}, search {search:.2f}, random {at_random:.2f}")
    share, error = (staff - at_random) / (search - at_random), gap.error / (search - at_random)
    print(f"The staff earns {share:.1%} (± {error:.1%}) of the search's points above random orders")
    gaps = defaultdict(list)
    for score in scores:
        gaps[score.kind].append(score.search - score.staff)
    for kind, own in gaps.items():
        print(f"  {kind}: {len(own)} votes; the search gains {fmean(own):+.2f}, and at most {max(own):+.2f}")


if __name__ == "__main__":
    typer.run(main)
