"""`hornet-leader campaigns`."""

import json
from typing import Annotated

import typer

from bot.cli.host import host_boxes, read_settings
from bot.table.catalogue import listing
from rules.core.ruleset import OfferingKind


def campaigns(as_json: Annotated[bool, typer.Option("--json", help="Print a JSON list.")] = False) -> None:
    """List the campaigns and Tours of Duty that can be played."""
    offerings = [
        offering
        for _, offering in listing(host_boxes(read_settings()).values())
        if offering.kind is not OfferingKind.TRAINING
    ]
    if as_json:
        fields = ("id", "ruleset", "tier", "missions", "name", "kind")
        typer.echo(
            json.dumps([{field: getattr(offering, field) for field in fields} for offering in offerings], indent=2)
        )
        return
    width = max(len(offering.id) for offering in offerings)
    typer.echo(f"{'Id':{width}}  {'Tier':12}  Missions  Name")
    for offering in offerings:
        typer.echo(f"{offering.id:{width}}  {offering.tier:12}  {offering.missions:8}  {offering.name}")
