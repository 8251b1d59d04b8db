"""The `hornet-leader` program."""

import io
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from bot.cli.backup import backup
from bot.cli.campaigns import campaigns
from bot.cli.demo import demo
from bot.cli.doctor import doctor
from bot.cli.erase import erase
from bot.cli.host import read_settings, warn_of_slips
from bot.cli.pack import pack
from bot.cli.run import run
from bot.cli.simulate import simulate

PROGRAM = "hornet-leader"

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
app.command()(run)
app.command()(demo)
app.command()(campaigns)
app.command()(simulate)
app.command()(backup)
app.command()(doctor)
app.command()(erase)
app.add_typer(pack, name="pack")


@app.callback(invoke_without_command=True)
def start(
    context: typer.Context,
    show_version: Annotated[bool, typer.Option("--version", help="Show the version and exit.")] = False,
) -> None:
    """A Discord bot that referees Hornet Leader. With no command: `run` if there is a token, else `demo`.

    Settings come from the environment, or from the file .env in this folder.
    """
    if show_version:
        typer.echo(f"{PROGRAM} {version(PROGRAM)}")
        raise typer.Exit
    if context.invoked_subcommand is not None:
        return
    if read_settings().has_token:
        run()
    else:
        warn_of_slips()
        typer.echo("DISCORD_TOKEN is not set, so here is the demo. The README says how to put the bot on Discord.")
        demo()


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name that the console's encoding lacks must not stop the program.
        sys.stdout.reconfigure(errors="backslashreplace")
    app(prog_name=PROGRAM)
