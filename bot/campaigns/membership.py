"""Joining and leaving the crew, and what members settle for themselves."""

from datetime import timedelta

from bot.campaigns.campaign import Campaign
from bot.campaigns.crew import Member, Player
from bot.campaigns.permissions import require_admission, require_live, require_room_on_crew
from bot.campaigns.posts import Panel
from bot.campaigns.refusals import Refused
from bot.campaigns.transaction import CampaignTransaction

MAX_SQUADRON_NAME_LENGTH = 40
MAX_NAMES = 500


def tidy_name(typed: str, longest: int) -> str:
    """A name on one line, with single spaces."""
    name = " ".join(typed.split())
    if not 0 < len(name) <= longest:
        raise Refused(f"That name must be 1 to {longest} characters long.")
    return name


def take_name(campaign: Campaign, player: Player, typed: str, longest: int) -> str:
    """A tidy name for an aviator or the squadron, noted as the player's own words."""
    name = tidy_name(typed, longest)
    if name not in campaign.named and len(campaign.named) >= MAX_NAMES:
        raise Refused(f"This campaign has had {MAX_NAMES} new names, which is all that it takes.")
    campaign.named[name] = player.id
    return name


def join(transaction: CampaignTransaction, player: Player) -> Member:
    """Join the crew, or come back from being away."""
    campaign = transaction.campaign
    require_admission(campaign, player)
    member = campaign.crew.find(player.id)
    if member is None:
        require_room_on_crew(campaign)
        member = campaign.crew.add(player.id)
    transaction.note_activity(player)
    return member


def member_of(transaction: CampaignTransaction, player: Player) -> Member:
    require_live(transaction.campaign)
    member = transaction.campaign.crew.find(player.id)
    if member is None:
        raise Refused("You are not on this crew. `/crew join` signs you on.")
    transaction.campaign.crew.names[player.id] = player.name
    return member


def leave(transaction: CampaignTransaction, player: Player) -> None:
    dismiss(transaction, member_of(transaction, player))


def dismiss(transaction: CampaignTransaction, member: Member) -> None:
    crew = transaction.campaign.crew
    was_commander = member.user == crew.commander
    crew.remove(member)
    if was_commander and crew.commander:
        transaction.announce("Command passes to **{successor}**.", successor=crew.name(crew.commander))
    if vote := transaction.campaign.vote:
        vote.drop_ballot(member.user)
        vote.timing.drafting.pop(member.user, None)


def after_forgetting(transaction: CampaignTransaction, had_command: bool) -> None:
    """Someone has been erased from a campaign that is still playing."""
    crew = transaction.campaign.crew
    if had_command and crew.commander:
        transaction.announce("Command passes to **{successor}**.", successor=crew.name(crew.commander))
    transaction.posts.append(Panel(transaction.campaign.decision))


def go_away(transaction: CampaignTransaction, player: Player) -> None:
    """Unlike a member who has merely fallen silent, they are not nudged when the campaign stalls."""
    member = member_of(transaction, player)
    member.away, member.silent = True, timedelta()
