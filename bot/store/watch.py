"""Deadlines, and the times when the bot was not there to keep them."""

from datetime import UTC, datetime

from bot.store.database import Database
from bot.store.shards import Shards

MARK_SEEN = "INSERT OR REPLACE INTO watches (shards, seen) VALUES (?, ?)"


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
        values = (now.timestamp(), self._shards.name)
        async with self._database.transaction() as sql:
            await sql.execute(
                "INSERT INTO outages SELECT shards, seen, ?1 FROM watches WHERE shards = ?2 AND seen < ?1", values
            )
            await sql.execute(MARK_SEEN, (self._shards.name, now.timestamp()))

    async def outages(self, since: datetime) -> list[tuple[datetime, datetime]]:
        query = "SELECT began, ended FROM outages WHERE shards = ? AND ended > ? ORDER BY ended"
        rows = await self._database.rows(query, self._shards.name, since.timestamp())
        return [(_moment(began), _moment(ended)) for began, ended in rows]

    async def earliest(self) -> datetime | None:
        row = await self._database.row(
            f"SELECT wake_at FROM campaigns WHERE wake_at IS NOT NULL AND {self._shards.condition} "
            "ORDER BY wake_at LIMIT 1"
        )
        return _moment(row[0]) if row else None

    async def due_channels(self, now: datetime, most: int) -> list[int]:
        query = (
            f"SELECT channel FROM campaigns WHERE wake_at <= ? AND {self._shards.condition} ORDER BY wake_at LIMIT ?"
        )
        return [channel for (channel,) in await self._database.rows(query, now.timestamp(), most)]

    async def let_lie(self, channel: int) -> None:
        """Stop waking a channel until its next change."""
        await self._database.write("UPDATE campaigns SET wake_at = NULL WHERE channel = ?", channel)
