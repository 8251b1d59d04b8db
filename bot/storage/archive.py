"""Whole campaigns as they are stored: for exporting, upgrading and deleting. Nothing here needs one to load."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

import aiosqlite

from bot.campaigns.campaign import FORMAT
from bot.campaigns.definition import SerializedDefinition
from bot.storage.campaigns import MARK_FINISHED, SELECT_CAMPAIGN, StoredCampaign, StoredContent, keep_content
from bot.storage.database import Database
from bot.storage.journals import read_journal, replace_journal
from bot.storage.seats import leave_games_to_other_seats
from bot.storage.shards import Shards

DROP_UNUSED_CONTENT = "DELETE FROM contents WHERE NOT EXISTS (SELECT 1 FROM campaigns WHERE content = hash)"
GAME_OF = "SELECT coalesce(first_seat, id) AS game FROM campaigns WHERE id = ?"


class CampaignRows(NamedTuple):
    campaign: StoredCampaign
    content: StoredContent
    journal: list[str]


class Upgraded(NamedTuple):
    campaign: int
    definition: SerializedDefinition
    record: str
    saves: str
    journal: list[str]
    drafts: Mapping[int, str]


class ArchiveStore:
    def __init__(self, database: Database, shards: Shards) -> None:
        self._database = database
        self._shards = shards

    async def rows_of(self, campaign: int) -> CampaignRows:
        """Read in one transaction, so that its parts agree."""
        async with self._database.transaction() as sql:
            [row] = await sql.execute_fetchall(f"{SELECT_CAMPAIGN} WHERE id = ?", (campaign,))
            stored = StoredCampaign.of(row)
            [content] = await sql.execute_fetchall(
                "SELECT ruleset, format, body FROM contents WHERE hash = ?", (stored.content,)
            )
            [(game,)] = await sql.execute_fetchall(GAME_OF, (campaign,))
            journal = await read_journal(sql, game)
        return CampaignRows(stored, StoredContent(*content), journal)

    async def every_campaign(self) -> list[tuple[int, int]]:
        """Each one's id and channel."""
        return await self._database.rows("SELECT id, channel FROM campaigns ORDER BY id")

    async def outdated(self, formats: Mapping[str, int]) -> list[int]:
        """This process's campaigns that are in an older format. `formats` has each game's present one."""
        ours = f"SELECT id FROM campaigns WHERE {self._shards.condition}"
        rows = await self._database.rows(f"{ours} AND format < ?", FORMAT)
        for game, present in formats.items():
            older = "SELECT hash FROM contents WHERE ruleset = ? AND format < ?"
            rows += await self._database.rows(f"{ours} AND content IN ({older})", game, present)
        return sorted({campaign for (campaign,) in rows})

    async def drafts_of(self, campaign: int) -> dict[int, str]:
        """By user."""
        return dict(await self._database.rows("SELECT user, draft FROM drafts WHERE campaign = ?", campaign))

    async def seats_of(self, campaign: int) -> list[int]:
        """It, and every other campaign that has played the same game."""
        query = f"SELECT id FROM campaigns, ({GAME_OF}) WHERE id = game OR first_seat = game"
        return [seat for (seat,) in await self._database.rows(query, campaign)]

    async def rewrite(self, seats: Sequence[Upgraded]) -> None:
        """Replace a game's seats with their upgrades. Journal entries keep their positions, which posts refer to."""
        async with self._database.transaction() as sql:
            for seat in seats:
                await self._rewrite(sql, *seat)
            await sql.execute(DROP_UNUSED_CONTENT)

    @staticmethod
    async def _rewrite(
        sql: aiosqlite.Connection,
        campaign: int,
        definition: SerializedDefinition,
        record: str,
        saves: str,
        journal: list[str],
        drafts: Mapping[int, str],
    ) -> None:
        """The saves and the journal are written only for the seat that holds them."""
        await keep_content(sql, definition)
        await sql.execute(
            "UPDATE campaigns SET content = ?, format = ?, record = ?, revision = revision + 1 WHERE id = ?",
            (definition.digest, FORMAT, record, campaign),
        )
        await sql.executemany(
            "UPDATE drafts SET draft = ? WHERE campaign = ? AND user = ?",
            [(draft, campaign, user) for user, draft in drafts.items()],
        )
        held = await sql.execute("UPDATE matches SET saves = ? WHERE campaign = ?", (saves, campaign))
        if held.rowcount:
            await replace_journal(sql, campaign, journal)

    async def retire(self, campaign: int, now: datetime) -> None:
        """End a campaign whose record cannot be read, and leave the record as it is."""
        async with self._database.transaction() as sql:
            await sql.execute(
                "UPDATE campaigns SET status = 'finished', wake_at = NULL, revision = revision + 1 WHERE id = ?",
                (campaign,),
            )
            await sql.execute(MARK_FINISHED, (now.timestamp(), campaign))
            await sql.execute("DELETE FROM outbox WHERE campaign = ?", (campaign,))

    async def channels_of(self, guild: int) -> list[int]:
        rows = await self._database.rows("SELECT DISTINCT channel FROM campaigns WHERE guild = ?", guild)
        return [channel for (channel,) in rows]

    async def erase(self, channel: int) -> int:
        """Every campaign that the channel has had, and any pack that only they used. Returns how many there were."""
        async with self._database.transaction() as sql:
            await leave_games_to_other_seats(sql, channel)
            erased = await sql.execute("DELETE FROM campaigns WHERE channel = ?", (channel,))
            await sql.execute(DROP_UNUSED_CONTENT)
        return erased.rowcount
