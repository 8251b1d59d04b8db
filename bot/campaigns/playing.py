"""Running the game on, and recording all that comes of it."""

from collections.abc import Sequence
from dataclasses import replace

from bot.campaigns import journal, reviewing
from bot.campaigns.pilots import aviators, deeds
from bot.campaigns.posts import Report
from bot.campaigns.transaction import CampaignTransaction
from bot.campaigns.vote import StoredOrders
from rules.core.events import Event
from rules.core.game import StaffProposal
from rules.core.standing import ASK, CLOSE_CALLS, STAFF, AutoplaySettings, Pace


def autoplay_of(transaction: CampaignTransaction, must_stop: bool = False) -> AutoplaySettings:
    """The training flight holds every vote, since each carries a lesson. With pilots, `pilots/asking.py` chooses."""
    campaign = transaction.campaign
    if campaign.has_sides:
        # Each side has a pace of its own, which `sides/turns.py` applies.
        live = [seat.side for seat in transaction.seats if seat.is_live]
        return AutoplaySettings(Pace.FULL, computer=tuple(side.enemy for side in live if side.against_computer))
    autoplay = campaign.settings.autoplay
    if not campaign.has_pilots:
        return replace(autoplay, holds_every_vote=must_stop or campaign.is_training)
    standing_orders = transaction.saved_game.definition.ruleset.standing_orders.values()
    standing = {order.id: ASK for order in standing_orders if order.for_pilots} | autoplay.standing
    # A pilot's own standing order settles a close call under fire.
    standing |= {order.id: STAFF for order in standing_orders if autoplay.choice(order) == CLOSE_CALLS}
    members = reversed(campaign.crew.members)
    evasion = {member.aviator: member.evasion for member in members if member.aviator and member.evasion}
    return replace(autoplay, standing=standing, holds_every_vote=True, evasion=evasion)


def play(transaction: CampaignTransaction, orders: StoredOrders, must_stop: bool = False) -> list[Event]:
    saved_game, used_before = transaction.saved_game, transaction.dice.used
    events = saved_game.game.play(saved_game.read_orders(orders), transaction.dice, autoplay_of(transaction, must_stop))
    _after_play(transaction, events, used_before)
    return events


def play_unasked(transaction: CampaignTransaction, proposal: StaffProposal) -> None:
    used_before = transaction.dice.used
    _after_play(transaction, transaction.saved_game.game.play_unasked(proposal, transaction.dice), used_before)


def _after_play(transaction: CampaignTransaction, events: Sequence[Event], dice_used_before: int) -> None:
    if transaction.dice.used != dice_used_before:
        transaction.saved_game.forget_earlier_saves()
    record(transaction, events)


def record(transaction: CampaignTransaction, events: Sequence[Event]) -> None:
    """Journal what the game has just done: the orders that its advisor gave unasked, and then the events."""
    saved_game = transaction.saved_game
    deeds.note_crew(transaction)
    if unasked := saved_game.game.unasked:
        transaction.note(journal.ordered_unasked((kind, saved_game.write_orders(orders)) for kind, orders in unasked))
    transaction.record(events)
    deeds.note_events(transaction, events)
    reviewing.note_scores(transaction)
    aviators.assign(transaction)


def quote_radio_calls(transaction: CampaignTransaction) -> None:
    """In the first report of this transaction. With none, they wait for the next."""
    callers = [member for member in transaction.campaign.crew.members if member.radio_call]
    for place, post in enumerate(transaction.posts):
        if callers and isinstance(post, Report):
            names = deeds.call_signs(transaction)
            calls = tuple((names.get(member.aviator or "", "Ready room"), member.radio_call) for member in callers)
            transaction.posts[place] = replace(post, radio=calls)
            for member in callers:
                member.radio_call = ""
            return
