"""`hornet-leader pack export` and `hornet-leader pack check`."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.host import fail
from bot.games import built_in_definitions
from bot.services.packs import with_pack
from rules.core.packs import BadPack, as_files, differences, open_pack
from rules.core.prose import counted
from rules.core.ruleset import ScenarioKind

pack = typer.Typer(help="Write your own cards and campaigns. docs/packs.md has the format.", no_args_is_help=True)


@pack.command()
def export(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A folder, which is made if need be.")],
    game: Annotated[str, typer.Option(metavar="ID", help="hornet or cthulhu.")] = "hornet",
) -> None:
    """Write the built-in cards and tables out, as a pack to edit."""
    games = list(built_in_definitions())
    if game.casefold() not in games:
        fail(f"There is no game {game!r}. Choose from: {', '.join(games)}.")
    files = as_files(game.casefold())
    try:
        if taken := [file.name for file in files if (folder / file.name).exists()]:
            fail(f"Nothing was written, because {folder} already has {taken[0]}. Name a new folder.")
        folder.mkdir(parents=True, exist_ok=True)
        for file in files:
            (folder / file.name).write_bytes(file.data)
    except OSError as error:
        fail(f"Cannot write to {folder}: {error.strerror}.")
    typer.echo(f"Wrote {counted(len(files), 'file')} to {folder}. After editing: hornet-leader pack check {folder}")


@pack.command()
def check(path: Annotated[Path, typer.Argument(metavar="PATH", help="A .toml file, or a folder of them.")]) -> None:
    """List every mistake in a pack or, if it has none, what it changes."""
    definitions = built_in_definitions()
    try:
        definition = with_pack(definitions, open_pack(path))
    except BadPack as error:
        fail(f"{error}\nThe pack cannot be used until {'this is' if len(error.mistakes) == 1 else 'these are'} mended.")
    typer.echo(f"The pack is good. It is for {definition.ruleset.title}.")
    built_in = definitions[definition.ruleset.id]
    typer.echo("\n".join(differences(built_in.content, definition.content)) or "It changes nothing.")
    known = {scenario.id for scenario in built_in.scenarios}
    offered = [scenario.id for scenario in definition.scenarios if scenario.kind is not ScenarioKind.VARIANT]
    if new := [campaign for campaign in offered if campaign not in known]:
        typer.echo(f"New to play: {', '.join(new)}")
