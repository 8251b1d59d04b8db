"""Where a campaign stands, for one player."""

from collections.abc import Sequence

from discord import ui

from bot.campaigns.campaign import Campaign, Status
from bot.campaigns.crew import Player
from bot.campaigns.permissions import OVER, why_no_vote
from bot.campaigns.settings import Tally
from bot.campaigns.transaction import CampaignSnapshot
from bot.campaigns.vote import letter
from bot.discord_ui.views.card import MAX_TEXT, Accent, Block, Card, paragraph, share_out, when
from bot.narration.markup import bold
from rules.core.events import Event


def status_card(snapshot: CampaignSnapshot, player: Player, missed: Sequence[Event], link: str) -> Card:
    campaign, narrator = snapshot.campaign, snapshot.narrator
    post, highlights = narrator.status(snapshot.game), narrator.catch_up(missed)
    member = campaign.crew.find(player.id)
    since = "**Since you last voted**" if member and member.seen else "**Lately**"
    texts = [
        f"### {post.title}",
        "\n\n".join(post.paragraphs),
        highlights and paragraph(since, highlights),
        campaign.parked_notice or _open_vote(campaign, player, link),
    ]
    title, standing, story, next_move = share_out(texts, MAX_TEXT)
    blocks: list[Block] = [title, *post.pictures, standing, story and ui.Separator(), story, ui.Separator(), next_move]
    return Card(blocks, Accent.REPORT, secret=campaign.settings.tally is Tally.HIDDEN)


def _open_vote(campaign: Campaign, player: Player, link: str) -> str:
    vote = campaign.vote
    if vote is None:
        return OVER if campaign.status is Status.FINISHED else why_no_vote(campaign)
    if campaign.status is Status.PAUSED:
        return "The campaign is paused."
    ballot, closes = vote.counted.get(player.id), vote.timing.closes
    state = f"closes {when(closes)}" if closes else "is open"
    yours = f"You voted for {letter(ballot)}." if ballot else "You have not voted."
    if vote.pilots:
        yours = "You have given your orders." if ballot else "Your orders are wanted." * (player.id in vote.asked)
    return paragraph(f"{bold(vote.title)} {state}. {yours}", link)
