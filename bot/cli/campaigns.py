"""`hornet-leader campaigns`. Without packs it reads an index, which is far quicker than loading every game.

`python -m bot.cli.campaigns` rewrites the index.
"""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from bot.cli.host import read_settings
from bot.settings import Settings

INDEX = Path(__file__).with_name("campaigns.json")
FIELDS = ("id", "ruleset", "tier", "missions", "name", "kind")


def campaigns(as_json: Annotated[bool, typer.Option("--json", help="Print a JSON list.")] = False) -> None:
    """List the campaigns and Tours of Duty that can be played."""
    settings = read_settings()
    rows = rows_from_games(settings) if settings.pack_paths else json.loads(INDEX.read_text(encoding="utf-8"))
    if as_json:
        typer.echo(json.dumps(rows, indent=2))
        return
    width = max(len(row["id"]) for row in rows)
    typer.echo(f"{'Id':{width}}  {'Tier':12}  Missions  Name")
    for row in rows:
        typer.echo(f"{row['id']:{width}}  {row['tier']:12}  {row['missions']:8}  {row['name']}")


def rows_from_games(settings: Settings) -> list[dict[str, Any]]:
    from bot.campaigns.catalogue import listing
    from bot.cli.games import host_boxes
    from rules.core.ruleset import ScenarioKind

    scenarios = [scenario for _, scenario in listing(host_boxes(settings).values())]
    return [
        {field: getattr(scenario, field) for field in FIELDS}
        for scenario in scenarios
        if scenario.kind is not ScenarioKind.TRAINING
    ]


if __name__ == "__main__":
    lines = ",\n".join(map(json.dumps, rows_from_games(Settings.model_construct())))
    INDEX.write_text(f"[\n{lines}\n]\n", encoding="utf-8")
