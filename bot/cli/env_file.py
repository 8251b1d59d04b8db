"""Finds the lines of `.env` that do not set what their author meant. No line is quoted, since it may hold the token."""

import os
import re
from collections.abc import Iterator
from io import StringIO
from pathlib import Path
from typing import NamedTuple

from dotenv.parser import Binding, parse_stream

from bot.settings import Settings
from rules.core.flaws import choices, closest

ENV_FILE = Path(".env")
MISNAMED_FILES = (".env.txt", "env.txt", "env", ".env.env")
PREFIX = "HORNET_"
SETTINGS = [f"{PREFIX}{name.upper()}" for name in Settings.model_fields if name != "token"] + ["DISCORD_TOKEN"]
PATH_SETTINGS = ("HORNET_DATABASE", "HORNET_PACKS")

_OUR_NAME = re.compile(r"(?im)^[^#=\n]*(hornet|discord[\W_]?token)")
_EXTENSION = re.compile(r"\.[A-Za-z]\w*$")


class Slip(NamedTuple):
    text: str
    is_fatal: bool
    """A setting of ours would be lost or misread, which could open the bot to all or begin a second database."""


def slips() -> list[Slip]:
    """Raises OSError or UnicodeError for a file that cannot be read."""
    text = ENV_FILE.read_text(encoding="utf-8-sig") if ENV_FILE.is_file() else ""
    if "\0" in text:
        raise UnicodeError("UTF-16 with no byte-order mark")
    misnamed = [Slip(hint, is_fatal=False) for hint in misnamed_files()]
    return [*_in_lines(list(parse_stream(StringIO(text)))), *_in_environment(), *misnamed]


def misnamed_files() -> Iterator[str]:
    for file in map(Path, MISNAMED_FILES):
        if file.is_file():
            yield f"{file.absolute()} is not read. Settings go in a file named just .env, to which Notepad adds .txt."


def _in_environment() -> Iterator[Slip]:
    """Other programs set names here too, so only a near miss is surely ours."""
    for name in sorted(os.environ):
        if name.upper().startswith(PREFIX) and name.upper() not in SETTINGS:
            meant = closest(name[len(PREFIX) :], [known.removeprefix(PREFIX) for known in SETTINGS])
            yield Slip(f"{name} is not a setting. {choices(name, SETTINGS)}", is_fatal=meant is not None)


def _in_lines(lines: list[Binding]) -> Iterator[Slip]:
    earlier: dict[str, Binding] = {}
    follows_ours = False
    for line in lines:
        name, where = (line.key or "").upper(), f"Line {_number(line)} of .env"
        is_ours = bool(_OUR_NAME.search(line.original.string))
        if line.error or (name and line.value is None):
            yield _unreadable(where, is_ours, follows_ours and _number(line) == line.original.line)
        elif name in SETTINGS:
            yield from (Slip(f"{where} {fault}", is_fatal=True) for fault in _misreadings(name, line, earlier))
            if name in earlier and earlier[name].value not in ("", line.value):
                yield Slip(f"{where} overrides line {_number(earlier[name])}. Set {name} once.", not line.value)
        elif _OUR_NAME.search(name):
            yield Slip(f"{where}: {line.key!a} is not a setting. {choices(name, SETTINGS)}", is_fatal=True)
        elif is_ours:
            yield Slip(f"{where} opens a quote that takes in the settings below it. Close it.", is_fatal=True)
        elif f"{PREFIX}{name}" in SETTINGS:
            yield Slip(f'{where}: {line.key} is not a setting. Did you mean "{PREFIX}{name}"?', is_fatal=False)
        earlier[name], follows_ours = line, is_ours


def _number(line: Binding) -> int:
    """The parser counts the blank lines before a line as part of it."""
    text = line.original.string
    return line.original.line + text[: len(text) - len(text.lstrip())].count("\n")


def _unreadable(where: str, is_ours: bool, continues_ours: bool) -> Slip:
    if is_ours:
        advice = 'Write it as NAME=value, with one pair of quotes at most: HORNET_GUILDS="111, 222".'
        return Slip(f"{where} cannot be read. {advice}", is_fatal=True)
    if continues_ours:
        advice = "If it belongs to the setting above, put them on one line. If not, begin it with #."
        return Slip(f"{where} cannot be read. {advice}", is_fatal=True)
    return Slip(f"{where} is ignored. Write it as NAME=value, or begin it with #.", is_fatal=False)


def _misreadings(name: str, line: Binding, earlier: dict[str, Binding]) -> Iterator[str]:
    written, value = line.original.string.partition("=")[2].strip(), line.value or ""
    for variable in re.findall(r"\$\{([^}:]*)\}", value):
        if variable not in os.environ and variable.upper() not in earlier:
            yield f"uses the variable {variable}, which is not set."
    if name not in PATH_SETTINGS:
        return
    if re.search(r"""^["'](.*,\s*)?\\\\[^\\]""", written):
        yield r"would lose a backslash, since \\ between quotes means one. Leave out the quotes, or write //nas/games."
    if value and written.startswith(value) and _is_cut_short(value, written.removeprefix(value).strip()):
        yield f"would be cut short at the #. If that is part of the path, write {name}='the whole path'."


def _is_cut_short(path: str, comment: str) -> bool:
    """Whether what the parser takes for a comment looks like the rest of the path."""
    if _EXTENSION.search(path):
        # A folder's name may have a dot too, as in `St.Louis #2/h.db`.
        return bool(re.search(r"^#\S*[/\\]", comment))
    return bool(re.search(r"^#\S|[/\\]", comment) or _EXTENSION.search(comment))
