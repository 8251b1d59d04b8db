"""`hornet-leader run`."""

import logging

import typer

from bot.cli.host import fail, host_boxes, read_settings, serve


def run() -> None:
    """Connect to Discord, and print the link that invites the bot to a server."""
    settings = read_settings()
    if not settings.has_token:
        fail("DISCORD_TOKEN is not set. Put the bot's token in .env (see .env.example), or try `hornet-leader demo`.")
    # Imported here so that the other commands, and the worker processes, do without discord.py.
    from bot.hosting import CannotHost, host

    try:
        serve(host(settings, host_boxes(settings), _invite), logging.INFO, settings.token.get_secret_value())
    except CannotHost as reason:
        fail(str(reason))


def _invite(link: str) -> None:
    typer.echo(f"Invite the bot to a server with this link:\n{link}")
