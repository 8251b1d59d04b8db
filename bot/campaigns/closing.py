"""When a vote closes, and what else the passing of time does to it."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import NamedTuple

from bot.campaigns.campaign import Campaign, Status
from bot.campaigns.crew import Crew, Member
from bot.campaigns.deciders import DECIDERS
from bot.campaigns.habits import LEEWAY, expected_by
from bot.campaigns.local_time import next_occurrence
from bot.campaigns.settings import MIN_DAILY_NOTICE, CampaignSettings
from bot.campaigns.timing import Timing
from bot.campaigns.vote import Vote

DEADLINES_UNTIL_AWAY = 2


class Outage(NamedTuple):
    """A stretch of time in which nobody could vote."""

    began: datetime
    ended: datetime


def yet_to_vote(vote: Vote, crew: Crew) -> list[Member]:
    counted = vote.counted
    wanted = [member for member in crew.active if not vote.pilots or member.user in vote.asked]
    return [member for member in wanted if member.user not in counted]


def has_gone_silent(member: Member, settings: CampaignSettings) -> bool:
    return settings.deadline is not None and member.silent >= DEADLINES_UNTIL_AWAY * settings.deadline


def catch_up(campaign: Campaign, now: datetime, outages: Iterable[Outage] = ()) -> None:
    """Bring the open vote's clock to the present. It stands still in an outage, and while paused or parked."""
    vote = campaign.vote
    if vote is None:
        if campaign.side and campaign.side.wait:
            _catch_up_wait(campaign.side.wait, now, outages)
        return
    if campaign.running_vote is None:
        _give_back(vote.timing, campaign.settings, Outage(vote.timing.counted_to, now))
        return
    for outage in _merged(outages):
        _give_back(vote.timing, campaign.settings, outage)
    _pass_time(vote, campaign.crew, campaign.settings, now)


def running_clock(campaign: Campaign) -> Timing | None:
    """That of the open vote, or of the wait for the other side's."""
    if campaign.running_vote:
        return campaign.running_vote.timing
    return campaign.side.wait if campaign.side else None


def _catch_up_wait(wait: Timing, now: datetime, outages: Iterable[Outage]) -> None:
    for outage in _merged(outages):
        wait.postpone(max(outage.ended - max(outage.began, wait.counted_to), timedelta()))
    wait.counted_to = max(wait.counted_to, now)


def _merged(outages: Iterable[Outage]) -> list[Outage]:
    """A process can die while it is disconnected, and that time must be given back only once."""
    merged: list[Outage] = []
    for outage in sorted(outages):
        if merged and outage.began <= merged[-1].ended:
            merged[-1] = Outage(merged[-1].began, max(merged[-1].ended, outage.ended))
        else:
            merged.append(outage)
    return merged


def _give_back(timing: Timing, settings: CampaignSettings, outage: Outage) -> None:
    lost = outage.ended - max(outage.began, timing.counted_to)
    if lost <= timedelta():
        return
    deadline = timing.deadline
    timing.postpone(lost)
    timing.counted_to += lost
    if settings.closing_hour is not None and deadline and not timing.overdue:
        # The hour stays fixed, so the time is given back by the day, and only if too little is left.
        soonest = outage.ended + min(lost, MIN_DAILY_NOTICE)
        timing.deadline = max(deadline, next_occurrence(settings.closing_hour, settings.timezone, soonest))


def _pass_time(vote: Vote, crew: Crew, settings: CampaignSettings, now: datetime) -> None:
    timing = vote.timing
    elapsed = max(now - timing.counted_to, timedelta())
    timing.counted_to += elapsed
    if settings.deadline:
        for member in yet_to_vote(vote, crew):
            member.silent += elapsed
            member.away = has_gone_silent(member, settings)
    if timing.deadline and now >= timing.deadline and not vote.counted:
        timing.overdue = True
    timing.drafting = {user: until for user, until in timing.drafting.items() if until > now}


def update_last_call(vote: Vote, crew: Crew, settings: CampaignSettings, now: datetime) -> None:
    """Start the last call when it is earned, and stop it when it no longer is."""
    timing = vote.timing
    if _earns_last_call(vote, crew, settings):
        timing.grace_ends = timing.grace_ends or now + settings.last_call
        timing.expected = _expected(vote, crew, settings, agreed=timing.grace_ends - settings.last_call)
    else:
        timing.grace_ends, timing.expected = None, {}


def _earns_last_call(vote: Vote, crew: Crew, settings: CampaignSettings) -> bool:
    """Any ballot starts it once the deadline has passed."""
    counted = vote.counted
    if not counted or vote.pilots:
        return False
    if vote.timing.overdue:
        return True
    if not DECIDERS[settings.decider].allows_last_call():
        return False
    backed = [counted.get(member.user) for member in crew.active]
    has_majority = any(2 * backed.count(number) > len(backed) for number in vote.proposals)
    return all_have_voted(vote, crew) or (has_majority and _may_hurry(vote, crew) and settings.closing_hour is None)


def all_have_voted(vote: Vote, crew: Crew) -> bool:
    return not yet_to_vote(vote, crew) and _may_hurry(vote, crew)


def _may_hurry(vote: Vote, crew: Crew) -> bool:
    """Guests, and people who joined while the commander was away, cannot by themselves close a vote early."""
    counted = vote.counted
    return any(member.user in counted and not member.joined_unseen for member in crew.members)


def _expected(vote: Vote, crew: Crew, settings: CampaignSettings, agreed: datetime) -> dict[int, datetime]:
    """Nobody is waited for who is not expected back before the deadline."""
    timing = vote.timing
    if not settings.waits_for_time_zones or timing.opened is None or timing.overdue:
        return {}
    expected = {}
    for member in yet_to_vote(vote, crew):
        by = expected_by(member.visits, timing.opened, agreed)
        if by and (timing.deadline is None or by - LEEWAY < timing.deadline):
            expected[member.user] = by
    return expected


def is_due(vote: Vote, crew: Crew, settings: CampaignSettings, now: datetime) -> bool:
    if vote.pilots:
        # Standing orders answer for whoever has not.
        deadline = vote.timing.deadline
        return not yet_to_vote(vote, crew) or (deadline is not None and now >= deadline)
    if not vote.counted:
        return False
    if DECIDERS[settings.decider].is_decided(vote, crew):
        return True
    if all_have_voted(vote, crew) and len(vote.leaders()) == 1:
        return True
    closes = vote.timing.closes
    return closes is not None and now >= closes


def next_moment(campaign: Campaign) -> datetime | None:
    """When time alone will next change something."""
    vote, settings = campaign.running_vote, campaign.settings
    for_the_side = campaign.side.next_moment if campaign.side and campaign.status is not Status.FINISHED else None
    if vote is None:
        return for_the_side
    timing = vote.timing
    moments = [for_the_side, timing.closes, timing.reminder, *timing.drafting.values()]
    if settings.deadline:
        patience = DEADLINES_UNTIL_AWAY * settings.deadline
        moments += [timing.counted_to + patience - member.silent for member in yet_to_vote(vote, campaign.crew)]
    return min(filter(None, moments), default=None)
