"""What the optional rules do to the staff's win rate and to the votes, and whether any one choice is always best."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from operator import sub
from statistics import fmean
from typing import Annotated, Any

import typer

from rules.core.decisions import Order, Orders
from rules.core.game import Game
from rules.core.playout import Estimate, play_out
from rules.core.ruleset import ScenarioKind
from rules.core.standing import AutoplaySettings, Pace
from rules.hornet.model.aircraft import Hornet
from rules.hornet.model.areas import Area
from rules.hornet.model.phase import Phase
from rules.hornet.model.sams import Sams, Site
from rules.hornet.model.vocabulary import Store
from rules.hornet.options.air_defence.bombing import OVERHEAD
from rules.hornet.options.air_defence.orders import FlyAt
from rules.hornet.options.friction.orders import SetBurst
from rules.hornet.options.friction.tables import Band, Burst
from rules.hornet.ruleset import HORNET, HORNET_STAFF
from rules.simulation import Trial, on_all_cores
from tests.rules.hornet.options.positions import defended, dogfight
from tests.rules.hornet.position_builder import Position, hornet, mig, target

CONTENT = HORNET.built_in_content
BOTH = tuple(HORNET.optional_rules)
COMBINATIONS = [(), *((rule,) for rule in BOTH), BOTH]
CHOICES = {
    "air-defence": [profile.altitude.label for profile in OVERHEAD],
    "friction": [burst.label for burst in Burst],
}
MAX_MISSIONS = 12

app = typer.Typer(add_completion=False)


@app.command()
def balance(campaigns: Annotated[list[str] | None, typer.Argument()] = None, runs: int = 300, seed: int = 2027) -> None:
    """The staff's wins, and the mean votes a mission at brisk pace, under each combination."""
    print(
        "| Campaign | Base game |", " | ".join(" + ".join(rules) for rules in COMBINATIONS[1:]), "| Votes a mission |"
    )
    print("|---|--:|--:|--:|--:|--:|")
    for scenario in HORNET.scenarios(CONTENT):
        usual = scenario.kind is ScenarioKind.CAMPAIGN and scenario.missions <= MAX_MISSIONS
        if not (scenario.id in campaigns if campaigns else usual):
            continue
        trials = [
            Trial(HORNET, HORNET_STAFF, CONTENT, scenario.id, rules=rules, watched=False) for rules in COMBINATIONS
        ]
        played = [list(trial.runs(seed, runs)) for trial in trials]
        base, *others = (100 * fmean(run.progress.won for run in each) for each in played)
        votes = " / ".join(f"{fmean(votes for run in each for votes in run.votes):.1f}" for each in played)
        shifts = " | ".join(f"{wins:.0f}% ({wins - base:+.0f})" for wins in others)
        print(f"| {scenario.name} | {base:.0f}% | {shifts} | {votes} |", flush=True)


def _choice(order: Order) -> str | None:
    if isinstance(order, FlyAt):
        return order.profile.altitude.label
    return order.burst.label if isinstance(order, SetBurst) else None


def _instead(order: Order) -> Iterator[Order]:
    """The order with each other altitude or burst."""
    if isinstance(order, FlyAt):
        yield from (replace(order, profile=other) for other in OVERHEAD if other.altitude is not order.profile.altitude)
    elif isinstance(order, SetBurst):
        yield from (replace(order, burst=other) for other in Burst if other is not order.burst)


def _points(game: Game[Any, Any], orders: Orders, luck: range) -> float:
    return fmean(outcome.points for outcome in play_out(game, orders, luck))


def _margins(rule: str, playouts: int, seed: str) -> list[tuple[str, str, float]]:
    """At each vote of one campaign: a choice of the staff's, a legal rival, and the Mission Points between them."""
    campaigns = sorted(CONTENT.campaigns)
    number = int(seed.rpartition("/")[2])
    trial = Trial(
        HORNET,
        HORNET_STAFF,
        CONTENT,
        campaigns[number % len(campaigns)],
        autoplay=AutoplaySettings(Pace.FULL),
        rules=[rule],
    )
    margins = []
    for vote, (game, _) in enumerate(replace(trial, watched=False).positions(seed)):
        orders = game.proposals()[0].orders if game.decision else ()
        if not (chosen := [order for order in orders if _choice(order)]):
            continue
        order = chosen[vote % len(chosen)]
        start = (1000 * number + vote) * playouts
        luck = range(start, start + playouts)
        own = _points(game, orders, luck)
        for rival in _instead(order):
            if rival in (changed := game.canonical([*orders, rival])):
                margins.append((str(_choice(order)), str(_choice(rival)), own - _points(game, changed, luck)))
    return margins


