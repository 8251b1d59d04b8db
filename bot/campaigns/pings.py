"""When a vote pings, and whom."""

from datetime import datetime, timedelta

from bot.campaigns.campaign import Campaign
from bot.campaigns.closing import has_gone_silent, yet_to_vote
from bot.campaigns.settings import CampaignSettings
from bot.campaigns.timing import Timing

MAX_PINGED = 40
NUDGES = (timedelta(days=1), timedelta(days=3), timedelta(days=7))
"""After the deadline of a vote that is still open. After the last, the campaign is left in peace."""


def schedule_ping(timing: Timing, settings: CampaignSettings, now: datetime) -> bool:
    """For when a ping is wanted now. False if quiet hours put it off; otherwise the next one is set."""
    allowed = settings.after_quiet_hours(now)
    if allowed > now:
        timing.reminder = allowed
        return False
    _schedule_reminder(timing, settings, now)
    return True


def _schedule_reminder(timing: Timing, settings: CampaignSettings, now: datetime) -> None:
    """One at half time, and then the nudges."""
    moments = [(timing.deadline or timing.opened or now) + nudge for nudge in NUDGES]
    if timing.deadline and settings.deadline:
        moments.append(timing.deadline - settings.deadline / 2)
    # Half time may follow hard on a ping that quiet hours put off, or on the opening of a vote with a daily hour.
    soonest = now + (settings.deadline or timedelta()) / 4 if not timing.overdue else now
    timing.reminder = min((moment for moment in moments if moment > soonest), default=None)


def to_tell(campaign: Campaign, now: datetime) -> list[int]:
    """Who is pinged for news of the other side: everyone who takes pings, away or not."""
    settings = campaign.settings
    if not settings.pings or settings.after_quiet_hours(now) > now:
        return []
    return [member.user for member in campaign.crew.members if member.pings and not member.stranger][:MAX_PINGED]


def to_ping(campaign: Campaign) -> list[int]:
    """In a lobby, the crew. In a vote, those yet to vote, and once it has stalled also those who just fell silent."""
    crew, settings, vote = campaign.crew, campaign.settings, campaign.vote
    if vote is None:
        return [member.user for member in crew.members if member.may_be_pinged][:MAX_PINGED]
    if not settings.pings or campaign.running_vote is None:
        return []
    wanted = [member for member in yet_to_vote(vote, crew) if member.may_be_pinged]
    if vote.timing.overdue:
        silent = [member for member in crew.members if member.away and has_gone_silent(member, settings)]
        wanted += [member for member in silent if member.pings and not member.stranger]
    return [member.user for member in wanted][:MAX_PINGED]
