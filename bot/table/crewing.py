"""Joining and leaving the crew, and what members settle for themselves."""

from dataclasses import replace

from bot.narration.markup import escape
from bot.table.crew import MOST_MEMBERS, Member, Player, mention
from bot.table.differences import differences
from bot.table.refusals import Refused, unclear
from bot.table.sitting import Sitting
from bot.table.terms import Mode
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


def admit(sitting: Sitting, player: Player) -> None:
    """Refuse anyone who is not of the crew and may not join it."""
    sitting.require_live()
    crew, terms = sitting.campaign.crew, sitting.campaign.terms
    if crew.find(player.id):
        return
    if terms.mode is Mode.SOLO and crew.commander:
        raise Refused(f"This is {mention(crew.commander)}'s solo campaign. Start your own in a thread or a DM.")
    if terms.role and terms.role not in player.roles:
        raise Refused(f"This crew is only for people with the <@&{terms.role}> role.")
    if len(crew.members) >= MOST_MEMBERS:
        raise Refused(f"The crew is full, at {MOST_MEMBERS} members.")


def join(sitting: Sitting, player: Player) -> Member:
    """Join the crew, or come back from being away."""
    admit(sitting, player)
    crew = sitting.campaign.crew
    member = crew.find(player.id)
    if member is None:
        member = Member(player.id)
        crew.members.append(member)
    member.report_in()
    return member


def member_of(sitting: Sitting, player: Player) -> Member:
    sitting.require_live()
    member = sitting.campaign.crew.find(player.id)
    if member is None:
        raise Refused("You are not on this crew. `/crew join` signs you on.")
    return member


def leave(sitting: Sitting, player: Player) -> None:
    dismiss(sitting, member_of(sitting, player))


def dismiss(sitting: Sitting, member: Member) -> None:
    sitting.campaign.crew.members.remove(member)
    if vote := sitting.campaign.vote:
        vote.ballots.pop(member.user, None)
        vote.timing.drafting.pop(member.user, None)


def go_away(sitting: Sitting, player: Player) -> None:
    member_of(sitting, player).away = True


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
            raise Refused(f"{mention(other.user)} has already adopted {escape(who.name)}.")
    member.aviator = who.id
    news = f"{mention(player.id)} adopts **{escape(who.name)}**"
    if call_sign is not None:
        name = tidy_name(call_sign, LONGEST_CALL_SIGN)
        if any(_plain(other.name) == _plain(name) for other in roster if other != who):
            raise Refused(f"The squadron already has an aviator called {escape(name)}.")
        match.amend(lambda game: game.ruleset.rename_aviator(game.state, who.id, name))
        _reword_proposals(sitting)
        news += f", who now goes by **{escape(name)}**"
    sitting.announce(f"{news}.")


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