@app.command()
def choices(rule: str, campaigns: int = 32, playouts: int = 20, seed: int = 2027) -> None:
    """Where the staff picks each altitude or burst, how much each rival would lose, on shared luck."""
    margins: dict[tuple[str, str], list[float]] = defaultdict(list)
    seeds = [f"{seed}/{number}" for number in range(campaigns)]
    for found in on_all_cores(partial(_margins, rule, playouts), seeds):
        for chosen, rival, margin in found:
            margins[chosen, rival].append(margin)
    names = CHOICES[rule]
    print("| Where the staff picks |", " | ".join(f"{name} loses" for name in names), "|")
    print("|---|--:|--:|--:|")
    for chosen in names:
        cells = []
        for sample in (margins[chosen, rival] for rival in names):
            margin = Estimate.of(sample) if len(sample) > 1 else None
            cells.append(f"{margin.value:.3f} ± {margin.error:.3f} ({len(sample)})" if margin else "–")
        print(f"| {chosen} |", " | ".join(cells), "|", flush=True)


def _set_pieces() -> Iterator[tuple[str, Position]]:
    def pair(*stores: Store, area: Area) -> list[Hornet]:
        return [hornet(number, *stores, area=area) for number in (300, 301)]

    last_pass = {"phase": Phase.ALTITUDE, "step": 4, "content": CONTENT}
    big = {Area.NORTH: Sams(long=Site.LARGE_LONG)}
    yield "Leaving under an SA-6", defended(pair(area=Area.NORTH), {Area.NORTH: "sa-6"}, sams=big, **last_pass)
    mavericks, small = pair(*[Store.MAVERICK] * 2, area=Area.NORTH), {Area.NORTH: Sams(Site.MEDIUM)}
    yield "Firing Mavericks over an RBS-70", defended(mavericks, {Area.NORTH: "rbs-70"}, sams=small, **last_pass)
    bombers = pair(*[Store.MK83] * 2, area=Area.TARGET)
    yield "Dropping Mk.83s on an undefended Target", defended(bombers, **last_pass | {"step": 3})

    sweep = {"phase": Phase.BURSTS, "content": CONTENT, "card": target(type="fighter sweep", hornets=2, points=3)}
    yield "Step 4, with only the cannon", dogfight([hornet(300, air=2)], [mig("su-24")], step=4, **sweep)
    ace, easy = hornet(300, *[Store.SIDEWINDER] * 2, air=2), [mig("su-24", defense=2) for _ in range(3)]
    yield "Step 2, a sure Sidewinder shot and two enemies to follow", dogfight([ace], easy, Band.HI, **sweep)


@app.command()
def set_pieces(playouts: int = 400) -> None:
    """Positions in which different choices should win: the Mission Points that each loses beside the best."""
    print("| Position | Best | The others lose |\n|---|---|---|")
    for name, position in _set_pieces():
        game = position.game
        orders = game.proposals()[0].orders
        order = next(order for order in orders if _choice(order))
        points = {}
        for rival in (order, *_instead(order)):
            outcomes = play_out(game, game.canonical([*orders, rival]), range(playouts))
            points[_choice(rival)] = [outcome.points for outcome in outcomes]
        best, *others = sorted(points, key=lambda choice: -fmean(points[choice]))
        gaps = {other: Estimate.of(list(map(sub, points[best], points[other]))) for other in others}
        losses = ", ".join(f"{other} {gap.value:.2f} ± {gap.error:.2f}" for other, gap in gaps.items())
        print(f"| {name} | {best} | {losses} |", flush=True)


if __name__ == "__main__":
    app()
