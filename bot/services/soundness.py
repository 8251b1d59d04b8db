"""Reads every stored part of a campaign, including those that play reads only now and then."""

import json
from collections.abc import Mapping

from bot.campaigns import journal
from bot.campaigns.campaign import Campaign
from bot.campaigns.definition import GameDefinition, SerializedDefinition
from bot.campaigns.saved_game import SavedGame
from bot.campaigns.transaction import Draft
from bot.storage.stores import Stores
from rules.core.codec import adapter


async def check_campaign(stores: Stores, definitions: Mapping[str, GameDefinition], campaign_id: int) -> None:
    """Raises whatever error the first damaged part gives."""
    stored = await stores.campaigns.by_id(campaign_id)
    assert stored is not None
    campaign = stored.parsed()
    content = await stores.campaigns.content(stored.content)
    definition = definitions[content.ruleset]
    serialized = SerializedDefinition(
        stored.content, definition.ruleset, definition.advisor, definition.narrator, content.format, content.body
    )
    saved_game = SavedGame(serialized, stored.saves)
    _check_game(campaign, saved_game)
    entries = await stores.campaigns.journal(campaign.game_id, 0, campaign.journal_length)
    if len(entries) != campaign.journal_length:
        raise ValueError(f"Its journal has {len(entries)} of its {campaign.journal_length} entries")
    for position, entry in enumerate(entries):
        try:
            _check_entry(saved_game, json.loads(entry))
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise ValueError(f"Entry {position} of its journal cannot be read: {error}") from error
    for draft in (await stores.archive.drafts_of(campaign_id)).values():
        saved_game.read_orders(adapter(Draft).validate_json(draft).orders)


def _check_game(campaign: Campaign, saved_game: SavedGame) -> None:
    saved_game.load_every_save()
    if saved_game.saves:
        saved_game.unreported()
    elif campaign.decision:
        raise ValueError("Its saved game is missing")
    for proposal in campaign.vote.proposals.values() if campaign.vote else ():
        saved_game.read_orders(proposal.orders)


def _check_entry(saved_game: SavedGame, entry: journal.Entry) -> None:
    if journal.is_event(entry):
        saved_game.definition.ruleset.events.load(entry)
    for orders in journal.orders_in(entry):
        saved_game.read_orders(orders)
