"""Jettisoning ground weapons at the start of a turn, to escape the dogfight penalty."""

from rules.core.decisions import Orders
from rules.cthulhu.mission import shots
from rules.cthulhu.mission.spending import loads_spent, spend_without_rolling
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.mission import Flier, Mission
from rules.cthulhu.model.state import CampaignPlay, Phase
from rules.cthulhu.model.vocabulary import Occasion, Power


def jettison(play: CampaignPlay, orders: Orders) -> Phase:
    for pilot, load in loads_spent(orders).items():
        spend_without_rolling(play, play.state.current.flier(pilot), load, Occasion.JETTISON)
    return Phase.TURN


def penalised_fliers(content: Content, mission: Mission) -> list[Flier]:
    """The aircraft whose ground weapons weigh enough for a dogfight penalty."""
    return [flier for flier in mission.flying if flier.load and shots.dogfight_penalty(content, flier.load)]


def in_a_dogfight(mission: Mission, flier: Flier) -> bool:
    """Whether a Bandit, or a Site that may summon one, is in his area."""
    for enemy in mission.enemies:
        if enemy.area is flier.area and (shots.is_bandit(enemy) or enemy.card.power is Power.SUMMON):
            return True
    return False
