"""Whether the odds come true: each tenth of predicted chance against what then happened on fresh dice."""

from math import sqrt
from statistics import fmean
from typing import NamedTuple

import typer

from benchmarks.positions import flown_by, position
from rules.core.playout import Odds, play_out
from rules.simulation import on_all_cores, staff_policy

WELL_FILLED = 50
TOLERANCE = 0.05


class Forecast(NamedTuple):
    chance: float
    happened: bool


def forecast(job: tuple[str, int]) -> tuple[Forecast, Forecast]:
    """Odds on the staff's plan, and then the mission as a crew that follows the staff would play it."""
    seed, play_outs = job
    game = position(seed)
    orders = game.proposals()[0].orders
    first = int.from_bytes(seed.encode()) * play_outs
    odds = Odds.of(play_out(game, orders, range(first, first + play_outs)))
    outcome = flown_by(staff_policy, game, f"real {seed}")
    job_done = Forecast(odds.job_done.value, outcome.job_done)
    return job_done, Forecast(odds.aircraft_lost.value, outcome.aircraft_lost > 0)


def report(title: str, forecasts: list[Forecast]) -> None:
    print(title)
    for tenth in range(10):
        inside = [one for one in forecasts if min(int(one.chance * 10), 9) == tenth]
        if len(inside) >= WELL_FILLED:
            predicted, happened = fmean(one.chance for one in inside), fmean(one.happened for one in inside)
            error = sqrt(predicted * (1 - predicted) / len(inside))
            verdict = "ok" if abs(predicted - happened) <= TOLERANCE + 2 * error else "MISSED"
            figures = f"predicted {predicted:.1%}, happened {happened:.1%} ± {error:.1%}"
            print(f"  {len(inside):4} missions: {figures} {verdict}")


def main(missions: int = 2000, play_outs: int = 200, seed: int = 1) -> None:
    jobs = [(f"{seed}/{number}", play_outs) for number in range(missions)]
    done, lost = zip(*on_all_cores(forecast, jobs), strict=True)
    report("Job done", list(done))
    report("A Hornet lost", list(lost))


if __name__ == "__main__":
    typer.run(main)
