"""Campaigns, with their games, journals, drafts and content."""

import json
from typing import NamedTuple

import aiosqlite

from bot.store.database import Database
from bot.store.shards import Shards
from bot.store.watch import MARK_SEEN
from bot.table.box import SealedBox
from bot.table.campaign import FORMAT, Campaign, Status
from bot.table.closing import next_moment
from bot.table.journal import written
from bot.table.posts import POSTS
from bot.table.refusals import Refused
from bot.table.sitting import Draft, Sitting
from rules.core.codec import adapter

SELECT_CAMPAIGN = """
    SELECT id, guild, status, revision, content, format, record, saves FROM campaigns LEFT JOIN matches ON campaign = id
"""
KEEP_CAMPAIGN = """
    INSERT INTO campaigns (id, channel, guild, status, content, wake_at, format, record, revision)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
    ON CONFLICT (id) DO UPDATE SET channel = excluded.channel, status = excluded.status, wake_at = excluded.wake_at,
        format = excluded.format, record = excluded.record, revision = excluded.revision
    WHERE revision + 1 = excluded.revision
"""
KEEP_CONTENT = """
    INSERT INTO contents VALUES (?1, ?2, ?3, ?4) ON CONFLICT (hash) DO UPDATE SET ruleset = ?2, format = ?3, body = ?4
    WHERE (ruleset, format, body) != (?2, ?3, ?4)
"""
"""A damaged copy is mended, or it would be handed to every new campaign."""
OWE = "INSERT INTO outbox (campaign, channel, guild, post) VALUES (?, ?, ?, ?)"


class StoredCampaign(NamedTuple):
    """Unparsed, so that one which will not load can still be exported and ended."""

    id: int
    guild: int
    status: str
    revision: int
    content: str
    format: int
    record: str
    saves: str | None

    def parsed(self) -> Campaign:
        if self.format != FORMAT:
            raise ValueError(f"The campaign was saved in format {self.format}; this is format {FORMAT}")
        campaign: Campaign = adapter(Campaign).validate_json(self.record)
        if self.status == Status.FINISHED:
            # It may have been ended at a time when its record could not be read.
            campaign.status, campaign.vote, campaign.parked = Status.FINISHED, None, ""
        return campaign


class StoredContent(NamedTuple):
    ruleset: str
    format: int
    body: str


async def keep_content(sql: aiosqlite.Connection, box: SealedBox) -> None:
    row = (box.digest, box.ruleset.id, box.format, box.body)
    await sql.execute(KEEP_CONTENT, row)


class Campaigns:
    def __init__(self, database: Database, shards: Shards) -> None:
        self._database = database
        self._shards = shards

    async def in_channel(self, channel: int) -> StoredCampaign | None:
        """The channel's live campaign, or else its last."""
        return await self._one(f"{SELECT_CAMPAIGN} WHERE channel = ? ORDER BY id DESC LIMIT 1", channel)

    async def by_id(self, campaign: int) -> StoredCampaign | None:
        return await self._one(f"{SELECT_CAMPAIGN} WHERE id = ?", campaign)

    async def furthest_decision(self, arrival: Campaign) -> int:
        """How far an imported campaign, or any other copy of it, has been played in its server or DM."""
        place = "guild = ?1" if arrival.guild else "channel = ?1"
        query = f"""
            SELECT max(json_extract(record, '$.decision')) FROM campaigns
            WHERE {place} AND json_valid(record) AND ?2 IN (id, json_extract(record, '$.origin'))
        """
        [furthest] = await self._database.row(query, arrival.guild or arrival.channel, arrival.origin)
        return int(furthest or 0)

    async def _one(self, query: str, key: int) -> StoredCampaign | None:
        row = await self._database.row(query, key)
        return StoredCampaign(*row) if row else None

    async def commit(self, sitting: Sitting) -> None:
        """All that a sitting changed and owes, in one transaction."""
        campaign = sitting.campaign
        wake_at = next_moment(campaign)
        place = (campaign.id, campaign.channel, campaign.guild or 0)
        record = adapter(Campaign).dump_json(campaign).decode()
        columns = (campaign.status.value, campaign.content, wake_at and wake_at.timestamp(), FORMAT, record)
        letters = [(*place, json.dumps(POSTS.dump(post))) for post in sitting.owed]
        async with self._database.transaction() as sql:
            if sitting.revision == 0:
                await keep_content(sql, sitting.match.sealed)
            kept = await sql.execute(KEEP_CAMPAIGN, (*place, *columns, sitting.revision + 1))
            if kept.rowcount != 1:
                # The channel's lock holds only within one process.
                raise Refused("The campaign changed while I was working on that. Please try again.")
            await self._write_game(sql, sitting)
            await self._write_drafts(sql, sitting)
            if letters:
                await sql.executemany(OWE, letters)
            await sql.execute(MARK_SEEN, (self._shards.name, sitting.now.timestamp()))

    @staticmethod
    async def _write_game(sql: aiosqlite.Connection, sitting: Sitting) -> None:
        campaign, match = sitting.campaign, sitting.match
        if match.changed:
            await sql.execute("INSERT OR REPLACE INTO matches VALUES (?, ?)", (campaign.id, match.stored()))
        if sitting.entries:
            numbered = enumerate(sitting.entries, campaign.journal_length - len(sitting.entries))
            # A generator, so that an import's long journal is written out on the database's thread.
            rows = ((campaign.id, place, written(entry)) for place, entry in numbered)
            await sql.executemany("INSERT INTO journal VALUES (?, ?, ?)", rows)

    @staticmethod
    async def _write_drafts(sql: aiosqlite.Connection, sitting: Sitting) -> None:
        for user, draft in sitting.drafts.items():
            owner = (sitting.campaign.id, user)
            if draft is None:
                await sql.execute("DELETE FROM drafts WHERE campaign = ? AND user = ?", owner)
            else:
                text = adapter(Draft).dump_json(draft).decode()
                await sql.execute("INSERT OR REPLACE INTO drafts VALUES (?, ?, ?)", (*owner, text))

    async def draft(self, campaign: int, user: int) -> Draft | None:
        row = await self._database.row("SELECT draft FROM drafts WHERE campaign = ? AND user = ?", campaign, user)
        return adapter(Draft).validate_json(row[0]) if row else None

    async def journal(self, campaign: int, start: int, end: int) -> list[str]:
        query = "SELECT entry FROM journal WHERE campaign = ? AND position >= ? AND position < ? ORDER BY position"
        return [entry for (entry,) in await self._database.rows(query, campaign, start, end)]

    async def content(self, digest: str) -> StoredContent:
        query = "SELECT ruleset, format, body FROM contents WHERE hash = ?"
        return StoredContent(*await self._database.row(query, digest))
