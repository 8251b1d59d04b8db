"""Journals: a row for each entry while a campaign runs, and one compressed row once it has finished.

An import's past is one compressed row from the start, and the entries that follow it have a row each.
"""

import asyncio
import zlib
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

import aiosqlite


class PackedPast(NamedTuple):
    """The journal that an import arrives with, and the people whom it names."""

    entries: bytes
    users: set[int]


def packed(entries: Iterable[bytes]) -> bytes:
    packer = zlib.compressobj()
    pieces = [packer.compress(b"\n" + entry if position else entry) for position, entry in enumerate(entries)]
    return b"".join([*pieces, packer.flush()])


async def read_journal(sql: aiosqlite.Connection, game: int, start: int = 0, end: int = 2**63 - 1) -> list[str]:
    """Raises ValueError if it is packed and damaged."""
    query = "SELECT entry FROM journal WHERE campaign = ? AND position >= ? AND position < ? ORDER BY position"
    loose = [entry for (entry,) in await sql.execute_fetchall(query, (game, start, end))]
    if len(loose) == end - start:
        return loose
    for (past,) in await sql.execute_fetchall("SELECT entries FROM packed_journals WHERE campaign = ?", (game,)):
        return (await asyncio.to_thread(_unpacked, past))[start:end] + loose
    return loose


async def replace_journal(sql: aiosqlite.Connection, game: int, entries: Sequence[str]) -> None:
    """It stays packed if it was."""
    was_packed = await sql.execute("DELETE FROM packed_journals WHERE campaign = ?", (game,))
    await sql.execute("DELETE FROM journal WHERE campaign = ?", (game,))
    if was_packed.rowcount:
        await _pack(sql, game, [entry.encode() for entry in entries])
    else:
        await sql.executemany("INSERT INTO journal VALUES (?, ?, ?)", ((game, *row) for row in enumerate(entries)))


async def pack_journal(sql: aiosqlite.Connection, game: int, length: int) -> None:
    """Does nothing if it is packed already, or damaged in a way that would shift its entries."""
    query = "SELECT CAST(entry AS BLOB) FROM journal WHERE campaign = ? ORDER BY position"
    entries = [entry for (entry,) in await sql.execute_fetchall(query, (game,))]
    if 0 < len(entries) < length:
        # It may follow an import's past.
        with suppress(ValueError):
            entries = [entry.encode() for entry in await read_journal(sql, game)]
    if 0 < len(entries) == length and not any(b"\n" in entry for entry in entries):
        await _pack(sql, game, entries)
        await sql.execute("DELETE FROM journal WHERE campaign = ?", (game,))


async def write_packed(sql: aiosqlite.Connection, game: int, entries: bytes) -> None:
    await sql.execute("INSERT OR REPLACE INTO packed_journals VALUES (?, ?)", (game, entries))


async def _pack(sql: aiosqlite.Connection, game: int, entries: Sequence[bytes]) -> None:
    await write_packed(sql, game, await asyncio.to_thread(zlib.compress, b"\n".join(entries)))


def _unpacked(entries: bytes) -> list[str]:
    try:
        return zlib.decompress(entries).decode(errors="replace").split("\n")
    except zlib.error as error:
        raise ValueError(f"The packed journal is damaged: {error}") from error
