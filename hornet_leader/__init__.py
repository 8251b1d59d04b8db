"""Play the games from Python. These names are the whole public API; docs/api.md describes them."""

from hornet_leader.catalogue import Campaign, campaigns
from hornet_leader.game import Aviator, Game, Odds, Policy, Progress
from hornet_leader.proposal import Option, Proposal, Question

__all__ = ["Aviator", "Campaign", "Game", "Odds", "Option", "Policy", "Progress", "Proposal", "Question", "campaigns"]
