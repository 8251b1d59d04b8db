"""`hornet-leader campaigns`."""

import json
from typing import Annotated

import typer

from bot.campaigns.catalogue import listing
from bot.cli.host import host_boxes, read_settings
from rules.core.ruleset import ScenarioKind


def campaigns(as_json: Annotated[bool, typer.Option("--json", help="Print a JSON list.")] = False) -> None:
    """List the campaigns and Tours of Duty that can be played."""
    scenarios = [
        scenario
        for _, scenario in listing(host_boxes(read_settings()).values())
        if scenario.kind is not ScenarioKind.TRAINING
    ]
    if as_json:
        fields = ("id", "ruleset", "tier", "missions", "name", "kind")
        typer.echo(
            json.dumps([{field: getattr(scenario, field) for field in fields} for scenario in scenarios], indent=2)
        )
        return
    width = max(len(scenario.id) for scenario in scenarios)
    typer.echo(f"{'Id':{width}}  {'Tier':12}  Missions  Name")
    for scenario in scenarios:
        typer.echo(f"{scenario.id:{width}}  {scenario.tier:12}  {scenario.missions:8}  {scenario.name}")
