"""What is kept in the channel of a vote that has closed."""

from dataclasses import replace

from bot.campaigns.closing import all_have_voted
from bot.campaigns.deciders import Verdict
from bot.campaigns.posts import Closing, Option, Result
from bot.campaigns.settings import Tally
from bot.campaigns.transaction import CampaignTransaction
from bot.campaigns.vote import Vote

MAX_BACKERS_NAMED = 6


def result_of(transaction: CampaignTransaction, vote: Vote, verdict: Verdict, winner: int, closed_by: str) -> Result:
    campaign, proposal = transaction.campaign, vote.proposals[winner]
    if proposal.author:
        # How it differed from proposal A means nothing once that is off the screen.
        summary = transaction.game.summary(transaction.saved_game.read_orders(proposal.orders))
        proposal = replace(proposal, summary=tuple(summary))
    return Result(
        campaign.decision,
        vote.heading,
        vote.title,
        winner,
        proposal,
        backers=len(vote.backers(winner)),
        ballots=len(vote.counted),
        tied=tuple(verdict.leaders) if len(verdict.leaders) > 1 else (),
        by_commander=verdict.by_commander,
        author_name=campaign.crew.names.get(proposal.author or 0, ""),
        options=tuple(_option(transaction, vote, number) for number in vote.proposals),
        favourite=vote.favourite_number if len(vote.proposals) > 1 else None,
        closing=Closing.COMMAND if closed_by else _closing(transaction, vote),
        closed_by=closed_by,
        is_sealed=campaign.side is not None and not campaign.side.against_computer,
    )


def _option(transaction: CampaignTransaction, vote: Vote, number: int) -> Option:
    campaign, proposal, backers = transaction.campaign, vote.proposals[number], vote.backers(number)
    named = backers[:MAX_BACKERS_NAMED] if campaign.settings.tally is Tally.OPEN else []
    author = campaign.crew.name(proposal.author) if proposal.author else ""
    return Option(number, proposal.title, author, len(backers), tuple(map(campaign.crew.name, named)))


def _closing(transaction: CampaignTransaction, vote: Vote) -> Closing:
    timing = vote.timing
    if all_have_voted(vote, transaction.campaign.crew):
        return Closing.ALL_VOTED
    if timing.deadline and not timing.overdue and transaction.now >= timing.deadline:
        return Closing.DEADLINE
    return Closing.LAST_CALL
