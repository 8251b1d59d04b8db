"""How soon the odds on three plans arrive, and how long the event loop stalls for them. Run it on an idle host."""

import asyncio
import gc
import time
from statistics import fmean, median
from typing import NamedTuple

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


class Stall(NamedTuple):
    """How late one short sleep ended, and the CPU that this process used meanwhile.

    A stall with next to no CPU is the machine's: a virtual one may be stopped for a tenth of a second at a time.
    """

    seconds: float
    cpu_seconds: float


async def watch_loop(stalls: list[Stall]) -> None:
    while True:
        began, used = time.perf_counter(), time.process_time()
        await asyncio.sleep(TICK)
        stalls.append(Stall(time.perf_counter() - began - TICK, time.process_time() - used))


async def measure(games: list[HornetGame], workers: int) -> tuple[list[float], list[Stall], float]:
    """The seconds for each vote, the first while the workers start, the loop's stalls, and the play-outs a plan."""
    votes = [(game, [proposal.orders for proposal in game.proposals()]) for game in games]
    seconds: list[float] = []
    stalls: list[Stall] = []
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
    return seconds, stalls, fmean(play_outs)


def main(votes: int = typer.Option(12, min=2), workers: int = 2) -> None:
    games = [position(f"odds {number}", has_three_plans) for number in range(votes)]
    # As the bot does once it has started. Otherwise one collection looks over all that was loaded, for 40 ms.
    gc.freeze()
    (cold, *warm), stalls, play_outs = asyncio.run(measure(games, workers))
    stall, its_cpu = max(stalls)
    most_cpu = max(each.cpu_seconds for each in stalls)
    print(f"{PLANS} plans of {play_outs:.0f} play-outs on average, on {workers} workers, at {votes} briefings")
    print(f"Odds arrive in a median {median(warm):.2f} s and at most {max(warm):.2f} s (target {MAX_SECONDS} s)")
    print(f"The first, with the workers just started, takes {cold:.2f} s")
    print(f"The event loop's longest stall is {1000 * stall:.0f} ms (target {1000 * MAX_STALL:.0f} ms)")
    print(f"The process used {1000 * its_cpu:.0f} ms of CPU in it, and at most {1000 * most_cpu:.0f} ms in any stall")
    raise typer.Exit(max(cold, *warm) > MAX_SECONDS or stall > MAX_STALL)


if __name__ == "__main__":
    typer.run(main)
