"""Campaigns, with their games, journals, drafts and content."""

import json
import sqlite3
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import aiosqlite

from bot.campaigns.campaign import FORMAT, Campaign, Status
from bot.campaigns.closing import next_moment
from bot.campaigns.definition import SerializedDefinition
from bot.campaigns.journal import users_in, written
from bot.campaigns.posts import POSTS
from bot.campaigns.records.summary import Summary
from bot.campaigns.refusals import Refused
from bot.campaigns.transaction import CampaignTransaction, Draft
from bot.storage.database import Database
from bot.storage.deadlines import MARK_SEEN
from bot.storage.journals import PackedPast, pack_journal, read_journal, write_packed
from bot.storage.records import write_summary
from bot.storage.saves import pack_saves, unpacked_saves
from bot.storage.shards import Shards
from rules.core.codec import adapter

SELECT_CAMPAIGN = """
    SELECT id, guild, status, revision, content, format, record, saves
    FROM campaigns LEFT JOIN matches ON campaign = coalesce(first_seat, id)
"""
KEEP_CAMPAIGN = """
    INSERT INTO campaigns (id, channel, guild, status, content, wake_at, format, record, first_seat, revision)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
    ON CONFLICT (id) DO UPDATE SET channel = excluded.channel, status = excluded.status, wake_at = excluded.wake_at,
        format = excluded.format, record = excluded.record, revision = excluded.revision
    WHERE revision + 1 = excluded.revision
"""
KEEP_CONTENT = """
    INSERT INTO contents VALUES (?1, ?2, ?3, ?4) ON CONFLICT (hash) DO UPDATE SET ruleset = ?2, format = ?3, body = ?4
    WHERE (ruleset, format, body) != (?2, ?3, ?4)
"""
"""A damaged copy is mended, or it would be handed to every new campaign."""
ADD_POST = "INSERT INTO outbox (campaign, channel, guild, post) VALUES (?, ?, ?, ?)"
ADD_PEOPLE = "INSERT OR IGNORE INTO people SELECT value, ? FROM json_each(?) WHERE type = 'integer'"
STILL_PLAYED = "SELECT 1 FROM campaigns WHERE (id = ?1 OR first_seat = ?1) AND status != 'finished'"
MARK_FINISHED = "UPDATE campaigns SET finished_at = coalesce(finished_at, ?) WHERE id = ?"

Summaries = Mapping[int, Summary | None]
"""By the id of each seat whose summary has changed. None if it failed, and is to be tried at the next start."""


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

    @classmethod
    def of(cls, row: Sequence[Any]) -> "StoredCampaign":
        """From a row of `SELECT_CAMPAIGN`."""
        return cls._make([*row[:-1], unpacked_saves(row[-1])])

    def parsed(self) -> Campaign:
        if self.format != FORMAT:
            raise ValueError(f"The campaign was saved in format {self.format}; this is format {FORMAT}")
        campaign: Campaign = adapter(Campaign).validate_json(self.record)
        if campaign.vote and self.saves is None and self.status != Status.FINISHED:
            raise ValueError("The campaign has an open vote, but its saved game is missing")
        if self.status == Status.FINISHED:
            # It may have been ended at a time when its record could not be read.
            campaign.status, campaign.vote, campaign.parked = Status.FINISHED, None, ""
        return campaign


class StoredContent(NamedTuple):
    ruleset: str
    format: int
    body: str


async def keep_content(sql: aiosqlite.Connection, definition: SerializedDefinition) -> None:
    row = (definition.digest, definition.ruleset.id, definition.format, definition.body)
    await sql.execute(KEEP_CONTENT, row)


