"""Databases of real campaigns in mid-play, made without Discord."""

import copy
import sqlite3
from contextlib import closing
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from bot.store.database import open_database
from bot.store.shards import Shards
from bot.store.store import Store
from bot.table import command, voting
from bot.table.campaign import Campaign
from bot.table.crew import Crew, Member, Player
from bot.table.match import Match
from bot.table.moves import make_moves
from bot.table.settling import Baseline, settle
from bot.table.sitting import Sitting
from bot.table.terms import PRESETS, Mode
from rules.core.dice import SeededDice
from tests.loopback.channel import ANN, BOB, CAT
from tests.loopback.payloads import Place

CREW = (ANN, BOB, CAT)


@dataclass(frozen=True)
class Position:
    campaign: Campaign
    match: Match
    journal: list


def _player(user):
    return Player(user, name=f"user{user}")


def positions(box, offering, seed=0, terms=PRESETS[Mode.GROUP], crew=CREW, rules=()):
    """A campaign at each vote and at its end, with the whole crew always backing the first proposal."""
    chosen = next(each for each in box.offerings if each.id == offering)
    members, now, dice = [Member(user) for user in crew], datetime.now(UTC), SeededDice(seed)
    campaign = Campaign(1, 1, 1, chosen, box.sealed.digest, "", terms, Crew(crew[0], members), now, rules)
    sitting, journal = Sitting(campaign, Match(box.sealed, None), dice, now), []
    command.launch(sitting, _player(crew[0]))
    while True:
        settle(sitting, Baseline.of(campaign))
        make_moves(sitting)
        journal = [*journal, *sitting.entries]
        yield Position(copy.deepcopy(campaign), Match(box.sealed, sitting.match.stored()), journal)
        if campaign.vote is None:
            return
        sitting = Sitting(campaign, sitting.match, dice, now)
        for user in crew:
            voting.cast(sitting, _player(user), campaign.decision, 1)


def ballot(number, decision):
    """The first proposal's button in the campaign that `stock` put in Place `number`."""
    return f"vote:{number + 1}:{decision}:1"


async def stock(path, some_positions, idle=0, idle_journal=None):
    """Position n goes in Place n. Then come `idle` copies of them, with at most `idle_journal` entries each."""
    async with open_database(path) as database:
        await database.write("PRAGMA synchronous = OFF")
        store = Store(database, Shards())
        for number, position in enumerate(some_positions):
            place = Place.numbered(number)
            campaign = replace(position.campaign, id=number + 1, channel=place.channel, guild=place.guild)
            sitting = Sitting(campaign, position.match, SeededDice(0), datetime.now(UTC), list(position.journal))
            position.match.changed = True
            await store.campaigns.commit(sitting)
    _copy(path, len(some_positions), idle, idle_journal)


def _copy(path, originals, copies, most_entries):
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("PRAGMA synchronous = OFF")
        for number in range(originals, originals + copies):
            values = {"id": number + 1, "of": number % originals + 1, **vars(Place.numbered(number))}
            database.execute(
                """INSERT INTO campaigns SELECT :id, :channel, :guild, status, content, wake_at, revision, format,
                json_set(record, '$.id', :id, '$.channel', :channel, '$.guild', :guild)
                FROM campaigns WHERE id = :of""",
                values,
            )
            database.execute("INSERT INTO matches SELECT :id, saves FROM matches WHERE campaign = :of", values)
            database.execute(
                "INSERT INTO journal SELECT :id, position, entry FROM journal WHERE campaign = :of LIMIT :most",
                {**values, "most": -1 if most_entries is None else most_entries},
            )
