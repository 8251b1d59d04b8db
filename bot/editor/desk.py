"""One player's draft for the open vote: fetched, worked on and put back."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from bot.commands.exchange import Exchange
from bot.editor.worksheet import Worksheet
from bot.table import voting
from bot.table.permissions import open_vote, require_admission
from bot.table.sitting import Sitting
from bot.table.terms import Advising, Mode
from bot.table.vote import Vote

OVERTAKEN = "The last vote closed before you submitted your draft. This is a new one."


@dataclass
class Desk:
    sitting: Sitting
    vote: Vote
    worksheet: Worksheet
    source: int | None
    """The proposal on show, while the player has changed nothing."""
    notes: list[str] = field(default_factory=list)
    """Markdown to show with this reply alone."""

    @property
    def shows_odds(self) -> bool:
        return self.sitting.campaign.terms.advice is not Advising.OFF

    @property
    def submit_label(self) -> str:
        return "Give orders" if self.sitting.campaign.terms.mode is Mode.SOLO else "Submit"

    @property
    def untouched(self) -> bool:
        return self.source is not None and not self.worksheet.changed


async def fetch_desk(exchange: Exchange, sitting: Sitting, decision: int | None) -> Desk:
    """Until a player changes something, their draft is the proposal that they back, or else the first."""
    vote, match, player = open_vote(sitting.campaign, decision), sitting.match, exchange.player
    require_admission(sitting.campaign, player)
    kept = await exchange.tables.store.campaigns.draft(sitting.campaign.id, player.id)
    if kept and kept.orders and kept.decision == sitting.campaign.decision:
        return Desk(sitting, vote, Worksheet(match.game, match.read_orders(kept.orders)), source=None)
    source = vote.ballots.get(player.id, min(vote.proposals))
    worksheet = Worksheet(match.game, match.read_orders(vote.proposals[source].orders))
    return Desk(sitting, vote, worksheet, source, notes=[OVERTAKEN] if kept and kept.orders else [])


@asynccontextmanager
async def at_desk(exchange: Exchange, decision: int | None) -> AsyncIterator[Desk]:
    """Keeps the draft afterwards, which also tells the vote that its author is at work. Reply after it."""
    async with exchange.sit() as sitting:
        desk = await fetch_desk(exchange, sitting, decision)
        yield desk
        orders = () if desk.untouched else desk.worksheet.draft
        voting.save_draft(sitting, exchange.player, sitting.campaign.decision, orders)
