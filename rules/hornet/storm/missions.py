"""The mission that a site on the map makes."""

from rules.hornet.cards import BriefingCard, TargetCard
from rules.hornet.content import Content
from rules.hornet.mission import Setup
from rules.hornet.state import Campaign
from rules.hornet.storm.board import Board
from rules.hornet.storm.cards import StormCard
from rules.hornet.tasking import setup_for


def target_at(card: StormCard, board: Board, key: str) -> TargetCard:
    target = card.sites[key].target
    return target.needing(target.hits - board.damage.get(key, 0))


def briefings_for(content: Content, key: str) -> list[BriefingCard]:
    """The Briefing cards of the site's range, or all of them if the deck has none such."""
    deck = [content.briefings[briefing] for briefing in sorted(content.briefings)]
    return [briefing for briefing in deck if briefing.range is content.desert_storm.sites[key].range] or deck


def setup_at(content: Content, campaign: Campaign, key: str, briefing: BriefingCard) -> Setup:
    card, board = content.desert_storm, campaign.theatre_as(Board)
    conditions = [reward for ruin in board.destroyed if (reward := card.sites[ruin].reward)]
    if key == board.hussein:
        conditions.append(card.hussein.guard)
    return setup_for(campaign, target_at(card, board, key), briefing, card.enemy, conditions)
