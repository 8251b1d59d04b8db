"""What a pilot settles for themselves: standing orders, an ambition, a radio call, handing over."""

from bot.campaigns.crew import Nerve, Player
from bot.campaigns.membership import member_of
from bot.campaigns.pilots.ambitions import AMBITIONS, ambitions_for
from bot.campaigns.pilots.asking import mission_number
from bot.campaigns.posts import Panel
from bot.campaigns.refusals import Refused
from bot.campaigns.transaction import CampaignTransaction
from rules.core.deeds import DeedKind
from rules.core.standing import ALWAYS, NEVER, STAFF

MAX_RADIO_CALL_LENGTH = 80
NOT_A_CHOICE = "That is not one of the choices."


def set_nerve(transaction: CampaignTransaction, player: Player, choice: str) -> None:
    if choice not in list(Nerve):
        raise Refused(NOT_A_CHOICE)
    member_of(transaction, player).nerve = Nerve(choice)


def set_evasion(transaction: CampaignTransaction, player: Player, choice: str) -> None:
    if choice not in (STAFF, ALWAYS, NEVER):
        raise Refused(NOT_A_CHOICE)
    member_of(transaction, player).evasion = "" if choice == STAFF else choice


def set_ambition(transaction: CampaignTransaction, player: Player, choice: str) -> None:
    """It is fixed once they have flown a mission with it, or they would pick what they had already done."""
    member, saved_game = member_of(transaction, player), transaction.saved_game
    if choice not in ambitions_for(transaction.campaign.scenario.missions):
        raise Refused(NOT_A_CHOICE)
    totals = saved_game.save.logbook.totals if saved_game.saves else {}
    if totals.get(str(player.id), {}).get(DeedKind.FLEW):
        if member.ambition:
            raise Refused("You have flown with your ambition, so it stands until the finale.")
        # What was done before it was chosen does not count towards it.
        for save in saved_game.saves:
            save.logbook.totals.get(str(player.id), {}).pop(AMBITIONS[choice].counts, None)
        saved_game.changed = True
    member.ambition = choice


def call_on_radio(transaction: CampaignTransaction, player: Player, typed: str) -> None:
    words = " ".join(typed.split())
    if len(words) > MAX_RADIO_CALL_LENGTH:
        raise Refused(f"A radio call has at most {MAX_RADIO_CALL_LENGTH} characters.")
    member_of(transaction, player).radio_call = words


def hand_over(transaction: CampaignTransaction, player: Player) -> None:
    """Leave the jet to the staff for the rest of this mission, or take it back. Orders already given stand."""
    member, mission = member_of(transaction, player), mission_number(transaction)
    member.handed_over = 0 if member.handed_over == mission else mission
    vote = transaction.campaign.vote
    if vote and member.aviator in vote.pilots:
        vote.asked = [user for user in vote.asked if user != player.id] + [player.id] * (not member.handed_over)
        transaction.posts.append(Panel(transaction.campaign.decision))
