"""§3.0, §6.0: missions off the Target and Briefing decks, and the one set mission of a training flight."""

from collections.abc import Iterator

from rules.core.decisions import Orders
from rules.core.ruleset import Scenario, ScenarioKind, Tier
from rules.hornet.campaign.suppliers import CampaignPlay, Supplier, ladder, setup_for
from rules.hornet.model.content import GAME, BaseContent
from rules.hornet.model.log import CampaignLog
from rules.hornet.model.mission import Setup
from rules.hornet.model.state import Decks


class TargetDeck(Supplier):
    def scenarios(self, content: BaseContent) -> Iterator[Scenario]:
        for key, card in content.campaigns.items():
            yield Scenario(key, GAME, card.name, card.tier, card.missions, card.text)

    def open(self, content: BaseContent, campaign: str) -> tuple[CampaignLog, Decks]:
        card = content.campaigns[campaign]
        return CampaignLog(campaign, card.name, card.carrier, card.missions, ladder(content, card.outcomes)), Decks()

    def task(self, play: CampaignPlay, orders: Orders) -> Setup:
        """Draw a Target and a Briefing card. Each deck lasts the campaign, and is made up again when it runs out."""
        content, decks = play.content, play.state.theatre_as(Decks)
        card = content.campaigns[play.state.log.campaign]
        if not decks.targets:
            decks.targets = sorted(target for target in content.targets if target not in card.removed_targets)
        if not decks.briefings:
            decks.briefings = sorted(content.briefings)
        target = content.targets[play.dice.draw("target", decks.targets)]
        briefing = content.briefings[play.dice.draw("briefing", decks.briefings)]
        return setup_for(play.state, target, briefing, card.enemy)


class TrainingFlight(Supplier):
    def scenarios(self, content: BaseContent) -> Iterator[Scenario]:
        for key, card in content.training.items():
            yield Scenario(key, GAME, card.name, Tier.INTRODUCTORY, 1, card.text, ScenarioKind.TRAINING)

    def open(self, content: BaseContent, campaign: str) -> tuple[CampaignLog, None]:
        card = content.training[campaign]
        return CampaignLog(campaign, card.name, card.carrier, 1, ladder(content, card.outcomes)), None

    def task(self, play: CampaignPlay, orders: Orders) -> Setup:
        card = play.content.training[play.state.log.campaign]
        return setup_for(play.state, card.target, card.briefing, card.enemy)
