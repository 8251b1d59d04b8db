"""Deadlines, and the times when the bot was not there to keep them."""

from collections.abc import Sequence
from datetime import UTC, datetime

from bot.campaigns.closing import Outage
from bot.storage.database import Database
from bot.storage.shards import Shards

MARK_SEEN = "INSERT OR REPLACE INTO watches (shards, seen) VALUES (?, ?)"
NOTE_OUTAGE = """
    INSERT INTO outages SELECT ?2, last, ?1
    FROM (SELECT max(seen) AS last FROM watches WHERE shards = ?2 OR shards NOT LIKE ?3) WHERE last < ?1
"""
"""A process with another shard count kept these servers before they were shared out anew."""
OUTAGES = """
    SELECT began, ended FROM outages WHERE shards = ?1 AND ended > ?2
    UNION ALL SELECT began, ended FROM disconnections WHERE ended > ?2 AND (?3 >> 22) % shard_count = shard
    UNION ALL SELECT began, ?4 FROM disconnections WHERE ended IS NULL AND (?3 >> 22) % shard_count = shard
"""
IS_CONNECTED = "NOT EXISTS (SELECT 1 FROM disconnections WHERE ended IS NULL AND (guild >> 22) % shard_count = shard)"


def _moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)


class DeadlineStore:
    def __init__(self, database: Database, shards: Shards) -> None:
        self._database = database
        self._shards = shards
        self._connected_since: datetime | None = None
        """While all this process's shards are connected. None of their outages ended later."""

    async def mark_seen(self, now: datetime) -> None:
        await self._database.write(MARK_SEEN, self._shards.name, now.timestamp())

    async def last_seen(self) -> datetime | None:
        """The last sign of life of any process."""
        [seen] = await self._database.row("SELECT max(seen) FROM watches")
        return None if seen is None else datetime.fromtimestamp(seen, UTC)

    async def resume(self, now: datetime) -> None:
        """Note the time since the last sign of life as an outage. Each vote discounts it when next loaded."""
        self._connected_since = None
        async with self._database.transaction() as sql:
            await sql.execute(NOTE_OUTAGE, (now.timestamp(), self._shards.name, f"%/{self._shards.count}"))
            await sql.execute(MARK_SEEN, (self._shards.name, now.timestamp()))

    async def set_disconnected(self, shards: Sequence[int], shard_count: int, now: datetime) -> None:
        """From now on these, and no others of this process's shards, have no connection."""
        self._connected_since = None if shards else now
        ours = ", ".join(f"{shard:d}" for shard in self._shards.ids)
        async with self._database.transaction() as sql:
            # A row of another shard count is this process's too, or was left by one that has stopped.
            await sql.execute(
                f"UPDATE disconnections SET ended = ? WHERE ended IS NULL AND (shard_count != ? OR shard IN ({ours}))",
                (now.timestamp(), self._shards.count),
            )
            rows = [(shard, shard_count, now.timestamp()) for shard in shards]
            await sql.executemany("INSERT INTO disconnections VALUES (?, ?, ?, NULL)", rows)

    async def outages(self, guild: int, since: datetime, now: datetime) -> list[Outage]:
        """The times when a server's players could not be heard. One that still lasts is given as ending now."""
        if self._connected_since and since >= self._connected_since and self._shards.serves(guild):
            return []
        rows = await self._database.rows(OUTAGES, self._shards.name, since.timestamp(), guild, now.timestamp())
        return [Outage(_moment(began), _moment(ended)) for began, ended in rows]

    async def upcoming(self, most: int) -> list[tuple[int, datetime]]:
        """The channels that are next to be woken, and when. Those of a disconnected shard are left out."""
        rows = await self._database.rows(
            f"SELECT channel, wake_at FROM campaigns WHERE wake_at IS NOT NULL AND {self._shards.condition} "
            f"AND {IS_CONNECTED} ORDER BY wake_at LIMIT ?",
            most,
        )
        return [(channel, _moment(wake_at)) for channel, wake_at in rows]

    async def stop_waking(self, channel: int) -> None:
        """Stop waking a channel until its next change."""
        await self._database.write("UPDATE campaigns SET wake_at = NULL WHERE channel = ?", channel)
