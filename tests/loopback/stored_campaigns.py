"""Databases of real campaigns in mid-play, made without Discord."""

import copy
import sqlite3
from contextlib import closing
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from bot.campaigns import commanding, voting
from bot.campaigns.campaign import Campaign
from bot.campaigns.crew import Crew, Member, Player
from bot.campaigns.moves import make_moves
from bot.campaigns.saved_game import SavedGame
from bot.campaigns.settings import PRESETS, DeciderKind, Mode
from bot.campaigns.settling import Baseline, settle
from bot.campaigns.side import Side
from bot.campaigns.transaction import CampaignTransaction
from bot.storage.database import open_database
from bot.storage.shards import Shards
from bot.storage.stores import Stores
from rules.core.dice import SeededDice
from tests.loopback.channel import ANN, BOB, CAT
from tests.loopback.payloads import Place

CREW = (ANN, BOB, CAT)
VOTING = PRESETS[Mode.GROUP]
PILOTS = replace(VOTING, decider=DeciderKind.PILOTS)


@dataclass(frozen=True)
class Position:
    campaign: Campaign
    saved_game: SavedGame
    journal: list


def _player(user):
    return Player(user, name=f"user{user}")


def positions(definition, scenario, seed=0, settings=VOTING, crew=CREW, rules=()):
    """A campaign at each vote and at its end, with the whole crew always backing the first proposal."""
    chosen = next(each for each in definition.scenarios if each.id == scenario)
    members, now, dice = [Member(user) for user in crew], datetime.now(UTC), SeededDice(seed)
    campaign = Campaign(1, 1, 1, chosen, definition.serialized.digest, "", settings, Crew(crew[0], members), now, rules)
    if sides := definition.ruleset.sides:
        campaign.seat = next(iter(sides))
        campaign.side = Side.of(definition.ruleset, campaign.seat)
    transaction, journal = CampaignTransaction(campaign, SavedGame(definition.serialized, None), dice, now), []
    commanding.launch(transaction, _player(crew[0]))
    while True:
        settle(transaction, Baseline.of(campaign))
        make_moves(transaction)
        journal = [*journal, *transaction.entries]
        yield Position(
            copy.deepcopy(campaign), SavedGame(definition.serialized, transaction.saved_game.stored()), journal
        )
        if campaign.vote is None:
            return
        transaction = CampaignTransaction(campaign, transaction.saved_game, dice, now)
        vote = campaign.vote
        for user in vote.asked if vote.pilots else crew:
            number = min(vote.options_of(campaign.crew.find(user).aviator)) if vote.pilots else 1
            voting.cast(transaction, _player(user), campaign.decision, number)


def buttons_for(record, user):
    """The `custom_id` of each thing that a player can choose, from a campaign's stored record."""
    vote = record["vote"] or {"pilots": {}, "proposals": {}}
    [aviator] = [member["aviator"] for member in record["crew"]["members"] if member["user"] == user]
    prefix, pilot = ("order", aviator) if vote["pilots"] else ("vote", "")
    numbers = [number for number, proposal in vote["proposals"].items() if proposal["pilot"] == pilot]
    return [f"{prefix}:{record['id']}:{record['decision']}:{number}" for number in numbers]


def ballot(number, decision):
    """The first proposal's button in the campaign that `store_positions` put in Place `number`."""
    return f"vote:{number + 1}:{decision}:1"


async def store_positions(path, some_positions, idle=0, idle_journal=None):
    """Position n goes in Place n. Then come `idle` copies of them, with at most `idle_journal` entries each."""
    async with open_database(path) as database:
        await database.write("PRAGMA synchronous = OFF")
        stores = Stores(database, Shards())
        for number, position in enumerate(some_positions):
            place = Place.numbered(number)
            campaign = replace(position.campaign, id=number + 1, channel=place.channel, guild=place.guild)
            transaction = CampaignTransaction(
                campaign, position.saved_game, SeededDice(0), datetime.now(UTC), list(position.journal)
            )
            position.saved_game.changed = True
            await stores.campaigns.commit(transaction)
    _copy(path, len(some_positions), idle, idle_journal)


def _copy(path, originals, copies, most_entries):
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("PRAGMA synchronous = OFF")
        for number in range(originals, originals + copies):
            values = {"id": number + 1, "of": number % originals + 1, **vars(Place.numbered(number))}
            database.execute(
                """INSERT INTO campaigns SELECT :id, :channel, :guild, status, content, wake_at, revision, format,
                json_set(record, '$.id', :id, '$.channel', :channel, '$.guild', :guild), NULL, finished_at
                FROM campaigns WHERE id = :of""",
                values,
            )
            database.execute("INSERT INTO matches SELECT :id, saves FROM matches WHERE campaign = :of", values)
            database.execute(
                "INSERT INTO journal SELECT :id, position, entry FROM journal WHERE campaign = :of LIMIT :most",
                {**values, "most": -1 if most_entries is None else most_entries},
            )
