"""Plays a vote's plans out in rounds, and stops each when its answer is clear."""

from collections.abc import Sequence

from bot.campaigns.definition import AnyGame
from bot.services.odds.runner import Outcomes, Runner
from rules.core.decisions import Orders
from rules.core.dice import LUCK_GROUP
from rules.core.playout import Odds

ROUNDS = tuple(groups * LUCK_GROUP for groups in (6, 10, 14))
"""The play-outs that a plan has had after each round. With shared luck, the last is as good as 200 unrelated runs."""
MAX_CHANCE_ERROR = 0.04
"""Shared luck makes the true error about seven eighths of this: 3.5 in 100, the most that 200 unrelated runs leave."""
MAX_POINTS_ERROR = 1.0
"""Points are then told to the nearest one."""
LEAST_GAPS = (0.025, -0.025, 0.5, -0.5)
"""The least gap that is told in the job, losses, points and wear. It is negative where less is better."""


def is_precise(odds: Odds) -> bool:
    chance_error = max(odds.job_done.error, odds.aircraft_lost.error)
    return chance_error <= MAX_CHANCE_ERROR and odds.points.error <= MAX_POINTS_ERROR


def is_told_apart(edge: Odds) -> bool:
    """Whether a comparison shows both a gain and a price, or has no gap left that more play-outs might bring out."""
    leads, is_open = [], False
    for gap, least in zip((edge.job_done, edge.aircraft_lost, edge.points, edge.wear), LEAST_GAPS, strict=True):
        if gap.significant and abs(gap.value) >= abs(least):
            leads.append(gap.value / least)
        elif abs(gap.value) + gap.error >= abs(least):
            is_open = True
    return not is_open or min(leads, default=0) < 0 < max(leads)


def edge_over(first: Outcomes, outcomes: Outcomes) -> Odds:
    """How far a plan is ahead of the first, on the seeds that both have met."""
    return Odds.difference(outcomes, first[: len(outcomes)])


async def sample(
    runner: Runner,
    game: AnyGame,
    plans: Sequence[Orders],
    first_seed: int,
    rounds: Sequence[int] = ROUNDS,
    compared: bool = True,
) -> list[Outcomes]:
    """Each plan's outcomes, on seeds from `first_seed` up. If they are `compared` with the first, it has the most."""
    samples: list[Outcomes] = [[] for _ in plans]

    def is_clear(place: int) -> bool:
        if not is_precise(Odds.of(samples[place])):
            return False
        return place == 0 or not compared or is_told_apart(edge_over(samples[0], samples[place]))

    unclear, played = list(range(len(plans))), 0
    for total in rounds:
        seeds = range(first_seed + played, first_seed + total)
        outcomes = await runner.play_out(game, [plans[place] for place in unclear], seeds)
        for place, more in zip(unclear, outcomes, strict=True):
            samples[place] += more
        unclear, played = [place for place in unclear if not is_clear(place)], total
        if not unclear:
            break
        if compared and unclear[0] != 0:
            unclear.insert(0, 0)
    return samples
