"""The mission that a site on the map makes."""

from rules.hornet.campaign.suppliers import setup_for
from rules.hornet.model.cards import BriefingCard, TargetCard
from rules.hornet.model.content import BaseContent
from rules.hornet.model.mission import Setup
from rules.hornet.model.state import Campaign
from rules.hornet.theatres.storm.board import Board, BoardView
from rules.hornet.theatres.storm.cards import StormCard, desert_storm_card


def target_at(card: StormCard, board: Board | BoardView, key: str) -> TargetCard:
    target = card.sites[key].target
    return target.needing(target.hits - board.damage.get(key, 0))


def setup_at(content: BaseContent, campaign: Campaign, key: str, briefing: BriefingCard) -> Setup:
    card, board = desert_storm_card(content), campaign.theatre_as(Board)
    conditions = [reward for ruin in board.destroyed if (reward := card.sites[ruin].reward)]
    if key == board.hussein:
        conditions.append(card.hussein.guard)
    return setup_for(campaign, target_at(card, board, key), briefing, card.enemy, conditions)
