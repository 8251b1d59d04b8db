"""Packs as files: reading them within their limits, and writing the built-in content out as one."""

import re
import tomllib
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from io import BytesIO, TextIOWrapper
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import BaseModel, PositiveInt, TypeAdapter, ValidationError

from rules.core.content import built_in_files, squash
from rules.core.packs.mistakes import BadPack, Mistake, not_a_choice, quoted, shown
from rules.core.packs.other_files import told_by_content
from rules.core.packs.shapes import Names, field_names

MAX_BYTES = 256 * 1024
MAX_FILES = 50
MAX_DOTS = 50
"""The limit for one line, since reading a dotted key takes time quadratic in its parts."""
MAX_HINTED_LENGTH = 500
"""A limit, since working out some hints takes time quadratic in a line's length."""
ENDINGS = (".toml", ".toml.txt")
"""Notepad adds the second extension when it saves a file."""
GAME = "game"
FORMAT = "format"
LATEST_FORMAT = 2
"""A pack that names no format is of format 1, whatever this becomes. docs/architecture.md says when to raise it."""

_PREFACE = """\
# A pack for hornet-leader. Edit it in any text editor, and save it as plain UTF-8 text.
# Whatever you delete, a card or a single line, stays as it is built in, so keep only what you change.
# To type in a deck of your own in place of ours, first add a line such as this one: remove = ["targets"]
# docs/packs.md explains the fields.
format = {format}
game = "{game}"
"""
_SYNTAX_HINTS = (
    ("[“”‘’]", 'Use straight quotes ("), not curly ones.'),
    (r"=\s*(?!true|false)(?i:true|false|yes|no)\b", "Write true or false, in small letters."),
    (r"=\s*[−–]", "Use a plain hyphen (-) for a minus sign."),
    (r"^```", "Delete this line: it only marks where an example begins or ends."),
    (r"^\{\\rtf", "This is rich text. Save it again as plain text."),
    (r"^(//|;|--)", "A comment begins with #."),
    (r"^\[*[\w.-]+( [\w.-]+)+\s*[=\]]", 'A name with a space in it needs "quotes" around it.'),
    (r"^[\w-]+\s*:", "Write = between a name and its value."),
    (r"[{,]\s*\d+\+\s*=|^\d+\+", 'Die faces need "quotes" around them.'),
    (r"\{[^}]*$|,\s*\}", "Keep a { group } on one line, with no comma after its last value."),
    (r"=\s*(?!true|false)[^\W\d]", 'Words need "quotes" around them.'),
    (r"=\s*$", "It has no value. Give it one, or delete the line."),
    (r"=\s*[-+]?0\d", "Write a number without a 0 in front."),
)


class PackFile(NamedTuple):
    name: str
    data: bytes


@dataclass(slots=True)
class Pack:
    """A pack that has been read, but not yet checked against a game."""

    name: str
    tables: dict[str, dict[str, Any]] = field(default_factory=dict)
    """What each readable file holds, by the file's name."""
    games: dict[str, object] = field(default_factory=dict)
    """The game that each file says it is for, where it says."""
    unreadable: list[Mistake] = field(default_factory=list)
    format: int = 1
    """The latest that any of its files names."""

    def game(self, known: Collection[str]) -> str:
        """Which of these games it is for. A pack that does not say is for the first."""
        meant = None
        for file, typed in self.games.items():
            game = Names(known).find(typed)
            if game is None:
                raise BadPack([Mistake(file, "", GAME, not_a_choice(typed, list(known)))])
            if meant not in (None, game):
                raise BadPack([Mistake(file, "", GAME, f'A pack is for one game, and another file says "{meant}".')])
            meant = game
        return meant or next(iter(known))

    def has_only_headings_of(self, content: type[BaseModel]) -> bool:
        headings = (key for tables in self.tables.values() for key, value in tables.items() if isinstance(value, dict))
        return all(map(field_names(content).find, headings))


def open_pack(path: Path) -> Pack:
    """A pack in one file, or in the TOML files of a folder."""
    try:
        paths = [path]
        if path.is_dir():
            paths = sorted(file for file in path.iterdir() if _belongs(file))
        _count_files(str(path), len(paths))
        return read_pack([_read_within_limit(file) for file in paths], str(path))
    except OSError as error:
        raise _refusal(str(error.filename or path), f"This cannot be read: {error.strerror}.") from error


def _belongs(file: Path) -> bool:
    return file.name.casefold().endswith(ENDINGS) and not file.name.startswith(".")


def _read_within_limit(path: Path) -> PackFile:
    with path.open("rb") as file:
        return PackFile(path.name, file.read(MAX_BYTES + 1))


