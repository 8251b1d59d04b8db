"""Keeping each mission's review as votes close, and posting it once it is complete."""

import pickle

from bot.campaigns.campaign import Status
from bot.campaigns.posts import FinalReview, Report, Review
from bot.campaigns.reviews import Call, MissionReview, UnweighedCall
from bot.campaigns.transaction import CampaignTransaction
from bot.campaigns.vote import Forecast, StoredOrders, Vote
from rules.core.playout import Estimate, Odds

NO_EDGE = Odds(Estimate(0, 0), Estimate(0, 0), Estimate(0, 0))


def note_vote(transaction: CampaignTransaction, vote: Vote, winner: int) -> None:
    """Before its orders are carried out."""
    proposal = vote.proposals[winner]
    title = proposal.title or f"{transaction.campaign.crew.name(proposal.author or 0)}'s orders"
    _note(transaction, vote, title, proposal.orders, vote.forecasts.get(winner), proposal.author)


def note_pilots_orders(transaction: CampaignTransaction, vote: Vote, orders: StoredOrders) -> None:
    _note(transaction, vote, f"{vote.title}, as the pilots ordered", orders, None)


def _note(
    transaction: CampaignTransaction,
    vote: Vote,
    title: str,
    orders: StoredOrders,
    odds: Forecast | None,
    author: int | None = None,
) -> None:
    saved_game, game = transaction.saved_game, transaction.game
    mission = game.ruleset.missions_flown(game.state) + 1
    review = saved_game.save.review_of(mission)
    if review is None:
        review = MissionReview(mission)
        saved_game.save.reviews.append(review)
    review.votes += 1
    favourite, chosen = saved_game.read_orders(vote.favourite_orders), saved_game.read_orders(orders)
    call = Call(transaction.campaign.decision, title, overruled=set(chosen) != set(favourite))
    if review.calls and not call.overruled:
        return
    if author:
        call.author, call.author_name = author, transaction.campaign.crew.name(author)
    review.calls.append(call)
    favourites_odds = vote.forecasts.get(vote.favourite_number or 0)
    if odds and favourites_odds:
        # Proposals are played out different numbers of times, so only their edges are on the same luck.
        call.weigh(favourites_odds.odds.points.value, favourites_odds.edge or NO_EDGE, odds.edge or NO_EDGE)
    else:
        transaction.unweighed.append(UnweighedCall(call.decision, pickle.dumps(game), favourite, chosen))


def note_scores(transaction: CampaignTransaction) -> None:
    """After the game has run on. A review that is complete goes right under its mission's debrief."""
    saved_game = transaction.saved_game
    save = saved_game.save
    for mission, outcome in saved_game.game.outcomes.items():
        if review := save.review_of(mission):
            review.points = outcome.points
            if review.is_complete:
                transaction.posts.insert(_place_after_debrief(transaction, mission), Review(mission))


def _place_after_debrief(transaction: CampaignTransaction, mission: int) -> int:
    debrief_end = transaction.saved_game.save.mission_ends[mission - 1 : mission]
    for place, post in enumerate(transaction.posts, 1):
        if isinstance(post, Report) and post.end in debrief_end:
            return place
    return len(transaction.posts)


def post_final_review(transaction: CampaignTransaction) -> None:
    """When the game is over, unless a call is still being weighed."""
    reviews = transaction.saved_game.save.reviews
    is_several = sum(review.is_complete for review in reviews) > 1
    if is_several and reviews[-1].is_complete:
        transaction.posts.append(FinalReview())


def weigh_late(transaction: CampaignTransaction, decision: int, favourite: Odds, chosen: Odds) -> None:
    """The odds of an UnweighedCall have come in. Nothing happens if its orders have been taken back."""
    saved_game = transaction.saved_game
    for save in saved_game.saves:
        for review in save.reviews:
            for call in review.calls:
                if call.decision != decision:
                    continue
                call.weigh(favourite.points.value, favourite, chosen)
                saved_game.changed = True
                if save is saved_game.save and review.is_complete:
                    transaction.posts.append(Review(review.mission))
                    if transaction.campaign.status is Status.FINISHED and review is save.reviews[-1]:
                        post_final_review(transaction)
