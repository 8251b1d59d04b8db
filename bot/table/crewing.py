"""Joining and leaving the crew, and what members settle for themselves."""

from dataclasses import replace
from datetime import timedelta

from bot.table.crew import Member, Player
from bot.table.differences import differences
from bot.table.permissions import require_admission, require_live, require_room_on_crew
from bot.table.refusals import Refused, unclear
from bot.table.sitting import Sitting
from rules.core.content import squash
from rules.core.events import Who

LONGEST_CALL_SIGN = 20
LONGEST_SQUADRON_NAME = 40


def tidy_name(typed: str, longest: int) -> str:
    """A name on one line, with single spaces."""
    name = " ".join(typed.split())
    if not 0 < len(name) <= longest:
        raise Refused(f"That name must be 1 to {longest} characters long.")
    return name


def join(sitting: Sitting, player: Player) -> Member:
    """Join the crew, or come back from being away."""
    campaign = sitting.campaign
    require_admission(campaign, player)
    member = campaign.crew.find(player.id)
    if member is None:
        require_room_on_crew(campaign)
        member = campaign.crew.add(player.id)
    sitting.note_activity(player)
    return member


def member_of(sitting: Sitting, player: Player) -> Member:
    require_live(sitting.campaign)
    member = sitting.campaign.crew.find(player.id)
    if member is None:
        raise Refused("You are not on this crew. `/crew join` signs you on.")
    sitting.campaign.crew.names[player.id] = player.name
    return member


def leave(sitting: Sitting, player: Player) -> None:
    dismiss(sitting, member_of(sitting, player))


def dismiss(sitting: Sitting, member: Member) -> None:
    crew = sitting.campaign.crew
    was_commander = member.user == crew.commander
    crew.remove(member)
    if was_commander and crew.commander:
        sitting.announce("Command passes to **{successor}**.", successor=crew.name(crew.commander))
    if vote := sitting.campaign.vote:
        vote.drop_ballot(member.user)
        vote.timing.drafting.pop(member.user, None)


def go_away(sitting: Sitting, player: Player) -> None:
    """Unlike a member who has merely fallen silent, they are not nudged when the campaign stalls."""
    member = member_of(sitting, player)
    member.away, member.silent = True, timedelta()


def find_aviator(roster: list[Who], typed: str) -> Who:
    """By id, as autocomplete gives it, or else by name or the start of one."""
    by_id = [who for who in roster if who.id == typed]
    by_name = [who for who in roster if _plain(who.name) == _plain(typed)]
    by_start = [who for who in roster if _plain(who.name).startswith(_plain(typed))]
    if found := by_id or by_name or (by_start if len(by_start) == 1 else []):
        return found[0]
    raise unclear("The squadron has no such aviator.", [who.name for who in by_start or roster], typed)


def adopt(sitting: Sitting, player: Player, aviator: str, call_sign: str | None = None) -> None:
    """Tie a player to one aviator, whom they may rename."""
    member = join(sitting, player)
    match = sitting.match
    roster = match.box.ruleset.roster(match.game.state)
    who = find_aviator(roster, aviator)
    for other in sitting.campaign.crew.members:
        if other.aviator == who.id and other is not member:
            owner = sitting.campaign.crew.name(other.user)
            raise Refused("{owner} has already adopted {aviator}.", owner=owner, aviator=who.name)
    member.aviator = who.id
    if call_sign is None:
        sitting.announce("{who} adopts **{aviator}**.", who=player.name, aviator=who.name)
        return
    name = tidy_name(call_sign, LONGEST_CALL_SIGN)
    if any(_plain(other.name) == _plain(name) for other in roster if other != who):
        raise Refused("The squadron already has an aviator called {name}.", name=name)
    match.amend(lambda game: game.ruleset.rename_aviator(game.state, who.id, name))
    _reword_proposals(sitting)
    news = "{who} adopts **{aviator}**, who now goes by **{name}**."
    sitting.announce(news, who=player.name, aviator=who.name, name=name)


def _reword_proposals(sitting: Sitting) -> None:
    """The open vote's summaries name aviators."""
    match, vote = sitting.match, sitting.campaign.vote
    if vote is None:
        return
    first = match.read_orders(vote.staff_first)
    for number, proposal in vote.proposals.items():
        if not proposal.fly_on:
            orders = match.read_orders(proposal.orders)
            summary = differences(match.game, orders, first) if proposal.author else match.game.summary(orders)
            vote.proposals[number] = replace(proposal, summary=tuple(summary))


def _plain(name: str) -> str:
    # A name made only of symbols squashes to nothing.
    return squash(name) or name
