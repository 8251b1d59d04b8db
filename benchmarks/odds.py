"""How soon the odds on three plans arrive, and how long the event loop stalls for them. Run it on an idle host."""

import asyncio
import time
from statistics import fmean, median

import typer

from benchmarks.positions import HornetGame, is_plan, position
from bot.services.odds.runner import WorkerRunner, odds_pool
from bot.services.odds.sampling import sample

PLANS = 3
MAX_SECONDS = 4
MAX_STALL = 0.050
TICK = 0.001


def has_three_plans(game: HornetGame) -> bool:
    return is_plan(game) and len(game.proposals()) == PLANS


async def watch_loop(stalls: list[float]) -> None:
    """Notes how late each short sleep ends."""
    while True:
        began = time.perf_counter()
        await asyncio.sleep(TICK)
        stalls.append(time.perf_counter() - began - TICK)


async def measure(games: list[HornetGame], workers: int) -> tuple[list[float], float, float]:
    """The seconds for each vote, the first while the workers start, the longest stall, and the play-outs a plan."""
    votes = [(game, [proposal.orders for proposal in game.proposals()]) for game in games]
    seconds: list[float] = []
    stalls: list[float] = []
    play_outs: list[int] = []
    with odds_pool(workers) as pool:
        runner = WorkerRunner(pool, workers)
        watcher = asyncio.create_task(watch_loop(stalls))
        await asyncio.sleep(TICK)
        for game, plans in votes:
            began = time.perf_counter()
            play_outs += map(len, await sample(runner, game, plans, 0))
            seconds.append(time.perf_counter() - began)
            await asyncio.sleep(2 * TICK)
        watcher.cancel()
    return seconds, max(stalls), fmean(play_outs)


def main(votes: int = typer.Option(12, min=2), workers: int = 2) -> None:
    games = [position(f"odds {number}", has_three_plans) for number in range(votes)]
    (cold, *warm), stall, play_outs = asyncio.run(measure(games, workers))
    print(f"{PLANS} plans of {play_outs:.0f} play-outs on average, on {workers} workers, at {votes} briefings")
    print(f"Odds arrive in a median {median(warm):.2f} s and at most {max(warm):.2f} s (target {MAX_SECONDS} s)")
    print(f"The first, with the workers just started, takes {cold:.2f} s")
    print(f"The event loop's longest stall is {1000 * stall:.0f} ms (target {1000 * MAX_STALL:.0f} ms)")
    raise typer.Exit(max(cold, *warm) > MAX_SECONDS or stall > MAX_STALL)


if __name__ == "__main__":
    typer.run(main)
