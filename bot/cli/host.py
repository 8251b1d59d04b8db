"""What the commands that run the bot share: settings, logging, and stopping."""

import asyncio
import gc
import logging
import signal
from collections.abc import Coroutine
from contextlib import suppress
from typing import NoReturn

import typer
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from bot.cli.env_file import ENV_FILE, slips
from bot.settings import Settings

_NUMBER_PROBLEMS = {
    "int_parsing": "it must be a whole number",
    "greater_than_equal": "the least allowed is {ge}",
    "less_than_equal": "the most allowed is {le}",
}


def fail(reason: str) -> NoReturn:
    typer.echo(reason, err=True)
    raise typer.Exit(1)


def no_token() -> str:
    return f"DISCORD_TOKEN is not set. Put the line DISCORD_TOKEN=your-token in {ENV_FILE.absolute()}"


def read_settings() -> Settings:
    """Stops the program if one of ours is wrong or cannot be read."""
    # Its warning names no file. `slips` reports the same lines.
    logging.getLogger("dotenv").setLevel(logging.ERROR)
    try:
        if fatal := [slip.text for slip in slips() if slip.is_fatal]:
            fail("\n".join(fatal))
        return Settings()
    except ValidationError as error:
        fail("\n".join(map(_wrong_setting, error.errors())))
    except UnicodeError:
        fail(".env is not UTF-8 text. Save it again as plain text, with the encoding UTF-8.")
    except OSError as error:
        fail(f"Cannot read .env: {error.strerror}.")


def warn_of_slips() -> None:
    for slip in slips():
        typer.echo(slip.text, err=True)


def _wrong_setting(mistake: ErrorDetails) -> str:
    """Never with its value, which may be the token."""
    field = str(mistake["loc"][0]).upper()
    name = field if field == "DISCORD_TOKEN" else f"HORNET_{field}"
    reason = _NUMBER_PROBLEMS.get(mistake["type"], "").format(**mistake.get("ctx", {}))
    return f"The setting {name} is wrong: {reason or mistake['msg'].removeprefix('Value error, ')}."


class _Discreet(logging.Formatter):
    """Keeps a secret out of the log, even where a library's error quotes it."""

    def __init__(self, secret: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secret = secret

    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record)
        return text.replace(self._secret, "[token]") if self._secret else text


def serve(work: Coroutine[None, None, None], level: int, secret: str = "") -> None:
    """Run until the work ends, or Ctrl-C or SIGTERM cancels it."""
    handler = logging.StreamHandler()
    handler.setFormatter(_Discreet(secret))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("bot").setLevel(level)
    # Its only warnings are that voice, which this bot never uses, needs more libraries.
    logging.getLogger("discord.client").setLevel(logging.ERROR)
    # Python's own default again: sent pictures must not wait long to be collected.
    gc.set_threshold(700)
    with suppress(KeyboardInterrupt, asyncio.CancelledError):
        asyncio.run(_until_terminated(work))


async def _until_terminated(work: Coroutine[None, None, None]) -> None:
    task, loop = asyncio.create_task(work), asyncio.get_running_loop()
    # Not `loop.add_signal_handler`, which Windows lacks.
    signal.signal(signal.SIGTERM, lambda number, frame: loop.call_soon_threadsafe(task.cancel))
    await task
