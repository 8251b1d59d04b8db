"""Running a game of two sides. Both plan at once, and each is told nothing between its own votes."""

from dataclasses import replace

from bot.campaigns import journal, opening, playing
from bot.campaigns.campaign import Status
from bot.campaigns.posts import Report, Truth
from bot.campaigns.saved_game import FinishedReport
from bot.campaigns.text import Text
from bot.campaigns.timing import Timing
from bot.campaigns.transaction import CampaignTransaction
from bot.campaigns.vote import StoredOrders


def seal_orders(seat: CampaignTransaction, orders: StoredOrders) -> None:
    """Hold the orders that won a side's vote until the other side has its own."""
    seat.campaign.vote, seat.campaign.held_orders = None, orders
    stop_telling(seat)


def stop_telling(seat: CampaignTransaction) -> None:
    """Until it is next briefed, the side sees the game as it stands now."""
    side = seat.side
    if side.last_seen is None and seat.saved_game.saves:
        side.last_seen, side.seen_to = seat.saved_game.save.snapshot, seat.campaign.journal_length


def run_on(transaction: CampaignTransaction, preface: Text | None = None) -> None:
    """Open the votes that are wanted, and play on for as long as there is none. `preface` is for this seat's."""
    game = transaction.saved_game.game
    while not game.finished:
        commanded = [seat for seat in transaction.seats if seat.is_live and seat.side.has_command]
        for seat in filter(_needs_a_vote, commanded):
            _open_vote(seat, preface if seat is transaction else None)
        if any(seat.campaign.vote or _waits_for_empty_seat(seat) for seat in commanded):
            for seat in commanded:
                _keep_waiting(seat)
            return
        _play(transaction, commanded)
    for seat in transaction.seats:
        if seat.is_live:
            _finish(seat)


def _needs_a_vote(seat: CampaignTransaction) -> bool:
    campaign = seat.campaign
    if campaign.vote or campaign.held_orders is not None:
        return False
    return seat.saved_game.game.view(campaign.seat).opens_a_vote(campaign.settings.pace)


def _waits_for_empty_seat(seat: CampaignTransaction) -> bool:
    """After an import, the other side has neither a channel nor the computer."""
    side = seat.side
    return side.opponent is None and not side.against_computer and side.enemy in seat.saved_game.game.seats_asked


def _open_vote(seat: CampaignTransaction, preface: Text | None) -> None:
    _brief(seat)
    opening.begin_decision(seat.campaign)
    vote = opening.new_vote(seat)
    vote.preface = preface
    opening.put_to_crew(seat, vote)


def _keep_waiting(seat: CampaignTransaction) -> None:
    side = seat.side
    if seat.campaign.vote is None:
        stop_telling(seat)
        side.wait = side.wait or Timing(seat.now, deadline=seat.now + side.patience)


def _play(transaction: CampaignTransaction, commanded: list[CampaignTransaction]) -> None:
    """The staff answers for a side that held no vote, as it does for the computer."""
    saved_game, game = transaction.saved_game, transaction.saved_game.game
    parts = {seat.campaign.seat: saved_game.read_orders(seat.campaign.held_orders or []) for seat in commanded}
    for seat in commanded:
        seat.campaign.held_orders = seat.side.wait = None
    game.autoplay = playing.autoplay_of(transaction)
    playing.record(transaction, game.play_sides(parts, transaction.dice))


def _brief(seat: CampaignTransaction) -> None:
    """Post the side's finished reports, and let it see the present."""
    side, definition = seat.side, seat.saved_game.definition
    side.last_seen = side.wait = None
    first_post = len(seat.posts)
    told: list[tuple[int, journal.Entry]] = []
    for position, entry in side.untold:
        told.append((position, entry))
        if definition.narrator.ends_report(definition.ruleset.events.load(entry)):
            seat.post_report(FinishedReport(told[0][0], position + 1, [entry for _, entry in told]))
            told = []
    side.untold = told
    for place, post in enumerate(seat.posts[first_post:], first_post):
        if isinstance(post, Report):
            side.reports.append((post.start, post.end))
            seat.posts[place] = replace(post, number=len(side.reports))


def _finish(seat: CampaignTransaction) -> None:
    _brief(seat)
    opening.begin_decision(seat.campaign)
    seat.campaign.status = Status.FINISHED
    seat.side.invitation, seat.side.opponent, seat.side.opponents = None, None, []
    seat.posts.append(Truth(seat.game.progress.outcome or ""))