class CampaignStore:
    def __init__(self, database: Database, shards: Shards) -> None:
        self._database = database
        self._shards = shards

    async def in_channel(self, channel: int) -> StoredCampaign | None:
        """The channel's live campaign, or else its last."""
        return await self._one(f"{SELECT_CAMPAIGN} WHERE channel = ? ORDER BY id DESC LIMIT 1", channel)

    async def game_in_channel(self, channel: int) -> int | None:
        """The `game_id` of the channel's live campaign, or else of its last."""
        query = "SELECT coalesce(first_seat, id) FROM campaigns WHERE channel = ? ORDER BY id DESC LIMIT 1"
        row = await self._database.row(query, channel)
        return int(row[0]) if row else None

    async def by_id(self, campaign: int) -> StoredCampaign | None:
        return await self._one(f"{SELECT_CAMPAIGN} WHERE id = ?", campaign)

    async def other_live_seats(self, campaign: int) -> list[int]:
        """The channels, besides this campaign's, in which its game is still being played."""
        query = """
            SELECT channel FROM campaigns, (SELECT coalesce(first_seat, id) AS game FROM campaigns WHERE id = ?1)
            WHERE (id = game OR first_seat = game) AND id != ?1 AND status != 'finished'
        """
        return [channel for (channel,) in await self._database.rows(query, campaign)]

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
        return StoredCampaign.of(row) if row else None

    async def commit(self, transaction: CampaignTransaction, summaries: Summaries | None = None) -> None:
        """Every seat's record, drafts, posts and summary, with the saved game and the journal: all or none."""
        async with self._database.transaction() as sql:
            await self.write(sql, transaction, summaries or {})

    async def commit_import(self, transaction: CampaignTransaction, past: PackedPast, summaries: Summaries) -> None:
        campaign = transaction.campaign
        async with self._database.transaction() as sql:
            await self.write(sql, transaction, summaries)
            await sql.execute(ADD_PEOPLE, (campaign.id, json.dumps(list(past.users))))
            if campaign.journal_length:
                await write_packed(sql, campaign.id, past.entries)

    async def keep_summaries(self, transaction: CampaignTransaction, summaries: Summaries) -> None:
        """Without the rest of a commit, for a campaign that has not changed."""
        async with self._database.transaction() as sql:
            await self._write_records(sql, transaction, summaries)

    async def write(self, sql: aiosqlite.Connection, transaction: CampaignTransaction, summaries: Summaries) -> None:
        """A commit, as part of a larger one."""
        if transaction.revision == 0:
            await keep_content(sql, transaction.saved_game.serialized)
        for seat in transaction.seats:
            await self._write_seat(sql, seat)
            await self._write_drafts(sql, seat)
            await self._write_people(sql, seat)
        await self._write_game(sql, transaction)
        await self._write_records(sql, transaction, summaries)
        await sql.execute(MARK_SEEN, (self._shards.name, transaction.now.timestamp()))

    @staticmethod
    async def _write_people(sql: aiosqlite.Connection, transaction: CampaignTransaction) -> None:
        campaign, crew = transaction.campaign, transaction.campaign.crew
        users = {*crew.names, *campaign.named.values(), *transaction.drafts, *(each.user for each in crew.members)}
        users.update(user for entry in transaction.entries for user in users_in(entry))
        users.update(arrival.user for arrival in campaign.imports if arrival.user)
        await sql.execute(ADD_PEOPLE, (campaign.id, json.dumps(list(users))))

    @staticmethod
    async def _write_records(sql: aiosqlite.Connection, transaction: CampaignTransaction, summaries: Summaries) -> None:
        campaigns = [seat.campaign for seat in transaction.seats]
        for campaign in campaigns:
            if summary := summaries.get(campaign.id):
                await write_summary(sql, campaign, summary)
            elif campaign.id in summaries:
                await sql.execute("INSERT OR IGNORE INTO unsummarised VALUES (?)", (campaign.id,))
            if campaign.status is Status.FINISHED:
                await sql.execute(MARK_FINISHED, (transaction.now.timestamp(), campaign.id))
        game = transaction.campaign.game_id
        if not transaction.is_live and not await sql.execute_fetchall(STILL_PLAYED, (game,)):
            await pack_journal(sql, game, transaction.campaign.journal_length)
            await pack_saves(sql, game)

    @staticmethod
    async def _write_seat(sql: aiosqlite.Connection, transaction: CampaignTransaction) -> None:
        campaign = transaction.campaign
        wake_at = next_moment(campaign)
        place = (campaign.id, campaign.channel, campaign.guild or 0)
        record = adapter(Campaign).dump_json(campaign).decode()
        columns = (campaign.status.value, campaign.content, wake_at and wake_at.timestamp(), FORMAT, record)
        first_seat = campaign.game_id if campaign.game_id != campaign.id else None
        try:
            kept = await sql.execute(KEEP_CAMPAIGN, (*place, *columns, first_seat, transaction.revision + 1))
        except sqlite3.IntegrityError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_CONSTRAINT_UNIQUE:
                raise
            # Accepting an invitation holds the lock of the war, and not that of the channel which joins it.
            raise Refused("Another campaign has just begun in this channel: see `/campaign status`.") from error
        if kept.rowcount != 1:
            # The campaign's lock holds only within one process.
            raise Refused("The campaign changed while I was working on that. Please try again.")
        if transaction.posts:
            await sql.executemany(ADD_POST, [(*place, json.dumps(POSTS.dump(post))) for post in transaction.posts])

    @staticmethod
    async def _write_game(sql: aiosqlite.Connection, transaction: CampaignTransaction) -> None:
        campaign, saved_game = transaction.campaign, transaction.saved_game
        if saved_game.changed:
            await sql.execute("INSERT OR REPLACE INTO matches VALUES (?, ?)", (campaign.game_id, saved_game.stored()))
        if transaction.entries:
            numbered = enumerate(transaction.entries, campaign.journal_length - len(transaction.entries))
            rows = ((campaign.game_id, place, written(entry)) for place, entry in numbered)
            await sql.executemany("INSERT INTO journal VALUES (?, ?, ?)", rows)

    @staticmethod
    async def _write_drafts(sql: aiosqlite.Connection, transaction: CampaignTransaction) -> None:
        for user, draft in transaction.drafts.items():
            owner = (transaction.campaign.id, user)
            if draft is None:
                await sql.execute("DELETE FROM drafts WHERE campaign = ? AND user = ?", owner)
            else:
                text = adapter(Draft).dump_json(draft).decode()
                await sql.execute("INSERT OR REPLACE INTO drafts VALUES (?, ?, ?)", (*owner, text))

    async def draft(self, campaign: int, user: int) -> Draft | None:
        row = await self._database.row("SELECT draft FROM drafts WHERE campaign = ? AND user = ?", campaign, user)
        return adapter(Draft).validate_json(row[0]) if row else None

    async def journal(self, campaign: int, start: int, end: int) -> list[str]:
        async with self._database.connection() as sql:
            return await read_journal(sql, campaign, start, end)

    async def content(self, digest: str) -> StoredContent:
        query = "SELECT ruleset, format, body FROM contents WHERE hash = ?"
        return StoredContent(*await self._database.row(query, digest))
