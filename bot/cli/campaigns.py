"""`hornet-leader campaigns`."""

import json
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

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
    table = Table("Id", "Name", "Game", "Tier", "Missions", box=None)
    table.columns[0].no_wrap = True
    for offering in offerings:
        table.add_row(offering.id, Text(offering.name), offering.ruleset, offering.tier, str(offering.missions))
    Console().print(table)
