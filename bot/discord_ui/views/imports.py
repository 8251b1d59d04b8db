"""What is said of a campaign that came from a file."""

from discord.utils import format_dt

from bot.campaigns.campaign import Campaign, Import
from bot.narration.markup import escape
from rules.core.prose import counted

MAX_IMPORTS_LISTED = 2


def how_far_back(arrival: Import) -> str:
    saved = f"The file is from {format_dt(arrival.saved, 'f')}, " if arrival.saved else "The file stands "
    place = f"at vote {arrival.decision}" if arrival.decision else "before the launch"
    undone = f" That **goes back {counted(arrival.votes_undone, 'vote')}**." if arrival.votes_undone else ""
    return f"{saved}{place}, with {counted(arrival.missions_flown, 'mission')} flown.{undone}"


def import_notice(campaign: Campaign) -> str:
    arrival = campaign.imports[-1]
    has_old_ballots = campaign.vote is not None and bool(campaign.vote.imported)
    ballots = " Other people's votes in it count only when they are cast again." if has_old_ballots else ""
    news = f"{escape(arrival.by)} **imported {escape(campaign.scenario.name)}** and has command."
    return f"{news} {how_far_back(arrival)}{ballots}"


def import_history(campaign: Campaign) -> str:
    """For the campaign's log. Empty if it was never imported."""
    lines = [
        f"-# Imported by {escape(arrival.by)} on {format_dt(arrival.at, 'd')}. {how_far_back(arrival)}"
        for arrival in campaign.imports[-MAX_IMPORTS_LISTED:]
    ]
    if earlier := len(campaign.imports) - len(lines):
        lines.insert(0, f"-# Imported {counted(earlier, 'time')} before that.")
    return "\n".join(lines)
