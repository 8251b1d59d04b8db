"""Posts that are committed but not yet in their channel."""

import json
import logging
import time
from typing import NamedTuple

from bot.campaigns.posts import POSTS, OutboxPost
from bot.storage.database import Database
from bot.storage.shards import Shards

log = logging.getLogger(__name__)

KEEP_PANEL = "INSERT OR REPLACE INTO panels SELECT id, ?, ?, ?, ? FROM campaigns WHERE id = ?"
"""Does nothing for a campaign that was deleted while its post was on the way."""
REMOVE_POSTS = "DELETE FROM outbox WHERE id IN (SELECT value FROM json_each(?))"
BEGIN_COUNT = "INSERT INTO sqlite_sequence SELECT 'outbox', 0 WHERE 'outbox' NOT IN (SELECT name FROM sqlite_sequence)"


class OutboxEntry(NamedTuple):
    id: int
    campaign: int
    channel: int
    post: OutboxPost

    @property
    def nonce(self) -> str:
        """The same after a restart, so that Discord drops a repeat. At most 24 characters."""
        return f"{self.campaign % 16**10:x}.{self.id:x}"

    @property
    def second_nonce(self) -> str:
        """For a second message that goes with the post, such as its ping."""
        return f"{self.nonce}p"


class PostedPanel(NamedTuple):
    decision: int
    channel: int
    message: int
    ping: int | None = None
    """The message that last pinged the crew for it."""


class OutboxStore:
    def __init__(self, database: Database, shards: Shards) -> None:
        self._database = database
        self._shards = shards

    async def skip_used_nonces(self) -> None:
        """A restored database would count through ids that Discord has seen, so they go on from the clock's."""
        async with self._database.transaction() as sql:
            await sql.execute(BEGIN_COUNT)
            milliseconds = time.time_ns() // 10**6
            await sql.execute("UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = 'outbox'", (milliseconds,))

    async def channels(self) -> list[int]:
        rows = await self._database.rows(f"SELECT DISTINCT channel FROM outbox WHERE {self._shards.condition}")
        return [channel for (channel,) in rows]

    async def entries(self, channel: int) -> list[OutboxEntry]:
        """Upgrades pass the outbox by, so a post that no longer loads is dropped, or it would hold up all the rest."""
        rows = await self._database.rows("SELECT id, campaign, post FROM outbox WHERE channel = ? ORDER BY id", channel)
        entries = []
        for number, campaign, post in rows:
            try:
                entries.append(OutboxEntry(number, campaign, channel, POSTS.load(json.loads(post))))
            except ValueError:
                log.exception("A post for channel %s cannot be read, and is dropped: %.200s", channel, post)
                await self._database.write("DELETE FROM outbox WHERE id = ?", number)
        return entries

    async def remove(self, entries: list[OutboxEntry], panel: PostedPanel | None = None) -> None:
        """Delete delivered posts of one campaign. `panel` is what they left showing its open vote, if that is new."""
        ids = json.dumps([entry.id for entry in entries])
        if panel is None:
            # One trip to the database's thread, where a transaction takes three.
            await self._database.write(REMOVE_POSTS, ids)
            return
        async with self._database.transaction() as sql:
            await sql.execute(REMOVE_POSTS, (ids,))
            await sql.execute(KEEP_PANEL, (*panel, entries[0].campaign))

    async def panel(self, campaign: int, decision: int) -> PostedPanel | None:
        query = "SELECT decision, channel, message, ping FROM panels WHERE campaign = ? AND decision = ?"
        row = await self._database.row(query, campaign, decision)
        return PostedPanel(*row) if row else None
