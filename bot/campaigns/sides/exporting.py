"""An export shows both sides' secrets, so while two channels play it takes both commanders."""

from bot.campaigns.crew import Player
from bot.campaigns.posts import ExportAsked
from bot.campaigns.refusals import Refused
from bot.campaigns.sides.command import opponent_of
from bot.campaigns.transaction import CampaignTransaction


def agree_to_export(transaction: CampaignTransaction, player: Player) -> bool:
    """Whoever asks lets the other commander export too. True if the other has agreed, which holds for one vote."""
    campaign, other = transaction.campaign, opponent_of(transaction)
    if other is None:
        return True
    if player.id not in (campaign.crew.commander, campaign.crew.deputy):
        raise Refused("The file shows both sides' secrets, so only the two commanders together can export this war.")
    transaction.note_activity(player)
    is_agreed = transaction.side.export_agreed_at == campaign.decision
    is_news = other.side.export_agreed_at != other.campaign.decision
    other.side.export_agreed_at = other.campaign.decision
    if is_agreed:
        for seat in (transaction, other):
            seat.announce("{who} exported the war. The file shows both sides' secrets.", who=player.name)
    if is_news:
        other.posts.append(ExportAsked(player.name, is_answer=is_agreed))
    return is_agreed
