"""A whole journal in a tenth of the memory that its parsed entries would take."""

import json
from collections.abc import Iterable, Iterator, Sequence
from typing import overload

from bot.campaigns.journal import Entry, written


class LongJournal(Sequence[Entry]):
    """Each entry is kept as text and parsed whenever it is read, so a changed one must be put back."""

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self.lines = [written(entry) for entry in entries]

    def __len__(self) -> int:
        return len(self.lines)

    def __iter__(self) -> Iterator[Entry]:
        return map(json.loads, self.lines)

    @overload
    def __getitem__(self, place: int) -> Entry: ...

    @overload
    def __getitem__(self, place: slice) -> list[Entry]: ...

    def __getitem__(self, place: int | slice) -> Entry | list[Entry]:
        return [*map(json.loads, self.lines[place])] if isinstance(place, slice) else json.loads(self.lines[place])

    def __setitem__(self, place: int, entry: Entry) -> None:
        self.lines[place] = written(entry)
