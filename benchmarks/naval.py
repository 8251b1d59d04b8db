"""Atlantic Command: its balance, its levels, whether its votes are real choices, its speed and its invariants."""

import json
import random
import time
from functools import partial
from statistics import fmean, median
from typing import Annotated

import typer

from benchmarks.votes import judge
from rules.atlantic.command.ruleset import NAVAL, NAVAL_STAFF
from rules.atlantic.vocabulary import Side
from rules.core.dice import SeededDice
from rules.core.forms import at_random
from rules.core.game import Game
from rules.core.ruleset import Play
from rules.core.standing import AutoplaySettings
from rules.simulation import on_all_cores
from tests.rules.atlantic.command.invariants import play_checked

CONTENT = NAVAL.built_in_content
MARGIN = CONTENT.victory.marginal
Wars = Annotated[list[str] | None, typer.Argument(help="Ids. All four, if there are none.")]

app = typer.Typer(help=__doc__)


def by_the_staff(view, source):
    return NAVAL_STAFF.decide(CONTENT, view)


def by_chance(view, source):
    return at_random(NAVAL.decision(CONTENT, view), source)


def by_any_plan(view, source):
    return source.choice(list(NAVAL_STAFF.advise(CONTENT, view))).orders


def fight(war, side, policy, seed):
    """`side` follows the policy against the staff. Returns its lead, and each side's stops."""
    state, source = NAVAL.begin(CONTENT, war, "", ()), random.Random(seed)
    NAVAL.take_side(state, side)
    play = Play(CONTENT, state, SeededDice(seed), watched=False)
    while not state.over:
        policies = [(policy if seat is side else by_the_staff, NAVAL.view(state, seat)) for seat in state.asked]
        NAVAL.proceed(play, [order for answer, view in policies for order in answer(view, source)])
    return NAVAL.progress(CONTENT, state).points, [command.stops for command in state.commands.values()]


def fights(war, side, policy, runs, seed):
    return list(on_all_cores(partial(fight, war, side, policy), [f"{seed}/{number}" for number in range(runs)]))


def share(results, sign=1):
    return f"{fmean(sign * lead >= MARGIN for lead, _ in results):.0%}"


def heading(*columns):
    print("| War |", " | ".join(columns), "|\n|---|" + "--:|" * len(columns))


def row(war, *cells):
    print(f"| {CONTENT.wars[war].name.partition(': ')[2]} |", " | ".join(map(str, cells)), "|", flush=True)


@app.command()
def balance(wars: Wars = None, runs: int = 200, seed: int = 2027) -> None:
    """Staff against staff."""
    heading("Games", "NATO wins", "Soviets win", "NATO's share of those", "Votes a side: least, mean, most")
    for war in wars or CONTENT.wars:
        results = fights(war, Side.NATO, by_the_staff, runs, seed)
        decided = [result for result in results if abs(result[0]) >= MARGIN]
        stops = [count for _, counts in results for count in counts]
        row(
            war,
            runs,
            share(results),
            share(results, -1),
            share(decided),
            f"{min(stops)}, {fmean(stops):.0f}, {max(stops)}",
        )


@app.command()
def chance(wars: Wars = None, runs: int = 100, seed: int = 2027) -> None:
    """How often the staff beats random orders. A draw is not a win."""
    heading("Games a side", "Staff as NATO", "Staff as the Soviets")
    for war in wars or CONTENT.wars:
        row(war, runs, *(share(fights(war, side.enemy, by_chance, runs, seed), -1) for side in Side))


@app.command()
def plans(wars: Wars = None, runs: int = 100, seed: int = 2027) -> None:
    """Wins by taking any of the staff's plans at random, against a staff that takes its favourite."""
    heading("Games a side", "As NATO", "As the Soviets")
    for war in wars or CONTENT.wars:
        row(war, runs, *(share(fights(war, side, by_any_plan, runs, seed)) for side in Side))


@app.command()
def levels(wars: Wars = None, runs: int = 100, seed: int = 2027) -> None:
    """The staff's wins against the computer, as NATO and as the Soviets."""
    suffixes = {"Level 1": "-level-1", "Level 2": "-level-2", "Level 3": "", "Level 4": "-level-4"}
    heading(*suffixes)
    for war in wars or CONTENT.wars:
        cells = [
            [share(fights(war + end, side, by_the_staff, runs, seed)) for side in Side] for end in suffixes.values()
        ]
        row(war, *map(" / ".join, cells))


def stops_of(war, seed):
    """The game at each stop of a war between two staffs, which then moves on."""
    dice = SeededDice(seed)
    game, _ = Game.start(NAVAL, NAVAL_STAFF, CONTENT, war, dice, AutoplaySettings())
    while not game.finished:
        yield game
        game.play_sides({}, dice)


def judged_votes(war, play_outs, seed):
    views = (game.view(seat) for game in stops_of(war, seed) for seat in game.seats_asked)
    return [judge(view, view.proposals(), play_outs) for view in views]


@app.command()
def choices(wars: Wars = None, runs: int = 4, play_outs: int = 200, seed: int = 2027) -> None:
    """Every plan of every vote is played out, and judged as `benchmarks.votes` judges the other games'."""
    heading("Votes", "With one plan", "No plan best at everything", "Plans clearly beaten")
    for war in wars or CONTENT.wars:
        seeds = [f"{seed}/{number}" for number in range(runs)]
        votes = [vote for each in on_all_cores(partial(judged_votes, war, play_outs), seeds, 2) for vote in each]
        alone, traded = [len(vote.ideas) == 1 for vote in votes], [vote.is_trade_off for vote in votes]
        beaten = [each for vote in votes for each in vote.beaten]
        row(war, len(votes), *(f"{fmean(column):.0%}" for column in (alone, traded, beaten)))


@app.command()
def speed(war: str = "atlantic-command-war", runs: int = 2, seed: int = 2027) -> None:
    """CPU time from a vote's close to the next vote against the computer: orders, turns, plans and the saved game."""
    seconds = []
    for number in range(runs):
        side, dice = list(Side)[number % 2], SeededDice(f"{seed}/{number}")
        game, _ = Game.start(
            NAVAL, NAVAL_STAFF, CONTENT, war, dice, AutoplaySettings(computer=(side.enemy,)), side=side
        )
        proposals = game.view(side).proposals()
        while proposals:
            began = time.process_time()
            events = game.play_sides({side: proposals[0].orders}, dice)
            view = game.view(side)
            proposals = view.proposals()
            summaries = [view.summary(proposal.orders) for proposal in proposals]
            json.dumps([game.snapshot(), summaries, *map(NAVAL.events.dump, events)])
            seconds.append(time.process_time() - began)
    print(f"{len(seconds)} stops: median {median(seconds):.2f} s, slowest {max(seconds):.2f} s")


def checked(war, seed):
    return sum(command.stops for command in play_checked(war, seed, seed % 4 / 4).state.commands.values())


@app.command()
def invariants(wars: Wars = None, runs: int = 40) -> None:
    """The tests' invariants, with a save and load at every stop, under orders that are partly or wholly random."""
    for war in wars or CONTENT.wars:
        print(f"{war}: {sum(on_all_cores(partial(checked, war), range(runs)))} stops in {runs} wars held", flush=True)


if __name__ == "__main__":
    app()
