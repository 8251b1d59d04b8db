"""Campaigns, with their games, journals, drafts and content."""

import hashlib
import json
from typing import NamedTuple

import aiosqlite

from bot.store.database import Database
from bot.store.shards import Shards
from bot.store.watch import MARK_SEEN
from bot.table.box import Box
from bot.table.campaign import FORMAT, Campaign
from bot.table.journal import Entry
from bot.table.posts import POSTS
from bot.table.sitting import Draft, Sitting
from rules.core.codec import adapter

SELECT_CAMPAIGN = "SELECT format, record, saves FROM campaigns LEFT JOIN matches ON campaign = id"
KEEP_CAMPAIGN = """
    INSERT INTO campaigns (id, channel, guild, status, content, wake_at, format, record) VALUES (?, ?, ?, ?, ?, ?, ?, ?)
    ON CONFLICT (id) DO UPDATE SET channel = excluded.channel, status = excluded.status, wake_at = excluded.wake_at,
        format = excluded.format, record = excluded.record
"""


class StoredCampaign(NamedTuple):
    campaign: Campaign
    saves: str | None


class StoredContent(NamedTuple):
    ruleset: str
    format: int
    body: str


class Campaigns:
    def __init__(self, database: Database, shards: Shards) -> None:
        self._database = database
        self._shards = shards

    async def in_channel(self, channel: int) -> StoredCampaign | None:
        """The channel's live campaign, or else its last."""
        return await self._one(f"{SELECT_CAMPAIGN} WHERE channel = ? ORDER BY id DESC LIMIT 1", channel)

    async def by_id(self, campaign: int) -> StoredCampaign | None:
        return await self._one(f"{SELECT_CAMPAIGN} WHERE id = ?", campaign)

    async def _one(self, query: str, key: int) -> StoredCampaign | None:
        row = await self._database.row(query, key)
        if row is None:
            return None
        written_in, record, saves = row
        if written_in != FORMAT:
            raise ValueError(f"The campaign was saved in format {written_in}; this is format {FORMAT}")
        return StoredCampaign(adapter(Campaign).validate_json(record), saves)

    async def commit(self, sitting: Sitting) -> None:
        """All that a sitting changed and owes, in one transaction."""
        campaign, wake_at = sitting.campaign, sitting.wake_at
        place = (campaign.id, campaign.channel, campaign.guild or 0)
        record = adapter(Campaign).dump_json(campaign).decode()
        async with self._database.transaction() as sql:
            columns = (campaign.status.value, campaign.content, wake_at and wake_at.timestamp(), FORMAT, record)
            await sql.execute(KEEP_CAMPAIGN, (*place, *columns))
            await self._write_game(sql, sitting)
            await self._write_drafts(sql, sitting)
            await sql.executemany(
                "INSERT INTO outbox (campaign, channel, guild, post) VALUES (?, ?, ?, ?)",
                [(*place, json.dumps(POSTS.dump(post))) for post in sitting.owed],
            )
            await sql.execute(MARK_SEEN, (self._shards.name, sitting.now.timestamp()))

    @staticmethod
    async def _write_game(sql: aiosqlite.Connection, sitting: Sitting) -> None:
        campaign, match = sitting.campaign, sitting.match
        if match.changed:
            await sql.execute("INSERT OR REPLACE INTO matches VALUES (?, ?)", (campaign.id, match.stored()))
        if sitting.entries:
            numbered = enumerate(sitting.entries, campaign.journal_length - len(sitting.entries))
            rows = [(campaign.id, place, match.box.ruleset.format, json.dumps(entry)) for place, entry in numbered]
            await sql.executemany("INSERT INTO journal VALUES (?, ?, ?, ?)", rows)

    @staticmethod
    async def _write_drafts(sql: aiosqlite.Connection, sitting: Sitting) -> None:
        for user, draft in sitting.drafts.items():
            owner = (sitting.campaign.id, user)
            if draft is None:
                await sql.execute("DELETE FROM drafts WHERE campaign = ? AND user = ?", owner)
            else:
                written = adapter(Draft).dump_json(draft).decode()
                await sql.execute("INSERT OR REPLACE INTO drafts VALUES (?, ?, ?)", (*owner, written))

    async def draft(self, campaign: int, user: int) -> Draft | None:
        row = await self._database.row("SELECT draft FROM drafts WHERE campaign = ? AND user = ?", campaign, user)
        return adapter(Draft).validate_json(row[0]) if row else None

    async def journal(self, campaign: int, start: int, end: int) -> list[Entry]:
        query = "SELECT entry FROM journal WHERE campaign = ? AND position >= ? AND position < ? ORDER BY position"
        return [json.loads(entry) for (entry,) in await self._database.rows(query, campaign, start, end)]

    async def keep_content(self, box: Box) -> str:
        """Store a box's content unless it is there already. Returns its hash."""
        content = StoredContent(box.ruleset.id, box.ruleset.format, box.content.model_dump_json())
        digest = hashlib.sha256(json.dumps(content).encode()).hexdigest()
        await self._database.write("INSERT OR IGNORE INTO contents VALUES (?, ?, ?, ?)", digest, *content)
        return digest

    async def content(self, digest: str) -> StoredContent:
        query = "SELECT ruleset, format, body FROM contents WHERE hash = ?"
        return StoredContent(*await self._database.row(query, digest))
