"""`hornet-leader demo`."""

import logging
import webbrowser
from importlib.util import find_spec
from typing import Annotated

import typer

from bot.cli.host import fail, host_boxes, read_settings, serve


def demo(
    port: Annotated[int | None, typer.Option(metavar="N", min=1, max=65535, help="Any free one, if left out.")] = None,
    browser: Annotated[bool, typer.Option(help="Open the page in your browser.")] = True,
) -> None:
    """Play in your browser, in a simulated Discord. It needs no token, and keeps nothing."""
    if find_spec("simcord") is None:
        fail('The demo is not installed. In the folder that holds the README, run: pip install ".[demo]"')
    from simcord import SetupError

    from bot.demo import play_demo

    def announce(address: str) -> None:
        typer.echo(f"The demo is at {address}")
        typer.echo("Press Launch to play alone, or first Join as the other two players.")
        typer.echo("Before the launch, /campaign start chooses another campaign. Ctrl-C ends the demo.")
        if browser:
            webbrowser.open(address)

    try:
        serve(play_demo(host_boxes(read_settings()), port, announce), logging.WARNING)
    except (OSError, SetupError) as error:
        fail(f"Cannot start the demo: {error}.{' Choose another --port, or leave it out.' * bool(port)}")
