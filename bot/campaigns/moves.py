"""The steps that run the rules: launching, closing a vote and opening the next. A worker process makes them."""

from collections.abc import Sequence
from dataclasses import replace

from bot.campaigns import journal, opening, playing, reviewing
from bot.campaigns.campaign import Status
from bot.campaigns.deciders import DECIDERS
from bot.campaigns.permissions import vote_on_show
from bot.campaigns.pilots import asking, deeds
from bot.campaigns.pilots import orders as pilot_orders
from bot.campaigns.posts import Finale
from bot.campaigns.results import result_of
from bot.campaigns.sides import turns
from bot.campaigns.text import Text
from bot.campaigns.transaction import CampaignTransaction
from bot.campaigns.vote import Vote
from rules.core.events import Event
from rules.core.game import Game
from rules.core.prose import counted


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
        playing.autoplay_of(transaction),
        campaign.squadron,
        campaign.rules,
        side=min(transaction.seats, key=lambda seat: seat.campaign.id).campaign.seat,
        veterans=campaign.veterans,
    )
    if campaign.deployment:
        campaign.deployment = replace(campaign.deployment, suggestions=(), veterans=[])
    for seat in transaction.seats:
        seat.campaign.status = Status.ACTIVE
    transaction.saved_game.begin(game, campaign.journal_length)
    playing.record(transaction, events)
    next_vote(transaction)


def close_vote(transaction: CampaignTransaction, closed_by: str = "") -> None:
    """Find the winning orders, carry them out and open the next vote. A side's wait for the other side's."""
    campaign, saved_game = transaction.campaign, transaction.saved_game
    vote = vote_on_show(campaign)
    if vote.pilots:
        _close_call_for_orders(transaction, vote)
        return
    verdict = DECIDERS[campaign.settings.decider].verdict(vote, campaign.crew)
    winner = transaction.dice.pick("a tied vote", verdict.leaders)
    proposal = vote.proposals[winner]
    orders = saved_game.read_orders(proposal.orders)
    if transaction.game.check(orders):
        _ask_again(transaction)
        return
    result = result_of(transaction, vote, verdict, winner, closed_by)
    transaction.posts.append(result)
    if campaign.has_sides:
        # The journal is both sides' and may outlast either's record, so it names nobody.
        unsigned = replace(vote, ballots={})
        transaction.note(journal.vote_closed(campaign.decision, unsigned, winner, result.tied, proposal.orders))
        turns.seal_orders(transaction, proposal.orders)
        turns.run_on(transaction)
        return
    campaign.vote = None
    must_stop = bool(vote.stop_asked_by)
    options = asking.pilot_proposals(transaction, orders, (), must_stop) if campaign.has_pilots else []
    # Orders that the pilots are still to change are journalled when they have.
    transaction.note(
        journal.vote_closed(campaign.decision, vote, winner, result.tied, [] if options else proposal.orders)
    )
    if options:
        saved_game.branch()
        transaction.record([])
        reviewing.note_vote(transaction, vote, winner)
        opening.begin_decision(campaign)
        opening.put_to_crew(transaction, opening.new_call_for_orders(transaction, orders, options))
    else:
        saved_game.branch()
        reviewing.note_vote(transaction, vote, winner)
        events = playing.play(transaction, proposal.orders, must_stop)
        flies_on = proposal.fly_on and not must_stop
        next_vote(transaction, _fly_on(transaction, events) if flies_on else None, must_stop)


def _close_call_for_orders(transaction: CampaignTransaction, vote: Vote) -> None:
    campaign, merged = transaction.campaign, pilot_orders.merge(transaction, vote)
    orders = transaction.saved_game.write_orders(merged.orders)
    transaction.posts.append(pilot_orders.result_of(transaction, vote, merged))
    transaction.note(journal.vote_closed(campaign.decision, vote, 0, (), orders))
    campaign.vote = None
    transaction.saved_game.branch()
    reviewing.note_pilots_orders(transaction, vote, orders)
    playing.play(transaction, orders)
    next_vote(transaction, must_stop=bool(vote.stop_asked_by))


def next_vote(transaction: CampaignTransaction, preface: Text | None = None, must_stop: bool = False) -> None:
    campaign = transaction.campaign
    if campaign.has_sides:
        turns.run_on(transaction, preface)
        return
    for_pilots = _play_until_people_are_wanted(transaction, must_stop) if campaign.has_pilots else None
    playing.quote_radio_calls(transaction)
    opening.begin_decision(campaign)
    if transaction.saved_game.game.finished:
        campaign.status = Status.FINISHED
        reviewing.post_final_review(transaction)
        deeds.reveal_ambitions(transaction)
        transaction.posts.append(Finale())
    else:
        vote = for_pilots or opening.new_vote(transaction)
        vote.preface = preface
        opening.put_to_crew(transaction, vote)


def _play_until_people_are_wanted(transaction: CampaignTransaction, must_stop: bool) -> Vote | None:
    """The staff flies on until the squadron has a question, or a player's jet has. None when the game is over."""
    asks_all = asking.asks_everything(transaction, must_stop)
    while transaction.game.decision:
        proposals = asking.staff_proposals(transaction)
        favourite = proposals[0]
        if favourite.gives_up or asking.is_for_the_crew(transaction, proposals, asks_all):
            return opening.new_vote(transaction, proposals)
        if options := asking.pilot_proposals(transaction, favourite.orders, proposals, asks_all):
            return opening.new_call_for_orders(transaction, favourite.orders, options)
        playing.play_unasked(transaction, favourite)
    return None


def _ask_again(transaction: CampaignTransaction) -> None:
    transaction.withdraw_panel("This vote was withdrawn when the bot's rules were updated.")
    transaction.campaign.vote = None
    transaction.saved_game.forget_earlier_saves()
    playing.record(transaction, transaction.saved_game.game.run_to_vote(transaction.dice))
    next_vote(
        transaction, Text("**Please vote again.** The bot was updated, and the winning orders no longer fit its rules.")
    )


def _fly_on(transaction: CampaignTransaction, events: Sequence[Event]) -> Text | None:
    """Follow the staff's advice until a setback or the mission's end. Returns a preface for the next vote."""
    saved_game = transaction.saved_game
    taken = 1
    while saved_game.game.decision and not any(event.ends_mission for event in events):
        if any(event.setback for event in events):
            return Text(f"**The staff hands back control** after {counted(taken, 'decision')}: a setback or surprise.")
        orders = saved_game.write_orders(saved_game.game.proposals()[0].orders)
        transaction.note(journal.skipped_ahead(orders))
        saved_game.branch()
        events = playing.play(transaction, orders)
        taken += 1
    return None
