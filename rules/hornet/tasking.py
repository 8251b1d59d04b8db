"""§3.0, §6.0: where a campaign's missions come from."""

from rules.core.dice import Dice
from rules.hornet.cards import BriefingCard, CampaignCard, TargetCard, TrainingCard
from rules.hornet.content import Content
from rules.hornet.mission import Setup
from rules.hornet.state import Campaign


def campaign_card(content: Content, campaign: str) -> CampaignCard | TrainingCard:
    return content.training.get(campaign) or content.campaigns[campaign]


def next_setup(content: Content, campaign: Campaign, dice: Dice) -> Setup:
    card = campaign_card(content, campaign.log.campaign)
    if isinstance(card, TrainingCard):
        return setup_for(content, campaign, card.target, card.briefing)
    return setup_for(
        content, campaign, _draw_target(content, campaign, card, dice), draw_briefing(content, campaign, dice)
    )


def _draw_target(content: Content, campaign: Campaign, card: CampaignCard, dice: Dice) -> TargetCard:
    """The Target and Briefing decks last the campaign, and are made up again only when they run out."""
    if not campaign.targets:
        campaign.targets = sorted(target for target in content.targets if target not in card.removed_targets)
    return content.targets[dice.draw("target", campaign.targets)]


def draw_briefing(content: Content, campaign: Campaign, dice: Dice) -> BriefingCard:
    if not campaign.briefings:
        campaign.briefings = sorted(content.briefings)
    return content.briefings[dice.draw("briefing", campaign.briefings)]


def setup_for(content: Content, campaign: Campaign, target: TargetCard, briefing: BriefingCard) -> Setup:
    log, squadron = campaign.log, campaign.squadron
    return Setup(
        campaign=log.name,
        number=len(log.entries) + 1,
        of=log.missions,
        target=target,
        briefing=briefing,
        enemy=campaign_card(content, log.campaign).enemy,
        aviators=[career.as_aviator() for career in squadron.aviators if career.fit],
        airframes=[jet.as_airframe() for jet in squadron.jets if jet.ready],
    )
