"""Finding and erasing what is stored of a person, of a server that has gone, and of campaigns that have expired."""

import json
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime

from bot.campaigns.posts import POSTS, OutboxPost
from bot.campaigns.transaction import CampaignTransaction
from bot.storage.archive import DROP_UNUSED_CONTENT
from bot.storage.campaigns import CampaignStore, Summaries
from bot.storage.database import Database
from bot.storage.journals import replace_journal
from bot.storage.records import Played
from bot.storage.shards import Shards

EXPIRED_AT_ONCE = 50
"""Clicks take their turn between batches."""
SIZE = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
EXPIRED = """
    SELECT id FROM campaigns AS old WHERE finished_at < ?1 AND first_seat IS NULL AND {shards} AND NOT EXISTS (
        SELECT 1 FROM campaigns WHERE first_seat = old.id AND (finished_at IS NULL OR finished_at >= ?1)
    ) LIMIT ?2
"""


class PrivacyStore:
    def __init__(self, database: Database, shards: Shards, campaigns: CampaignStore) -> None:
        self._database = database
        self._shards = shards
        self._campaigns = campaigns

    async def campaigns_of(self, user: int) -> list[Played]:
        """All that hold anything of the user, in every server."""
        query = "SELECT id, channel FROM people CROSS JOIN campaigns ON id = campaign WHERE user = ? ORDER BY id"
        return [Played(*row) for row in await self._database.rows(query, user)]

    async def rewrite_without(
        self,
        user: int,
        transaction: CampaignTransaction,
        summaries: Summaries,
        journal: Sequence[str],
        posts: Mapping[int, OutboxPost | None],
    ) -> None:
        """Store a campaign that the user has been erased from. `posts` is its outbox by id, with None to drop one."""
        async with self._database.transaction() as sql:
            await replace_journal(sql, transaction.campaign.game_id, journal)
            for seat in transaction.seats:
                await sql.execute("DELETE FROM summaries WHERE campaign = ?", (seat.campaign.id,))
            await self._campaigns.write(sql, transaction, summaries)
            for number, post in posts.items():
                if post is None:
                    await sql.execute("DELETE FROM outbox WHERE id = ?", (number,))
                else:
                    await sql.execute("UPDATE outbox SET post = ? WHERE id = ?", (json.dumps(POSTS.dump(post)), number))
            theirs = [(user, seat.campaign.id) for seat in transaction.seats]
            await sql.executemany("DELETE FROM drafts WHERE user = ? AND campaign = ?", theirs)
            await sql.executemany("DELETE FROM people WHERE user = ? AND campaign = ?", theirs)

    async def guilds(self) -> set[int]:
        """This process's servers that have campaigns."""
        query = f"SELECT DISTINCT guild FROM campaigns WHERE guild != 0 AND {self._shards.condition}"
        return {guild for (guild,) in await self._database.rows(query)}

    async def departed(self, before: datetime | None = None) -> set[int]:
        """This process's servers that have removed the bot."""
        query = f"SELECT guild FROM departures WHERE (?1 IS NULL OR at <= ?1) AND {self._shards.condition}"
        return {guild for (guild,) in await self._database.rows(query, before and before.timestamp())}

    async def note_departures(self, guilds: Iterable[int], now: datetime) -> None:
        query = "INSERT OR IGNORE INTO departures SELECT value, ? FROM json_each(?)"
        await self._database.write(query, now.timestamp(), json.dumps(list(guilds)))

    async def drop_departures(self, guilds: Iterable[int]) -> None:
        query = "DELETE FROM departures WHERE guild IN (SELECT value FROM json_each(?))"
        await self._database.write(query, json.dumps(list(guilds)))

    async def erase_finished(self, before: datetime) -> int:
        """One batch, with any pack that only they used. A war of two sides goes when both are old enough."""
        query = f"DELETE FROM campaigns WHERE id IN ({EXPIRED.format(shards=self._shards.condition)})"
        async with self._database.transaction() as sql:
            erased = await sql.execute(query, (before.timestamp(), EXPIRED_AT_ONCE))
            if erased.rowcount:
                await sql.execute(DROP_UNUSED_CONTENT)
        return erased.rowcount

    async def scrub(self, largest_rebuilt: float) -> bool:
        """Clear erased rows out of the files. False if another connection kept the WAL file from being emptied.

        SQLite overwrites a deleted row, but not the copies that it left behind as it moved rows between pages. Only a
        rebuild clears those, and all else waits for it, so it is skipped for a file of more bytes than this.
        """
        async with self._database.connection() as sql:
            [(size,)] = await sql.execute_fetchall(SIZE)
            if size <= largest_rebuilt and await sql.execute_fetchall("SELECT 1 FROM rebuild_due"):
                await sql.execute("VACUUM")
                await sql.execute("DELETE FROM rebuild_due")
        return await self._database.empty_wal()
