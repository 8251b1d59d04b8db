"""The steps that run the rules: launching, closing a vote and opening the next. A worker process makes them."""

from collections.abc import Sequence
from dataclasses import replace

from bot.campaigns import journal, pings
from bot.campaigns.campaign import Status
from bot.campaigns.permissions import vote_on_show
from bot.campaigns.posts import Panel, Result
from bot.campaigns.settings import Decider
from bot.campaigns.text import Text
from bot.campaigns.timing import Timing
from bot.campaigns.transaction import CampaignTransaction
from bot.campaigns.vote import Proposal, StoredOrders, Vote
from rules.core.events import Event
from rules.core.game import Game
from rules.core.prose import counted
from rules.core.ruleset import ScenarioKind


def make_moves(transaction: CampaignTransaction) -> CampaignTransaction:
    """Returns the transaction, which in a worker is a copy."""
    while transaction.moves:
        transaction.moves.pop(0)(transaction)
    return transaction


def start_game(transaction: CampaignTransaction) -> None:
    campaign, definition = transaction.campaign, transaction.saved_game.definition
    game, events = Game.start(
        definition.ruleset,
        definition.advisor,
        definition.content,
        campaign.scenario.id,
        transaction.dice,
        campaign.settings.autoplay,
        campaign.squadron,
        campaign.rules,
    )
    campaign.status = Status.ACTIVE
    transaction.saved_game.begin(game, campaign.journal_length)
    _record(transaction, events)
    next_vote(transaction)


def close_vote(transaction: CampaignTransaction) -> None:
    """Carry out the winning orders, and put the next decision to the crew."""
    campaign, saved_game = transaction.campaign, transaction.saved_game
    vote = vote_on_show(campaign)
    commanded = campaign.settings.decider is Decider.COMMANDER and vote.counted.get(campaign.crew.in_command or 0)
    leaders = [commanded] if commanded else vote.leaders()
    winner = transaction.dice.pick("a tied vote", leaders)
    tied = tuple(leaders) if len(leaders) > 1 else ()
    proposal = vote.proposals[winner]
    if not saved_game.allows(proposal.orders):
        _ask_again(transaction)
        return
    transaction.note(journal.vote_closed(campaign.decision, vote, winner, tied))
    if proposal.author:
        # How it differed from the first proposal means nothing once that is off the screen.
        proposal = replace(proposal, summary=tuple(saved_game.game.summary(saved_game.read_orders(proposal.orders))))
    result = Result(
        campaign.decision,
        vote.heading,
        vote.title,
        winner,
        proposal,
        backers=len(vote.backers(winner)),
        ballots=len(vote.counted),
        tied=tied,
        by_commander=bool(commanded),
        author_name=campaign.crew.names.get(proposal.author or 0, ""),
    )
    transaction.posts.append(result)
    events = _play(transaction, proposal.orders)
    next_vote(transaction, _fly_on(transaction, events) if proposal.fly_on else None)


def next_vote(transaction: CampaignTransaction, preface: Text | None = None) -> None:
    campaign = transaction.campaign
    campaign.decision += 1
    campaign.crew.forget_guests()
    if transaction.saved_game.game.decision is None:
        campaign.status, campaign.vote = Status.FINISHED, None
        return
    vote = campaign.vote = new_vote(transaction)
    vote.preface = preface
    transaction.posts.append(
        Panel(campaign.decision, ping=pings.schedule_ping(vote.timing, campaign.settings, transaction.now))
    )


def new_vote(transaction: CampaignTransaction) -> Vote:
    """For the game's open decision, with its clock started."""
    campaign, saved_game, now = transaction.campaign, transaction.saved_game, transaction.now
    game, narrator = saved_game.game, saved_game.definition.narrator
    decision = game.decision
    assert decision is not None
    proposals = [
        Proposal(saved_game.write_orders(idea.orders), idea.title, idea.why, tuple(game.summary(idea.orders)))
        for idea in game.proposals()
    ]
    is_training = campaign.scenario.kind is ScenarioKind.TRAINING
    return Vote(
        title=decision.title,
        question=decision.question,
        heading=narrator.heading(game),
        timing=Timing(counted_to=now, opened=now, deadline=campaign.settings.deadline_from(now)),
        staff_first=proposals[0].orders,
        so_far=narrator.so_far(game, saved_game.unreported()),
        lesson="\n\n".join(narrator.explain(game).paragraphs) if is_training else "",
        proposals=dict(enumerate(proposals, 1)),
    )


def _ask_again(transaction: CampaignTransaction) -> None:
    transaction.withdraw_panel("This vote was withdrawn when the bot's rules were updated.")
    transaction.saved_game.branch(can_return=False)
    _record(transaction, transaction.saved_game.game.run_to_vote(transaction.dice))
    next_vote(
        transaction, Text("**Please vote again.** The bot was updated, and the winning orders no longer fit its rules.")
    )


def _play(transaction: CampaignTransaction, orders: StoredOrders) -> list[Event]:
    saved_game, dice = transaction.saved_game, transaction.dice
    used_before = dice.used
    events = saved_game.game.play(saved_game.read_orders(orders), dice, transaction.campaign.settings.autoplay)
    saved_game.branch(can_return=dice.used == used_before)
    _record(transaction, events)
    return events


def _record(transaction: CampaignTransaction, events: Sequence[Event]) -> None:
    """Journal what the game has just done: the orders that its advisor gave unasked, and then the events."""
    saved_game = transaction.saved_game
    if unasked := saved_game.game.unasked:
        transaction.note(journal.ordered_unasked((kind, saved_game.write_orders(orders)) for kind, orders in unasked))
    transaction.record(events)


def _fly_on(transaction: CampaignTransaction, events: Sequence[Event]) -> Text | None:
    """Follow the staff's advice until a setback or the mission's end. Returns a preface for the next vote."""
    saved_game = transaction.saved_game
    taken = 1
    while saved_game.game.decision and not any(event.ends_mission for event in events):
        if any(event.setback for event in events):
            return Text(f"**The staff hands back control** after {counted(taken, 'decision')}: a setback or surprise.")
        orders = saved_game.write_orders(saved_game.game.proposals()[0].orders)
        transaction.note(journal.skipped_ahead(orders))
        events = _play(transaction, orders)
        taken += 1
    return None
