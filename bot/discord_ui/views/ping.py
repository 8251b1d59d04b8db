"""The message that fetches people. Its first line is what a phone shows, so it has no markup that needs a client."""

from datetime import datetime, timedelta

from bot.campaigns.campaign import Campaign
from bot.campaigns.durations import spell_roughly
from bot.campaigns.vote import Vote
from bot.discord_ui.views.card import Card, paragraph
from bot.discord_ui.views.people import mention
from bot.narration.markup import escape, small


def ping_card(campaign: Campaign, users: list[int], link: str, now: datetime) -> Card:
    """It says "within a day" and gives no countdown, so it stays true for as long as it stands."""
    name = escape(campaign.scenario.name)
    wanted = _vote_wanted(campaign.vote, name, now) if campaign.vote else f"The lobby for {name} is here."
    return Card([paragraph(wanted, " ".join(map(mention, users)), link and small(link))], pings=users)


def _vote_wanted(vote: Vote, campaign: str, now: datetime) -> str:
    timing, subject = vote.timing, f"{escape(vote.title)} ({campaign})"
    wanted = "give your orders" if vote.pilots else "vote"
    if timing.closes and timing.closes > now:
        return f"Please {wanted} within {spell_roughly(timing.closes - now)}: {subject}."
    waited = now - (timing.opened or timing.deadline or now)
    if waited >= timedelta(days=1):
        return f"The campaign has waited {spell_roughly(waited)} for a vote: {subject}. It goes on when you vote."
    return f"Please {wanted} when you can: {subject}."
