"""An uploaded file becomes a document, a piece at a time. Parsed whole, 20 MB of `{},` would take 600 MB."""

import gzip
import io
import json
import re
import zlib
from collections.abc import Iterator
from typing import Any

from bot.campaigns.journal import written
from bot.campaigns.refusals import Refused
from bot.services.transfer.document import Document
from bot.services.transfer.long_journal import LongJournal

MAX_BYTES = 20 * 2**20
MAX_CHARACTERS = 128 * 2**20
"""Once unzipped, with any indentation."""
MAX_JOURNAL_CHARACTERS = 32 * 2**20
MAX_ENTRIES = 100_000
MAX_PIECE_CHARACTERS = 2 * 2**20
"""Of the cards, one save or one entry."""
MAX_VALUES = 600_000
"""Outside the journal."""
CHUNK_CHARACTERS = 2**18

GZIP_HEADER = b"\x1f\x8b"
NO_FORMAT = "It is not a file from `/campaign export`: it has no format number."
TOO_LARGE = "It holds far more than any campaign could."

_NOT_BLANK = re.compile(r"[^ \t\r\n]")


def read_document(data: bytes) -> Document:
    """Plain or gzipped. Its journal, if a list, is a LongJournal. Raises Refused with the cause."""
    try:
        document = _Reader(_text_of(data)).document()
    except UnicodeDecodeError as error:
        raise Refused("It is not a text file. Attach the `.json` file from `/campaign export`.") from error
    except (EOFError, gzip.BadGzipFile, zlib.error) as error:
        raise Refused("It is gzipped, but damaged or cut short.") from error
    if type(document.get("format")) is not int:
        raise Refused(NO_FORMAT)
    return document


def _text_of(data: bytes) -> io.TextIOWrapper:
    file: Any = gzip.open(io.BytesIO(data)) if data.startswith(GZIP_HEADER) else io.BytesIO(data)  # noqa: SIM115
    encoding = json.detect_encoding(file.read(4))
    file.seek(0)
    return io.TextIOWrapper(file, encoding, "surrogatepass", newline="")


class _Reader:
    """Walks the outer object and its lists. The standard decoder reads each piece inside, from a limited window."""

    def __init__(self, file: io.TextIOWrapper) -> None:
        self._file = file
        self._decoder = json.JSONDecoder()
        self._window, self._at = "", 0
        self._line, self._column = 1, 0
        """Where the window begins."""
        self._characters = self._values = 0
        self._is_at_end = False

    def document(self) -> Document:
        if self._peek() != "{":
            self._piece()
            raise Refused(NO_FORMAT)
        document = {}
        for _ in self._members("{", "}"):
            if self._peek() != '"':
                raise self._not_json()
            name = self._counted_piece()
            self._expect(":")
            if self._peek() != "[":
                document[name] = self._counted_piece()
            elif name == "journal" and name not in document:
                document[name] = self._journal()
            else:
                document[name] = [self._counted_piece() for _ in self._members("[", "]")]
        if self._peek():
            raise self._not_json()
        return document

    def _journal(self) -> LongJournal:
        journal, characters = LongJournal(), 0
        for _ in self._members("[", "]"):
            journal.lines.append(written(self._piece()))
            characters += len(journal.lines[-1])
            if len(journal) > MAX_ENTRIES or characters > MAX_JOURNAL_CHARACTERS:
                raise Refused(f"Its journal is past {MAX_ENTRIES:,} entries or {MAX_JOURNAL_CHARACTERS >> 20} MiB.")
        return journal

    def _members(self, opening: str, closing: str) -> Iterator[None]:
        """Stops before each, for the caller to read it."""
        self._expect(opening)
        if self._peek() != closing:
            yield
            while self._peek() == ",":
                self._at += 1
                yield
        self._expect(closing)

    def _counted_piece(self) -> Any:
        self._peek()
        start, piece = self._at, self._piece()
        self._values += 1 + sum(self._window.count(mark, start, self._at) for mark in ",{[")
        # Long strings count as well.
        self._values += (self._at - start) // 64
        if self._values > MAX_VALUES:
            raise Refused(TOO_LARGE)
        return piece

    def _piece(self) -> Any:
        self._peek()
        try:
            piece, self._at = self._decoder.raw_decode(self._window, self._at)
        except json.JSONDecodeError as error:
            is_cut_by_window = error.pos > len(self._window) - 16 or error.msg.startswith("Unterminated")
            if is_cut_by_window and not self._is_at_end:
                raise Refused(TOO_LARGE) from None
            self._at = error.pos
            raise self._not_json() from error
        return piece

    def _expect(self, mark: str) -> None:
        if self._peek() != mark:
            raise self._not_json()
        self._at += 1

    def _peek(self) -> str:
        """The next character that is not blank, with a whole piece's worth behind it. Empty at the end."""
        while True:
            found = _NOT_BLANK.search(self._window, self._at)
            self._at = found.start() if found else len(self._window)
            if self._is_at_end or len(self._window) - self._at >= MAX_PIECE_CHARACTERS:
                return found[0] if found else ""
            self._slide_window()

    def _slide_window(self) -> None:
        self._line, self._column = self._place()
        kept = self._window[self._at :]
        wanted = MAX_PIECE_CHARACTERS + CHUNK_CHARACTERS - len(kept)
        more = self._file.read(wanted)
        self._window, self._at, self._is_at_end = kept + more, 0, len(more) < wanted
        self._characters += len(more)
        if self._characters > MAX_CHARACTERS:
            raise Refused(TOO_LARGE)

    def _place(self) -> tuple[int, int]:
        """The line, and how many characters of it have been read."""
        breaks = self._window.count("\n", 0, self._at)
        column = self._at - self._window.rfind("\n", 0, self._at) - 1
        return self._line + breaks, column if breaks else self._column + column

    def _not_json(self) -> Refused:
        line, column = self._place()
        return Refused(f"It is not JSON, or was cut short: reading stopped at line {line}, column {column + 1}.")
