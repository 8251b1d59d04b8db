"""One player's draft for the open vote: fetched, worked on and put back."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from bot.campaigns import voting
from bot.campaigns.permissions import open_vote, require_admission
from bot.campaigns.pilots.orders import merge
from bot.campaigns.settings import Advising, Mode
from bot.campaigns.transaction import CampaignSnapshot
from bot.campaigns.vote import Vote
from bot.discord_ui.editor.own_questions import worksheet_for
from bot.discord_ui.editor.worksheet import Worksheet
from bot.discord_ui.interactions.context import InteractionContext

OVERTAKEN = "The last vote closed before you submitted your draft. This is a new one."


@dataclass
class DraftEditor:
    snapshot: CampaignSnapshot
    vote: Vote
    worksheet: Worksheet
    source: int | None
    """The proposal on show, while the player has changed nothing."""
    notes: list[str] = field(default_factory=list)
    """Markdown to show with this reply alone."""

    @property
    def shows_odds(self) -> bool:
        return self.snapshot.campaign.settings.advice is not Advising.OFF

    @property
    def submit_label(self) -> str:
        return "Give orders" if self.vote.pilots or self.snapshot.campaign.settings.mode is Mode.SOLO else "Submit"

    @property
    def untouched(self) -> bool:
        return self.source is not None and not self.worksheet.changed


async def load_editor(context: InteractionContext, snapshot: CampaignSnapshot, decision: int | None) -> DraftEditor:
    """Until a player changes something, their draft is the proposal that they back, or else the first."""
    vote, saved_game, player = open_vote(snapshot.campaign, decision), snapshot.saved_game, context.player
    require_admission(snapshot.campaign, player)
    kept = await context.campaigns.stores.campaigns.draft(snapshot.campaign.id, player.id)
    if kept and kept.orders and kept.decision == snapshot.campaign.decision:
        worksheet = worksheet_for(snapshot, vote, player, saved_game.read_orders(kept.orders))
        return DraftEditor(snapshot, vote, worksheet, source=None)
    backed = vote.ballots.get(player.id)
    # A copy of Skip ahead would show which proposal is the staff's favourite.
    source = min(vote.proposals) if backed is None or vote.proposals[backed].fly_on else backed
    draft = merge(snapshot, vote).orders if vote.pilots else saved_game.read_orders(vote.proposals[source].orders)
    worksheet = worksheet_for(snapshot, vote, player, draft)
    return DraftEditor(snapshot, vote, worksheet, source, notes=[OVERTAKEN] if kept and kept.orders else [])


@asynccontextmanager
async def editing(context: InteractionContext, decision: int | None) -> AsyncIterator[DraftEditor]:
    """Keeps the draft afterwards, which also tells the vote that its author is at work. Reply after it."""
    async with context.edit() as transaction:
        editor = await load_editor(context, transaction, decision)
        yield editor
        orders = () if editor.untouched else editor.worksheet.draft
        voting.save_draft(transaction, context.player, transaction.campaign.decision, orders)
