"""At the finale, each member may name another for an award."""

from bot.campaigns.campaign import Campaign, Status
from bot.campaigns.crew import AwardKind, CrewAward, Member, Player
from bot.campaigns.refusals import Refused
from bot.campaigns.transaction import CampaignTransaction


def candidates(campaign: Campaign, player: Player) -> list[Member]:
    """Whom the player may name. Raises Refused if there is nobody."""
    crew = campaign.crew
    if campaign.status is not Status.FINISHED:
        raise Refused("Awards are given when the campaign is over.")
    if crew.find(player.id) is None:
        raise Refused("Only those who were on this crew can give its awards.")
    if given := crew.awards.get(player.id):
        raise Refused("You have already named {who}, and each member names one.", who=crew.name(given.to))
    others = [member for member in crew.members if member.user != player.id and not member.stranger]
    if not others:
        raise Refused("An award goes to another member, and nobody else was on this crew.")
    return others


def give(transaction: CampaignTransaction, player: Player, to: int, kind: AwardKind) -> None:
    campaign = transaction.campaign
    if to not in [member.user for member in candidates(campaign, player)]:
        raise Refused("An award goes to another member of this crew.")
    transaction.note_activity(player)
    campaign.crew.awards[player.id] = CrewAward(to, kind)
    transaction.announce(
        f"🏅 {{who}} names **{{winner}}** the {kind.value} of {{campaign}}.",
        who=player.name,
        winner=campaign.crew.name(to),
        campaign=campaign.scenario.name,
    )