def _refusal(name: str, problem: str) -> BadPack:
    return BadPack([Mistake(name, "", "", problem)])


def _count_files(name: str, count: int) -> None:
    if not count:
        raise _refusal(name, "There is no .toml file here.")
    if count > MAX_FILES:
        raise _refusal(name, f"A pack may have at most {MAX_FILES} files, and this has {count}.")


def read_pack(files: Sequence[PackFile], name: str = "") -> Pack:
    pack = Pack(name or shown(files[0].name))
    for file in files:
        if problem := told_by_content(file.data):
            raise _refusal(shown(file.name), problem)
    if sum(len(file.data) for file in files) > MAX_BYTES:
        raise _refusal(pack.name, f"This is too big. A pack may be at most {MAX_BYTES // 1024} KB in all.")
    for file in files:
        try:
            tables = _parse(file)
        except BadPack as error:
            pack.unreadable += error.mistakes
            continue
        for key in [key for key in tables if squash(key) == FORMAT]:
            pack.format = max(pack.format, _known_format(file.name, tables.pop(key)))
        for key in [key for key in tables if squash(key) == GAME]:
            pack.games[file.name] = tables.pop(key)
        pack.tables[file.name] = tables
    return pack


def _known_format(file: str, typed: object) -> int:
    """Checks the pack's format first, since a later format's fields would all look like mistakes."""
    try:
        number = TypeAdapter(PositiveInt).validate_python(typed)
    except ValidationError:
        problem = f"{quoted(typed)} is not a pack format. Write format = {LATEST_FORMAT}."
    else:
        if number <= LATEST_FORMAT:
            return number
        problem = (
            f"This pack needs a later release of hornet-leader. This one reads packs up to format {LATEST_FORMAT}."
        )
    raise BadPack([Mistake(shown(file), "", FORMAT, problem)])


def _parse(file: PackFile) -> dict[str, Any]:
    name = shown(file.name)
    try:
        text = TextIOWrapper(BytesIO(file.data), encoding="utf-8-sig").read()
    except UnicodeDecodeError as error:
        raise _refusal(name, "This is not UTF-8 text. Save it again as plain text, with the encoding UTF-8.") from error
    # Text copied from a web page or a chat has no-break spaces.
    text = text.replace("\N{NO-BREAK SPACE}", " ")
    lines = text.split("\n")
    for number, line in enumerate(lines, start=1):
        if line.count(".") > MAX_DOTS:
            raise BadPack([Mistake(name, "", f"line {number}", f"A line may have at most {MAX_DOTS} full stops.")])
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise BadPack([_syntax_mistake(name, lines, str(error))]) from error
    except (RecursionError, ValueError) as error:
        raise _refusal(name, "This has a number far too long, or brackets nested far too deep.") from error


def _syntax_mistake(name: str, lines: Sequence[str], message: str) -> Mistake:
    reason, _, position = message.rpartition(" (at ")
    found = re.match(r"line (\d+)", position)
    number = int(found[1]) if found else len(lines)
    line = lines[number - 1].strip()
    headings = (re.match(r"\s*\[+([^\]]+)\]+\s*(#|$)", earlier) for earlier in reversed(lines[:number]))
    entry = next((shown(heading[1]) for heading in headings if heading), "")
    if re.search("overwrite|twice|Duplicate|redefine", reason):
        advice = "It repeats a name or heading that is already there."
        if re.fullmatch(r"\[[^\[\]]+\]", line):
            advice += " Give it another id or, if it is one of a list, write each such heading in [[double brackets]]."
    else:
        hints = (hint for pattern, hint in _SYNTAX_HINTS if re.search(pattern, line[:MAX_HINTED_LENGTH]))
        advice = next(hints, "Look for a quote, comma or bracket too few or too many, here or just above.")
    return Mistake(name, entry, f"line {number}", f"{quoted(line) if line else 'This'} cannot be read. {advice}")


def as_files(game: str) -> list[PackFile]:
    """A game's built-in content, comments and all, as the files of a pack."""
    preface = _preface(game)
    return [PackFile(name, f"{preface}\n{text}".encode()) for name, text in built_in_files(game).items()]


def as_one_file(game: str) -> PackFile:
    parts = [f"# {'=' * 20} {name.removesuffix('.toml')}\n\n{text}" for name, text in built_in_files(game).items()]
    return PackFile(f"{game}-pack.toml", "\n".join([_preface(game), *parts]).encode())


def _preface(game: str) -> str:
    return _PREFACE.format(format=LATEST_FORMAT, game=game)
