"""Reading a player's service record, the server's roll of honour and a campaign's dice."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from bot.campaigns import journal
from bot.campaigns.definition import SerializedDefinition
from bot.campaigns.records.credits import Credit
from bot.campaigns.records.fairness import DiceTally, tallies
from bot.campaigns.records.ribbons import Ribbon
from bot.campaigns.records.summary import Summary
from bot.campaigns.transaction import CampaignSnapshot
from bot.services.campaigns import CampaignService
from bot.storage.records import RecordStore

RECENT_CAMPAIGNS = 5
ON_THE_ROLL = 10


@dataclass(frozen=True, slots=True)
class PlayerRecord:
    user: int
    totals: dict[str, int]
    """By kind of credit."""
    recent: list[Summary]
    """The latest first."""
    ribbons: dict[Ribbon, Summary]
    """The campaign in which each was last earned."""


async def player_record(records: RecordStore, place: int, user: int) -> PlayerRecord:
    totals = await records.totals(place, user)
    recent = await records.latest_with(place, user, Credit.CAMPAIGNS, RECENT_CAMPAIGNS)
    earned = [ribbon for ribbon in Ribbon if ribbon in totals]
    ribbons = {ribbon: last for ribbon in earned for last in await records.latest_with(place, user, ribbon, 1)}
    return PlayerRecord(user, totals, recent, ribbons)


async def roll_of_honour(records: RecordStore, place: int) -> list[PlayerRecord]:
    """Each with only their last campaign, which has their name."""
    return [
        PlayerRecord(
            user, await records.totals(place, user), await records.latest_with(place, user, Credit.CAMPAIGNS, 1), {}
        )
        for user in await records.leaders(place, Credit.HONOURS, ON_THE_ROLL)
    ]


async def dice_of(campaigns: CampaignService, snapshot: CampaignSnapshot) -> list[DiceTally]:
    """Of the rolls that the seat may know of."""
    campaign = snapshot.campaign
    entries = await campaigns.stores.campaigns.journal(campaign.game_id, 0, campaign.known_length)
    return await campaigns.in_worker(partial(_tally, snapshot.saved_game.serialized, entries, campaign.seat))


def _tally(definition: SerializedDefinition, entries: Sequence[str], seat: str) -> list[DiceTally]:
    ruleset = definition.ruleset
    events = journal.events_of(map(json.loads, entries), 0, ruleset.events, seat)
    return tallies(face for event in events for face in ruleset.faces(event))
