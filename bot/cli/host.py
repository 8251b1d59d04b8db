"""What the commands that run the bot share: settings, logging, and stopping."""

import asyncio
import logging
import signal
from collections.abc import Coroutine
from contextlib import suppress
from typing import NoReturn

import typer
from pydantic import ValidationError

from bot.settings import Settings


def fail(reason: str) -> NoReturn:
    typer.echo(reason, err=True)
    raise typer.Exit(1)


def read_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        mistake = error.errors()[0]
        fail(f"The setting HORNET_{str(mistake['loc'][0]).upper()} is wrong: {mistake['msg']}.")
    except (OSError, UnicodeError) as error:
        fail(f"Cannot read .env, which must be UTF-8 text: {error}")


def serve(work: Coroutine[None, None, None], level: int) -> None:
    """Run until the work ends, or Ctrl-C or SIGTERM cancels it."""
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    logging.getLogger("bot").setLevel(level)
    # Its only warnings are that voice, which this bot never uses, needs more libraries.
    logging.getLogger("discord.client").setLevel(logging.ERROR)
    signal.signal(signal.SIGTERM, lambda number, frame: signal.raise_signal(signal.SIGINT))
    with suppress(KeyboardInterrupt):
        asyncio.run(work)
