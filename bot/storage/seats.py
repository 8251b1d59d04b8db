"""Keeping a game of two sides for one channel when the other's data is deleted."""

import aiosqlite

HEIRS = """
    SELECT holder.id, max(heir.id) FROM campaigns AS holder JOIN campaigns AS heir ON heir.first_seat = holder.id
    WHERE holder.channel = ?1 AND heir.channel != ?1 GROUP BY holder.id
"""
NAME_THE_HEIR = """
    UPDATE campaigns SET first_seat = nullif(?2, id), revision = revision + 1,
        record = iif(json_valid(record), json_set(record, '$.all_seats[0]', ?2), record)
    WHERE first_seat = ?1
"""
GAME_TABLES = ("matches", "journal", "packed_journals")


async def leave_games_to_other_seats(sql: aiosqlite.Connection, channel: int) -> None:
    """Move each game that is stored under one of this channel's campaigns to another channel that has played it."""
    for holder, heir in await sql.execute_fetchall(HEIRS, (channel,)):
        for table in GAME_TABLES:
            await sql.execute(f"UPDATE {table} SET campaign = ?2 WHERE campaign = ?1", (holder, heir))
        await sql.execute(NAME_THE_HEIR, (holder, heir))
