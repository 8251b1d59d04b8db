"""The files that people offer as a pack by mistake, and what to tell them."""

import re
from typing import NamedTuple


class _Kind(NamedTuple):
    start: bytes
    """A pattern for its first bytes, with which no TOML begins."""
    endings: tuple[str, ...]
    problem: str


_JSON = rb'(\xef\xbb\xbf)?\s*\{\s*"'
_EXPORT = "This is a saved campaign, not a pack. To play on from it, attach it to /campaign import."
_KINDS = (
    _Kind(
        rb"PK\x03\x04.{26}(\[Content_Types\]|_rels/|docProps/|mimetype)|%PDF",
        (".docx", ".odt", ".xlsx", ".pdf"),
        "This is a formatted document, not a pack. Save its text as plain text, in a .toml file.",
    ),
    _Kind(
        rb"PK(\x03\x04|\x05\x06)|7z\xbc\xaf|Rar!\x1a",
        (".zip", ".7z", ".rar"),
        "This is a zip or another archive, not a pack. Unpack it, and use the .toml file inside. "
        "If there are several, a host can name their folder; to attach them, paste them into one file.",
    ),
    _Kind(_JSON + rb'.{0,200}?(?<=")format"\s*:', (".json",), _EXPORT),
    _Kind(
        rb"\x1f\x8b",
        (".gz", ".tgz"),
        "This is a compressed file, not a pack. If it is a saved campaign, attach it to /campaign import. "
        "Otherwise unpack it, and use the .toml file inside.",
    ),
    _Kind(_JSON, (), "This is JSON, and a pack is TOML. /campaign pack gives one to start from."),
    _Kind(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a", (".png", ".jpg", ".jpeg", ".gif"), "This is a picture, not a pack."),
)


def told_by_content(data: bytes) -> str | None:
    """What a file is, if it is plainly no pack."""
    return next((kind.problem for kind in _KINDS if re.match(kind.start, data, re.DOTALL)), None)


def told_by_name(name: str) -> str | None:
    """The same for a file that is too big to be fetched."""
    return next((kind.problem for kind in _KINDS if name.casefold().endswith(kind.endings)), None)
