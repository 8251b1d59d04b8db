"""When a vote closes, and what else the passing of time does to it."""

from datetime import datetime, timedelta

from bot.table.crew import Crew, Member
from bot.table.terms import Decider, Terms
from bot.table.vote import Vote

DEADLINES_UNTIL_AWAY = 2


def yet_to_vote(vote: Vote, crew: Crew) -> list[Member]:
    return [member for member in crew.active if member.user not in vote.ballots]


def pass_time(vote: Vote, crew: Crew, terms: Terms, now: datetime) -> None:
    timing = vote.timing
    elapsed = max(now - timing.counted_to, timedelta())
    timing.counted_to += elapsed
    if terms.deadline:
        for member in yet_to_vote(vote, crew):
            member.silent += elapsed
            member.away = member.silent >= DEADLINES_UNTIL_AWAY * terms.deadline
    if timing.deadline and now >= timing.deadline and not vote.ballots:
        timing.overdue = True
    timing.drafting = {user: until for user, until in timing.drafting.items() if until > now}


def mind_grace(vote: Vote, crew: Crew, terms: Terms, now: datetime) -> None:
    """Start the grace period when it is earned, and stop it when it no longer is."""
    if _earns_grace(vote, crew, terms):
        vote.timing.grace_ends = vote.timing.grace_ends or now + terms.grace
    else:
        vote.timing.grace_ends = None


def _earns_grace(vote: Vote, crew: Crew, terms: Terms) -> bool:
    if not vote.ballots:
        return False
    if vote.timing.overdue:
        return True
    if terms.decider is Decider.COMMANDER:
        return False
    backed = [vote.ballots.get(member.user) for member in crew.active]
    has_majority = any(2 * backed.count(number) > len(backed) for number in vote.proposals)
    return has_majority or None not in backed


def is_due(vote: Vote, crew: Crew, terms: Terms, now: datetime) -> bool:
    if not vote.ballots:
        return False
    if terms.decider is Decider.COMMANDER and crew.commander in vote.ballots:
        return True
    if len(vote.ballots) == len(crew.members) and len(vote.leaders()) == 1:
        return True
    closes = vote.timing.closes
    return closes is not None and now >= closes


def next_moment(vote: Vote, crew: Crew, terms: Terms) -> datetime | None:
    """When time alone will next change something."""
    timing = vote.timing
    moments = [timing.closes, timing.reminder, *timing.drafting.values()]
    if terms.deadline:
        patience = DEADLINES_UNTIL_AWAY * terms.deadline
        moments += [timing.counted_to + patience - member.silent for member in yet_to_vote(vote, crew)]
    return min(filter(None, moments), default=None)
