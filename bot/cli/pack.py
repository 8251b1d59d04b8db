"""`hornet-leader pack export` and `hornet-leader pack check`."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.host import fail
from bot.cli.pack_preview import draw_map, undrawable_names, win_rates
from bot.cli.simulate import MAX_RUNS
from bot.games import built_in_definitions
from bot.services.packs import with_pack
from rules.core.flaws import choices
from rules.core.packs import BadPack, as_files, differences, open_pack
from rules.core.packs.mistakes import dotted
from rules.core.packs.shapes import Names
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
def check(
    path: Annotated[Path, typer.Argument(metavar="PATH", help="A .toml file, or a folder of them.")],
    runs: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, max=MAX_RUNS, help="Play each new campaign N times, for its win rate."),
    ] = None,
    map_file: Annotated[
        Path | None, typer.Option("--map", metavar="FILE", help="Draw the new campaign's map to a .png file.")
    ] = None,
    campaign: Annotated[
        str | None, typer.Option(metavar="ID", help="The campaign to play or draw, in place of the new ones.")
    ] = None,
) -> None:
    """List every mistake in a pack or, if it has none, what it changes."""
    if map_file and map_file.suffix.casefold() != ".png":
        fail(f"The map is a PNG picture, so its file's name must end in .png, which {map_file} does not.")
    definitions = built_in_definitions()
    try:
        definition = with_pack(definitions, open_pack(path))
    except BadPack as error:
        fail(f"{error}\nThe pack cannot be used until {'this is' if len(error.mistakes) == 1 else 'these are'} mended.")
    typer.echo(f"The pack is good. It is for {definition.ruleset.title}.")
    built_in = definitions[definition.ruleset.id]
    changes = list(differences(built_in.content, definition.content)) or ["It changes nothing."]
    remarks = [f"Note: {dotted(it.place)}: {it.problem}" for it in definition.ruleset.remarks(definition.content)]
    typer.echo("\n".join([*changes, *undrawable_names(definition.content), *remarks]))
    known = {scenario.id for scenario in built_in.scenarios}
    offered = [scenario.id for scenario in definition.scenarios if scenario.kind is not ScenarioKind.VARIANT]
    if new := [each for each in offered if each not in known]:
        typer.echo(f"New to play: {', '.join(new)}")
    if not (runs or map_file or campaign):
        return
    meant = _meant(campaign, offered, new)
    if map_file:
        if len(meant) > 1:
            fail(f"Say whose map to draw with --campaign: {', '.join(meant)}.")
        draw_map(definition, meant[0], map_file)
        typer.echo(f"Drew the map of {meant[0]} in {map_file}")
    if runs:
        for each in meant:
            typer.echo(win_rates(definition, each, runs))


def _meant(typed: str | None, offered: list[str], new: list[str]) -> list[str]:
    if typed is None:
        return new or fail("The pack adds no campaign. Name one to play or draw with --campaign.")
    return [Names(offered).find(typed) or fail(f'There is no campaign "{typed}". {choices(typed, offered)}')]
