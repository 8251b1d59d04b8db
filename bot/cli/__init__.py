"""The `hornet-leader` program."""

import gc
import io
import sys
from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from bot.cli.host import read_settings, warn_of_slips

PROGRAM = "hornet-leader"
COMMANDS = ("run", "demo", "campaigns", "simulate", "backup", "doctor", "erase", "pack")
"""Each is a function or a Typer, in the module of the same name."""


def _load(name: str) -> Any:
    return getattr(import_module(f"bot.cli.{name}"), name)


class _Commands(Mapping[str, Any]):
    """A command's module is imported only when it is asked for, since most of them import every game."""

    def __getitem__(self, name: str) -> Any:
        if name not in COMMANDS:
            raise KeyError(name)
        holder, command = typer.Typer(rich_markup_mode=None), _load(name)
        if isinstance(command, typer.Typer):
            holder.add_typer(command, name=name)
        else:
            holder.command()(command)
        return typer.main.get_group(holder).commands[name]

    def __iter__(self) -> Iterator[str]:
        return iter(COMMANDS)

    def __len__(self) -> int:
        return len(COMMANDS)


class _Program(TyperGroup):
    def __init__(self, **options: Any) -> None:
        super().__init__(**{**options, "commands": _Commands()})


app = typer.Typer(
    cls=_Program,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)


@app.callback(invoke_without_command=True)
def start(
    context: typer.Context,
    show_version: Annotated[bool, typer.Option("--version", help="Show the version and exit.")] = False,
) -> None:
    """A Discord bot that referees Hornet Leader. With no command: `run` if there is a token, else `demo`.

    Settings come from the environment, or from the file .env in this folder.
    """
    if show_version:
        from importlib.metadata import version

        typer.echo(f"{PROGRAM} {version(PROGRAM)}")
        raise typer.Exit
    if context.invoked_subcommand is not None:
        return
    if read_settings().has_token:
        _load("run")()
    else:
        warn_of_slips()
        typer.echo("DISCORD_TOKEN is not set, so here is the demo. The README says how to put the bot on Discord.")
        _load("demo")()


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name that the console's encoding lacks must not stop the program.
        sys.stdout.reconfigure(errors="backslashreplace")
    # Importing the games would set off hundreds of collections that find nothing.
    gc.set_threshold(20_000)
    app(prog_name=PROGRAM)
