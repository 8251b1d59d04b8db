"""`hornet-leader simulate`."""

import json
import random
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from statistics import median
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.progress import track

from bot.campaigns.catalogue import choose, listing, optional_rules
from bot.campaigns.definition import GameDefinition
from bot.campaigns.refusals import Refused
from bot.cli.games import host_boxes
from bot.cli.host import fail, read_settings
from rules.core.content import squash
from rules.core.flaws import closest
from rules.core.prose import counted
from rules.core.standing import AutoplaySettings, Pace
from rules.simulation import POLICIES, Run, Trial

MAX_RUNS = 1_000_000


class PolicyName(StrEnum):
    STAFF = "staff"
    RANDOM = "random"


def simulate(
    campaign: Annotated[str, typer.Option(metavar="ID", help="An id from `hornet-leader campaigns`.")],
    policy: Annotated[
        PolicyName, typer.Option(case_sensitive=False, help="Who decides: the staff, or chance.")
    ] = PolicyName.STAFF,
    runs: Annotated[int, typer.Option(metavar="N", min=1, max=MAX_RUNS, help="Campaigns to play.")] = 100,
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed gives the same result.")] = 1,
    pace: Annotated[Pace, typer.Option(case_sensitive=False, help="How many decisions go to a vote.")] = Pace.BRISK,
    rules: Annotated[str, typer.Option(metavar="A,B", help="Optional rules: air-defence, friction.")] = "",
    side: Annotated[str, typer.Option(metavar="NAME", help="In a war: nato or soviet, against the computer.")] = "",
    pack: Annotated[list[Path] | None, typer.Option(metavar="PATH", help="A pack to use. May be repeated.")] = None,
    journal: Annotated[Path | None, typer.Option(metavar="FILE", help="Write every event as JSON Lines.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the totals as JSON.")] = False,
) -> None:
    """Play a campaign many times over, and report how it went."""
    definitions = host_boxes(read_settings(), *pack or ())
    try:
        definition, scenario = choose(definitions.values(), campaign, random.Random(seed).choice)
    except Refused:
        meant = closest(campaign, [scenario.id for _, scenario in listing(definitions.values())])
        hint = f'Did you mean "{meant}"?' if meant else "`hornet-leader campaigns` lists the ids."
        fail(f'"{campaign}" does not name one campaign. {hint}')
    try:
        options = optional_rules(definition, rules)
    except Refused:
        known = ", ".join(definition.ruleset.optional_rules) or "none"
        fail(f'--rules cannot be "{rules}". The optional rules of {definition.ruleset.title} are: {known}.')
    seat = next((seat for seat in definition.ruleset.sides if seat == squash(side)), None)
    if side and seat is None:
        known = ", ".join(definition.ruleset.sides) or "none"
        fail(f'--side cannot be "{side}". The sides of {definition.ruleset.title} are: {known}.')
    watched = journal is not None
    trial = Trial(
        definition.ruleset,
        definition.advisor,
        definition.content,
        scenario.id,
        POLICIES[policy],
        AutoplaySettings(pace),
        options,
        watched,
        skips_obvious_votes=policy is PolicyName.STAFF,
        side=seat,
    )
    began = time.perf_counter()
    console = Console(stderr=True)
    played = iter(
        track(trial.runs(seed, runs), "Flying", runs, console=console, transient=True, disable=not console.is_terminal)
    )
    try:
        results = list(played if journal is None else _journalled(definition, played, journal))
    except OSError as error:
        fail(f"Cannot write the journal {journal}: {error.strerror}.")
    totals = {
        "campaign": scenario.id,
        "policy": policy,
        **({"side": seat or next(iter(definition.ruleset.sides))} if definition.ruleset.sides else {}),
        **_totals(results),
        "seconds": round(time.perf_counter() - began, 3),
    }
    typer.echo(json.dumps(totals, indent=2) if as_json else _in_words(totals))


def _journalled(definition: GameDefinition, runs: Iterator[Run], path: Path) -> Iterator[Run]:
    """Write each run's events, and let go of them."""
    with path.open("w", encoding="utf-8", newline="\n") as file:
        for number, run in enumerate(runs, start=1):
            file.writelines(
                json.dumps({"run": number, **definition.ruleset.events.dump(event)}) + "\n" for event in run.events
            )
            yield replace(run, events=[])


def _totals(runs: Sequence[Run]) -> dict[str, Any]:
    return {
        "runs": len(runs),
        "wins": sum(run.progress.won for run in runs),
        "missions": sum(run.progress.missions_flown for run in runs),
        "decisions": sum(run.decisions for run in runs),
        "median_decisions_per_mission": median([votes for run in runs for votes in run.votes] or [0]),
        "aircraft_lost": sum(run.progress.aircraft_lost for run in runs),
        "points": sum(run.progress.points for run in runs),
        "outcomes": dict(Counter(run.progress.outcome for run in runs).most_common()),
    }


def _in_words(totals: dict[str, Any]) -> str:
    runs = totals["runs"]
    outcomes = ", ".join(f"{outcome} {count}" for outcome, count in totals["outcomes"].items())
    if "side" in totals:
        return (
            f"{totals['campaign']}, {totals['policy']} play as {totals['side']}: "
            f"won {totals['wins']} of {runs} ({totals['wins'] / runs:.0%})\n"
            f"Outcomes: {outcomes}\n"
            f"The average war: {totals['points'] / runs:+.1f} points, {totals['aircraft_lost'] / runs:.1f} ships lost, "
            f"{totals['decisions'] / runs:.1f} votes\n"
            f"Fought {counted(runs, 'war')} in {totals['seconds']:.1f} s"
        )
    return (
        f"{totals['campaign']}, {totals['policy']} play: won {totals['wins']} of {runs} ({totals['wins'] / runs:.0%})\n"
        f"Outcomes: {outcomes}\n"
        f"The average campaign: {totals['missions'] / runs:.1f} missions, {totals['points'] / runs:.1f} points, "
        f"{totals['aircraft_lost'] / runs:.1f} aircraft lost\n"
        f"Votes in the median mission: {totals['median_decisions_per_mission']:g}\n"
        f"Flew {counted(totals['missions'], 'mission')} in {totals['seconds']:.1f} s"
    )
