"""Deadlines, and the times when the bot was not there to keep them."""

from datetime import UTC, datetime

from bot.store.database import Database
from bot.store.shards import Shards

MARK_SEEN = "INSERT OR REPLACE INTO watches (shards, seen) VALUES (?, ?)"
NOTE_OUTAGE = """
    INSERT INTO outages SELECT ?2, last, ?1
    FROM (SELECT max(seen) AS last FROM watches WHERE shards = ?2 OR shards NOT LIKE ?3) WHERE last < ?1
"""
"""A process with another shard count kept these servers before they were shared out anew."""


def _moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)


class Watch:
    def __init__(self, database: Database, shards: Shards) -> None:
        self._database = database
        self._shards = shards

    async def mark_seen(self, now: datetime) -> None:
        await self._database.write(MARK_SEEN, self._shards.name, now.timestamp())

    async def resume(self, now: datetime) -> None:
        """Note the time since the last sign of life as an outage. Each vote discounts it when next loaded."""
        async with self._database.transaction() as sql:
            await sql.execute(NOTE_OUTAGE, (now.timestamp(), self._shards.name, f"%/{self._shards.count}"))
            await sql.execute(MARK_SEEN, (self._shards.name, now.timestamp()))

    async def outages(self, since: datetime) -> list[tuple[datetime, datetime]]:
        query = "SELECT began, ended FROM outages WHERE shards = ? AND ended > ? ORDER BY ended"
        rows = await self._database.rows(query, self._shards.name, since.timestamp())
        return [(_moment(began), _moment(ended)) for began, ended in rows]

    async def upcoming(self, most: int) -> list[tuple[int, datetime]]:
        """The channels that are next to be woken, and when."""
        rows = await self._database.rows(
            f"SELECT channel, wake_at FROM campaigns WHERE wake_at IS NOT NULL AND {self._shards.condition} "
            "ORDER BY wake_at LIMIT ?",
            most,
        )
        return [(channel, _moment(wake_at)) for channel, wake_at in rows]

    async def let_lie(self, channel: int) -> None:
        """Stop waking a channel until its next change."""
        await self._database.write("UPDATE campaigns SET wake_at = NULL WHERE channel = ?", channel)
