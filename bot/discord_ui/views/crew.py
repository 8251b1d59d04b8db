"""The crew list."""

from bot.campaigns.campaign import Campaign
from bot.campaigns.crew import Member
from bot.discord_ui.views.card import MAX_TEXT, Card
from bot.discord_ui.views.people import name_of
from bot.narration.budget import fit, length
from bot.narration.markup import escape
from rules.core.events import Who


def crew_card(campaign: Campaign, roster: list[Who]) -> Card:
    heading = f"### Crew ({len(campaign.crew.members)})"
    lines = [_line(campaign, member, dict(roster)) for member in campaign.crew.members]
    return Card([heading, fit(lines, MAX_TEXT - length(heading), "\n") or "Nobody. `/crew join` takes command."])


def _line(campaign: Campaign, member: Member, aviators: dict[str, str]) -> str:
    adopted = aviators.get(member.aviator or "")
    notes = [
        name_of(campaign.crew, member.user),
        "commander" if member.user == campaign.crew.commander else "",
        "in command for now" if member.user == campaign.crew.deputy else "",
        f"flies as {escape(adopted)}" if adopted else "",
        "away" if member.away else "",
        "has voted" if campaign.vote and member.user in campaign.vote.counted else "",
        "" if member.pings else "no pings",
    ]
    return " · ".join(filter(None, notes))
