"""Summaries, and the history, totals and rankings that are read from them. No query grows with the history."""

import json
from collections.abc import Iterable
from typing import NamedTuple

import aiosqlite

from bot.campaigns.campaign import Campaign
from bot.campaigns.records.credits import credits_of
from bot.campaigns.records.summary import Summary
from bot.storage.database import Database
from bot.storage.shards import Shards
from rules.core.codec import adapter

NEWEST = 2**63 - 1
"""A campaign's id grows with the time of its start, so every campaign is older than this."""
BEST_RESULTS = """
    SELECT scenario, summary FROM json_each(?2) AS wanted JOIN summaries ON campaign = (
        SELECT campaign FROM summaries WHERE ranked AND place = ?1 AND scenario = wanted.value
        ORDER BY won DESC, points DESC, campaign LIMIT 1
    ) ORDER BY wanted.key
"""


class Played(NamedTuple):
    """A campaign, and where."""

    campaign: int
    channel: int


async def write_summary(sql: aiosqlite.Connection, campaign: Campaign, summary: Summary) -> None:
    place, text = campaign.guild or campaign.channel, adapter(Summary).dump_json(summary).decode()
    ranked = summary.is_ranked and not campaign.all_seats
    searched = (campaign.scenario.id, summary.is_over, ranked, summary.won, summary.points, len(summary.losses))
    await sql.execute("DELETE FROM summaries WHERE campaign = ?", (campaign.id,))
    await sql.execute("DELETE FROM unsummarised WHERE campaign = ?", (campaign.id,))
    await sql.execute(
        "INSERT INTO summaries VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (campaign.id, place, campaign.channel, *searched, text),
    )
    rows = (
        (place, user, kind, campaign.id, amount)
        for user in summary.crew
        for kind, amount in credits_of(summary, user).items()
    )
    await sql.executemany("INSERT INTO credits VALUES (?, ?, ?, ?, ?)", rows)


def _parsed(text: str) -> Summary:
    summary: Summary = adapter(Summary).validate_json(text)
    return summary


class RecordStore:
    """A `place` is a server, or the channel of a DM."""

    def __init__(self, database: Database, shards: Shards) -> None:
        self._database = database
        self._shards = shards

    async def summary(self, campaign: int) -> Summary | None:
        row = await self._database.row("SELECT summary FROM summaries WHERE campaign = ?", campaign)
        return _parsed(row[0]) if row else None

    async def unsummarised(self) -> list[int]:
        query = f"SELECT id FROM unsummarised CROSS JOIN campaigns ON id = campaign WHERE {self._shards.condition}"
        return [campaign for (campaign,) in await self._database.rows(query)]

    async def mark_summarised(self, campaign: int) -> None:
        """For a campaign that turned out to have no game."""
        await self._database.write("DELETE FROM unsummarised WHERE campaign = ?", campaign)

    async def finished(self, place: int, before: int, most: int) -> list[Played]:
        """The latest first."""
        query = """
            SELECT campaign, channel FROM summaries WHERE is_over AND place = ? AND campaign < ?
            ORDER BY campaign DESC LIMIT ?
        """
        return [Played(*row) for row in await self._database.rows(query, place, before, most)]

    async def running(self, guild: int) -> list[Played]:
        """The latest first."""
        query = """
            SELECT id, channel FROM campaigns INDEXED BY live_campaigns_by_guild
            WHERE status != 'finished' AND guild = ? ORDER BY id DESC
        """
        return [Played(*row) for row in await self._database.rows(query, guild)]

    async def totals(self, place: int, user: int) -> dict[str, int]:
        """By kind of credit."""
        query = "SELECT kind, amount FROM totals WHERE place = ? AND user = ?"
        return dict(await self._database.rows(query, place, user))

    async def latest_with(self, place: int, user: int, kind: str, most: int) -> list[Summary]:
        """The campaigns that last gave the player that kind of credit."""
        query = """
            SELECT summary FROM credits CROSS JOIN summaries USING (campaign)
            WHERE credits.place = ? AND user = ? AND kind = ? ORDER BY credits.campaign DESC LIMIT ?
        """
        return [_parsed(text) for (text,) in await self._database.rows(query, place, user, str(kind), most)]

    async def leaders(self, place: int, kind: str, most: int) -> list[int]:
        """The users with most of one kind of credit."""
        query = "SELECT user FROM totals WHERE place = ? AND kind = ? ORDER BY amount DESC, user LIMIT ?"
        return [user for (user,) in await self._database.rows(query, place, str(kind), most)]

    async def best_results(self, place: int, scenarios: Iterable[str]) -> dict[str, Summary]:
        """For each that has been played to its end. A win comes first, then points, then the earlier."""
        rows = await self._database.rows(BEST_RESULTS, place, json.dumps(list(scenarios)))
        return {scenario: _parsed(text) for scenario, text in rows}

    async def with_losses(self, place: int, before: int, most: int) -> list[Summary]:
        """The latest first."""
        query = (
            "SELECT summary FROM summaries WHERE losses AND place = ? AND campaign < ? ORDER BY campaign DESC LIMIT ?"
        )
        return [_parsed(text) for (text,) in await self._database.rows(query, place, before, most)]
