"""`hornet-leader run`."""

import gc
import logging

import typer

from bot.cli.host import fail, no_token, read_settings, serve, warn_of_slips
from bot.services.memory import keep_one_heap, never_collected
from bot.services.worker_template import worker_template

GARBAGE_IN_WORKERS = 2000
"""Objects between collections. More would take memory. `serve` sets the main process's own number."""


def run() -> None:
    """Connect to Discord, and print the bot's invite link."""
    settings = read_settings()
    warn_of_slips()
    if not settings.has_token:
        fail(no_token())
    with never_collected():
        # Imported here so that `--help` does without discord.py, and before the template so that it has all the code.
        from bot.cli.games import host_boxes
        from bot.hosting import CannotHost, host

        definitions = host_boxes(settings)
    gc.set_threshold(GARBAGE_IN_WORKERS)
    keep_one_heap()
    with worker_template() as start_worker:
        try:
            serve(host(settings, definitions, _invite, start_worker), logging.INFO, settings.token.get_secret_value())
        except CannotHost as reason:
            fail(str(reason))


def _invite(link: str) -> None:
    typer.echo(f"Invite the bot to a server with this link:\n{link}")
