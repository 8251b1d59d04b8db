"""A game's saves: JSON text while it is played, and a compressed blob in the same column once it has finished."""

import zlib
from contextlib import suppress

import aiosqlite


async def pack_saves(sql: aiosqlite.Connection, game: int) -> None:
    query = "SELECT CAST(saves AS BLOB) FROM matches WHERE campaign = ? AND typeof(saves) = 'text'"
    for (saves,) in await sql.execute_fetchall(query, (game,)):
        await sql.execute("UPDATE matches SET saves = ? WHERE campaign = ?", (zlib.compress(saves), game))


def unpacked_saves(stored: str | bytes | None) -> str | None:
    """A damaged blob comes back as text that will not load, like any other damaged save."""
    if not isinstance(stored, bytes):
        return stored
    with suppress(zlib.error):
        stored = zlib.decompress(stored)
    return stored.decode(errors="replace")
