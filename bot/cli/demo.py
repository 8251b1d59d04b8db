"""`hornet-leader demo`."""

import logging
import webbrowser
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.games import host_boxes
from bot.cli.host import fail, read_settings, serve
from bot.demo.saves import CannotClaim, claim
from bot.storage.schema import UnusableDatabase

SAVES = "hornet-leader-demo.db"


def demo(
    port: Annotated[int | None, typer.Option(metavar="N", min=1, max=65535, help="Any free one, if left out.")] = None,
    browser: Annotated[bool, typer.Option(help="Open the page in your browser.")] = True,
    fresh: Annotated[bool, typer.Option("--fresh", help="Delete the demo's saved campaigns first.")] = False,
) -> None:
    """Play in your browser, in a simulated Discord. It needs no token, and saves its campaigns in this folder."""
    if find_spec("simcord") is None:
        fail('The demo is not installed. In the folder that holds the README, run: pip install ".[demo]"')
    from simcord import SetupError

    from bot.demo.running import play_demo

    settings, saves = read_settings(), Path(SAVES).resolve()
    if saves == settings.database.resolve():
        fail(f"HORNET_DATABASE names {saves}, which is the demo's own file. Start the demo in another folder.")
    definitions = host_boxes(settings)

    def announce(address: str) -> None:
        typer.echo(f"The demo is at {address}")
        typer.echo("In the lobby, press Launch to play alone, or first Join as the other players.")
        typer.echo("Before the launch, /campaign start chooses another campaign.")
        typer.echo(f"Ctrl-C ends the demo. It carries on next time from {saves}, unless you add --fresh.")
        if browser:
            webbrowser.open(address)

    try:
        with claim(saves, fresh):
            serve(play_demo(definitions, saves, port, announce), logging.WARNING)
    except CannotClaim as error:
        fail(str(error))
    except UnusableDatabase as error:
        reason = str(error.__cause__ or error).rstrip(".")
        fail(f"Cannot use {saves}: {reason}. Add --fresh to delete it and start again.")
    except (OSError, SetupError) as error:
        fail(f"Cannot start the demo: {error}.{' Choose another --port, or leave it out.' * bool(port)}")
