"""Joining and leaving the crew, and what members settle for themselves."""

from dataclasses import replace
from datetime import timedelta

from bot.campaigns.crew import Member, Player
from bot.campaigns.differences import differences
from bot.campaigns.permissions import require_admission, require_live, require_room_on_crew
from bot.campaigns.refusals import Refused, unclear
from bot.campaigns.transaction import CampaignTransaction
from rules.core.content import squash
from rules.core.events import Who

MAX_CALL_SIGN_LENGTH = 20
MAX_SQUADRON_NAME_LENGTH = 40


def tidy_name(typed: str, longest: int) -> str:
    """A name on one line, with single spaces."""
    name = " ".join(typed.split())
    if not 0 < len(name) <= longest:
        raise Refused(f"That name must be 1 to {longest} characters long.")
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


def go_away(transaction: CampaignTransaction, player: Player) -> None:
    """Unlike a member who has merely fallen silent, they are not nudged when the campaign stalls."""
    member = member_of(transaction, player)
    member.away, member.silent = True, timedelta()


def find_aviator(roster: list[Who], typed: str) -> Who:
    """By id, as autocomplete gives it, or else by name or the start of one."""
    by_id = [who for who in roster if who.id == typed]
    by_name = [who for who in roster if _plain(who.name) == _plain(typed)]
    by_start = [who for who in roster if _plain(who.name).startswith(_plain(typed))]
    if found := by_id or by_name or (by_start if len(by_start) == 1 else []):
        return found[0]
    raise unclear("The squadron has no such aviator.", [who.name for who in by_start or roster], typed)


def adopt(transaction: CampaignTransaction, player: Player, aviator: str, call_sign: str | None = None) -> None:
    """Tie a player to one aviator, whom they may rename."""
    member = join(transaction, player)
    saved_game = transaction.saved_game
    roster = saved_game.definition.ruleset.roster(transaction.game.state)
    who = find_aviator(roster, aviator)
    for other in transaction.campaign.crew.members:
        if other.aviator == who.id and other is not member:
            owner = transaction.campaign.crew.name(other.user)
            raise Refused("{owner} has already adopted {aviator}.", owner=owner, aviator=who.name)
    member.aviator = who.id
    if call_sign is None:
        transaction.announce("{who} adopts **{aviator}**.", who=player.name, aviator=who.name)
        return
    name = tidy_name(call_sign, MAX_CALL_SIGN_LENGTH)
    if any(_plain(other.name) == _plain(name) for other in roster if other != who):
        raise Refused("The squadron already has an aviator called {name}.", name=name)
    saved_game.amend(lambda game: game.ruleset.rename_aviator(game.state, who.id, name))
    _reword_proposals(transaction)
    news = "{who} adopts **{aviator}**, who now goes by **{name}**."
    transaction.announce(news, who=player.name, aviator=who.name, name=name)


def _reword_proposals(transaction: CampaignTransaction) -> None:
    """The open vote's summaries name aviators."""
    saved_game, vote = transaction.saved_game, transaction.campaign.vote
    if vote is None:
        return
    first = saved_game.read_orders(vote.staff_first)
    for number, proposal in vote.proposals.items():
        if not proposal.fly_on:
            orders = saved_game.read_orders(proposal.orders)
            summary = (
                differences(transaction.game, orders, first) if proposal.author else transaction.game.summary(orders)
            )
            vote.proposals[number] = replace(proposal, summary=tuple(summary))


def _plain(name: str) -> str:
    # A name made only of symbols squashes to nothing.
    return squash(name) or name
