"""The steps that run the rules: launching, closing a vote and opening the next. A worker process makes them."""

from collections.abc import Sequence
from dataclasses import replace

from bot.campaigns import journal, pings, reviewing
from bot.campaigns.campaign import Campaign, Status
from bot.campaigns.deciders import DECIDERS
from bot.campaigns.permissions import vote_on_show
from bot.campaigns.posts import Panel
from bot.campaigns.results import result_of
from bot.campaigns.text import Text
from bot.campaigns.timing import Timing
from bot.campaigns.transaction import CampaignTransaction
from bot.campaigns.vote import Proposal, StoredOrders, Vote
from rules.core.dice import Dice
from rules.core.events import Event
from rules.core.game import Game
from rules.core.prose import counted
from rules.core.standing import AutoplaySettings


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
        _autoplay(campaign),
        campaign.squadron,
        campaign.rules,
    )
    for seat in transaction.seats:
        seat.campaign.status = Status.ACTIVE
    transaction.saved_game.begin(game, campaign.journal_length)
    _record(transaction, events)
    next_vote(transaction)


def close_vote(transaction: CampaignTransaction, closed_by: str = "") -> None:
    """Find the winning orders. Once every seat has its own, carry them out and open the next vote."""
    campaign, saved_game = transaction.campaign, transaction.saved_game
    vote = vote_on_show(campaign)
    verdict = DECIDERS[campaign.settings.decider].verdict(vote, campaign.crew)
    winner = transaction.dice.pick("a tied vote", verdict.leaders)
    proposal = vote.proposals[winner]
    if transaction.game.check(saved_game.read_orders(proposal.orders)):
        _ask_again(transaction)
        return
    result = result_of(transaction, vote, verdict, winner, closed_by)
    transaction.note(journal.vote_closed(campaign.decision, vote, winner, result.tied))
    transaction.posts.append(result)
    campaign.vote, campaign.held_orders = None, proposal.orders
    if transaction.others:
        _play_if_all_have_decided(transaction)
        return
    mission, call = reviewing.call_for(transaction, vote, winner)
    must_stop = bool(vote.stop_asked_by)
    events = _play(transaction, proposal.orders, must_stop)
    reviewing.keep_call(saved_game.save, mission, call)
    reviewing.note_scores(transaction)
    next_vote(transaction, _fly_on(transaction, events) if proposal.fly_on and not must_stop else None)


def _play_if_all_have_decided(transaction: CampaignTransaction) -> None:
    if not any(other.campaign.vote for other in transaction.others):
        _play(transaction, _merged_orders(transaction))
        next_vote(transaction)


def _merged_orders(transaction: CampaignTransaction) -> StoredOrders:
    saved_game = transaction.saved_game
    campaigns = [seat.campaign for seat in transaction.seats]
    parts = {campaign.seat: saved_game.read_orders(campaign.held_orders or []) for campaign in campaigns}
    return saved_game.write_orders(saved_game.game.merge(parts).orders)


def next_vote(transaction: CampaignTransaction, preface: Text | None = None) -> None:
    """For each seat that the game now asks."""
    is_over = transaction.saved_game.game.decision is None
    for seat in transaction.seats:
        campaign = seat.campaign
        campaign.decision += 1
        campaign.vote = campaign.held_orders = None
        campaign.crew.forget_guests()
        if is_over:
            campaign.status = Status.FINISHED
            reviewing.post_final_review(seat)
        elif seat.game.decision:
            vote = campaign.vote = new_vote(seat)
            vote.preface = preface
            may_ping = pings.schedule_ping(vote.timing, campaign.settings, seat.now)
            seat.posts.append(Panel(campaign.decision, ping=may_ping))


def new_vote(transaction: CampaignTransaction) -> Vote:
    """For the game's open decision, with its clock started."""
    campaign, saved_game, now = transaction.campaign, transaction.saved_game, transaction.now
    game, narrator = transaction.game, saved_game.definition.narrator
    decision = game.decision
    assert decision is not None
    proposals = [
        Proposal(
            saved_game.write_orders(idea.orders), idea.title, idea.why, tuple(game.summary(idea.orders)), aim=idea.aim
        )
        for idea in game.proposals()
    ]
    favourite = proposals[0].orders
    if not campaign.shows_favourite:
        proposals = shuffled(proposals, transaction.dice)
    return Vote(
        title=decision.title,
        question=decision.question,
        heading=narrator.heading(game),
        timing=Timing(counted_to=now, opened=now, deadline=campaign.settings.deadline_from(now)),
        staff_first=proposals[0].orders,
        favourite=favourite,
        so_far=narrator.so_far(game, transaction.unreported()),
        lesson="\n\n".join(narrator.explain(game).paragraphs) if campaign.is_training else "",
        proposals=dict(enumerate(proposals, 1)),
    )


def shuffled(proposals: list[Proposal], dice: Dice) -> list[Proposal]:
    return dice.sample("the proposals' letters", proposals, len(proposals))


def _ask_again(transaction: CampaignTransaction) -> None:
    for seat in transaction.seats:
        if seat.campaign.vote:
            seat.withdraw_panel("This vote was withdrawn when the bot's rules were updated.")
    transaction.saved_game.branch(can_return=False)
    _record(transaction, transaction.saved_game.game.run_to_vote(transaction.dice))
    next_vote(
        transaction, Text("**Please vote again.** The bot was updated, and the winning orders no longer fit its rules.")
    )


def _autoplay(campaign: Campaign, must_stop: bool = False) -> AutoplaySettings:
    """The training flight holds every vote, since each carries a lesson."""
    return replace(campaign.settings.autoplay, holds_every_vote=must_stop or campaign.is_training)


def _play(transaction: CampaignTransaction, orders: StoredOrders, must_stop: bool = False) -> list[Event]:
    saved_game, dice = transaction.saved_game, transaction.dice
    used_before = dice.used
    events = saved_game.game.play(saved_game.read_orders(orders), dice, _autoplay(transaction.campaign, must_stop))
    # With several seats, the orders have shown each side something of the other's.
    saved_game.branch(can_return=dice.used == used_before and not transaction.others)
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
        reviewing.note_scores(transaction)
        taken += 1
    return None
