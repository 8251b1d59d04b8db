"""Making a vote, or a call for orders, for the game's open decision."""

from collections.abc import Sequence

from bot.campaigns import pings
from bot.campaigns.campaign import Campaign
from bot.campaigns.pilots.asking import at_the_controls
from bot.campaigns.posts import Panel
from bot.campaigns.timing import Timing
from bot.campaigns.transaction import CampaignTransaction
from bot.campaigns.vote import Proposal, StoredOrders, Vote
from rules.core.decisions import Orders, Topic
from rules.core.dice import Dice
from rules.core.game import StaffProposal


def begin_decision(campaign: Campaign) -> None:
    campaign.decision += 1
    campaign.vote = campaign.held_orders = None
    campaign.crew.forget_guests()


def new_vote(transaction: CampaignTransaction, ideas: Sequence[StaffProposal] = ()) -> Vote:
    """On the staff's proposals, or on these, the favourite first."""
    game, write = transaction.game, transaction.saved_game.write_orders
    proposals = [
        Proposal(write(idea.orders), idea.title, idea.why, tuple(game.summary(idea.orders)), aim=idea.aim)
        for idea in ideas or game.offered or game.proposals()
    ]
    favourite = proposals[0].orders
    if not transaction.campaign.shows_favourite:
        proposals = shuffled(proposals, transaction.dice)
    return _vote(transaction, proposals, proposals[0].orders, favourite)


def new_call_for_orders(transaction: CampaignTransaction, base: Orders, options: list[Proposal]) -> Vote:
    game, stored = transaction.game, transaction.saved_game.write_orders(base)
    call_signs = dict(game.ruleset.roster(game.state))
    pilots = {option.pilot: call_signs[option.pilot] for option in options}
    if not transaction.campaign.shows_favourite:
        options = shuffled(options, transaction.dice)
    vote = _vote(transaction, options, stored, stored)
    vote.pilots = pilots
    vote.asked = [member.user for member in at_the_controls(transaction) if member.aviator in pilots]
    topics = {entry.topic for entry in game.questions(base).entries if entry.owners and len(entry.options) > 1}
    vote.is_evasion = topics == {Topic.EVADE}
    if Topic.ARM in topics:
        vote.title, vote.question = "Loadouts", "What does your jet carry?"
    return vote


def shuffled(proposals: list[Proposal], dice: Dice) -> list[Proposal]:
    return dice.sample("the proposals' letters", proposals, len(proposals))


def _vote(
    transaction: CampaignTransaction, proposals: list[Proposal], first: StoredOrders, favourite: StoredOrders
) -> Vote:
    campaign, game, now = transaction.campaign, transaction.game, transaction.now
    narrator, decision = transaction.saved_game.definition.narrator, game.decision
    assert decision is not None
    return Vote(
        title=decision.title,
        question=decision.question,
        heading=narrator.heading(game),
        timing=Timing(counted_to=now, opened=now, deadline=campaign.settings.deadline_from(now)),
        staff_first=first,
        favourite=favourite,
        so_far=narrator.so_far(game, transaction.unreported()),
        lesson="\n\n".join(narrator.explain(game).paragraphs) if campaign.is_training else "",
        proposals=dict(enumerate(proposals, 1)),
    )


def put_to_crew(transaction: CampaignTransaction, vote: Vote) -> None:
    campaign = transaction.campaign
    campaign.vote = vote
    may_ping = pings.schedule_ping(vote.timing, campaign.settings, transaction.now)
    transaction.posts.append(Panel(campaign.decision, ping=may_ping))
