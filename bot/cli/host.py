"""What the commands that run the bot share: settings, logging, and stopping."""

import asyncio
import logging
import os
import signal
from collections.abc import Coroutine, Iterator
from contextlib import suppress
from io import StringIO
from pathlib import Path
from typing import NoReturn

import typer
from dotenv.parser import parse_stream
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from bot.campaigns.definition import GameDefinition
from bot.games import built_in_definitions
from bot.services.packs import with_pack
from bot.settings import Settings
from rules.core.flaws import choices
from rules.core.packs import BadPack, open_pack

_NUMBER_PROBLEMS = {
    "int_parsing": "it must be a whole number",
    "greater_than_equal": "the least allowed is {ge}",
    "less_than_equal": "the most allowed is {le}",
}


def fail(reason: str) -> NoReturn:
    typer.echo(reason, err=True)
    raise typer.Exit(1)


def no_token() -> str:
    return f"DISCORD_TOKEN is not set. Put the line DISCORD_TOKEN=your-token in {Path('.env').absolute()}"


def read_settings() -> Settings:
    # Its warning names no file. `stray_settings` reports the same lines.
    logging.getLogger("dotenv").setLevel(logging.ERROR)
    try:
        return Settings()
    except ValidationError as error:
        fail("\n".join(map(_wrong_setting, error.errors())))
    except UnicodeError:
        fail(".env is not UTF-8 text. Save it again as plain text, with the encoding UTF-8.")
    except OSError as error:
        fail(f"Cannot read .env: {error.strerror}.")


def _wrong_setting(mistake: ErrorDetails) -> str:
    """Never with its value, which may be the token."""
    field = str(mistake["loc"][0]).upper()
    name = field if field == "DISCORD_TOKEN" else f"HORNET_{field}"
    reason = _NUMBER_PROBLEMS.get(mistake["type"], "").format(**mistake.get("ctx", {}))
    return f"The setting {name} is wrong: {reason or mistake['msg'].removeprefix('Value error, ')}."


def stray_settings() -> Iterator[str]:
    """What looks like a setting and is passed over. No line is quoted, since it may hold the token."""
    file = Path(".env")
    lines = list(parse_stream(StringIO(file.read_text(encoding="utf-8-sig") if file.is_file() else "")))
    for line in lines:
        if line.error or (line.key and line.value is None):
            text = line.original.string
            number = line.original.line + text[: len(text) - len(text.lstrip())].count("\n")
            yield f"Line {number} of .env is ignored. Write it as NAME=value, or begin it with #."
    known = [f"HORNET_{name.upper()}" for name in Settings.model_fields if name != "token"] + ["DISCORD_TOKEN"]
    for name in sorted({*(line.key for line in lines if line.key), *os.environ}):
        if name.upper().startswith("HORNET_") and name.upper() not in known:
            yield f"{name} is not a setting. {choices(name, known)}"


def host_boxes(settings: Settings, *more_packs: Path) -> dict[str, GameDefinition]:
    """The games, with the host's packs, and then any others, laid over their content."""
    definitions = built_in_definitions()
    for path in (*settings.pack_paths, *more_packs):
        try:
            definition = with_pack(definitions, open_pack(path))
        except BadPack as error:
            origin = "" if path in more_packs else " in HORNET_PACKS"
            fail(f"The pack {path}{origin} cannot be used:\n{error}")
        definitions[definition.ruleset.id] = definition
    return definitions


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
    with suppress(KeyboardInterrupt, asyncio.CancelledError):
        asyncio.run(_until_terminated(work))


async def _until_terminated(work: Coroutine[None, None, None]) -> None:
    task, loop = asyncio.create_task(work), asyncio.get_running_loop()
    # Not `loop.add_signal_handler`, which Windows lacks.
    signal.signal(signal.SIGTERM, lambda number, frame: loop.call_soon_threadsafe(task.cancel))
    await task
