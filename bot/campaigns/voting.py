"""What a player can do in an open vote. `decision` is always the vote that their button or draft was made for."""

from dataclasses import replace
from datetime import timedelta

from bot.campaigns.closing import yet_to_vote
from bot.campaigns.crew import Player
from bot.campaigns.differences import differences
from bot.campaigns.permissions import is_in_gallery, open_vote, require_admission, require_live, require_open_to_others
from bot.campaigns.pilots import orders as pilot_orders
from bot.campaigns.posts import Panel
from bot.campaigns.refusals import Refused
from bot.campaigns.transaction import CampaignTransaction, Draft
from bot.campaigns.vote import Proposal, Vote, letter
from rules.core.decisions import Orders
from rules.core.prose import cite

MIN_DRAFT_HOLD = timedelta(minutes=1)
EXTENSION = timedelta(minutes=2)
MAX_TIME_TO_EXTEND = timedelta(minutes=10)
"""A vote with more time left than this cannot be extended."""
MAX_TITLE_LENGTH = 40
MAX_ARGUMENT_LENGTH = 140
MAX_GUESTS = 250
"""In one vote, counting the gallery."""


def cast(transaction: CampaignTransaction, player: Player, decision: int, number: int) -> None:
    """Someone who has not joined votes as a guest, or from the gallery if they lack the crew's role."""
    campaign = transaction.campaign
    vote = open_vote(campaign, decision)
    require_open_to_others(campaign, player)
    if vote.pilots:
        pilot_orders.choose(transaction, player, decision, number)
        return
    if number not in vote.proposals:
        raise Refused(f"Proposal {letter(number)} is no longer on the vote. Choose another.")
    member = campaign.crew.find(player.id)
    if member is None:
        _require_room_for_guest(transaction, vote, player)
    else:
        member.seen = campaign.journal_length
    transaction.note_activity(player)
    if is_in_gallery(campaign, player):
        vote.drop_ballot(player.id)
        vote.gallery[player.id] = number
    else:
        vote.cast(player.id, number)


def _require_room_for_guest(transaction: CampaignTransaction, vote: Vote, player: Player) -> None:
    members = {member.user for member in transaction.campaign.crew.members}
    other_guests = {*vote.ballots, *vote.gallery} - members - {player.id}
    if len(other_guests) >= MAX_GUESTS:
        raise Refused(f"This vote has {MAX_GUESTS} guests, and takes no more.")


def withdraw(transaction: CampaignTransaction, player: Player) -> list[int]:
    """Take back a player's ballot, and the proposals of theirs that nobody else backs. Returns the proposals."""
    vote = open_vote(transaction.campaign)
    own = [number for number in vote.proposals if _is_own(vote, number, player)]
    unbacked = [number for number in own if set(vote.backers(number)) <= {player.id}]
    if not (unbacked or player.id in vote.ballots or player.id in vote.gallery):
        raise Refused("You have not voted, so there is nothing to withdraw.")
    transaction.note_activity(player)
    vote.drop_ballot(player.id)
    withdrawn = unbacked[: len(vote.proposals) - 1]
    for number in withdrawn:
        vote.drop_proposal(number)
    return withdrawn


def _is_own(vote: Vote, number: int, player: Player) -> bool:
    """Skip ahead has no author, and belongs to whoever backs it."""
    proposal = vote.proposals[number]
    return proposal.author == player.id or (proposal.fly_on and player.id in vote.backers(number))


def propose(transaction: CampaignTransaction, player: Player, decision: int, orders: Orders) -> int:
    """Put complete orders on the vote, and cast their author's ballot. Returns the proposal's number."""
    vote = open_vote(transaction.campaign, decision)
    require_admission(transaction.campaign, player)
    saved_game = transaction.saved_game
    if vote.pilots:
        raise Refused(pilot_orders.NOT_YOURS)
    if refusals := transaction.game.check(orders):
        reason, section = refusals[0]
        raise Refused("{reason}" + (f" ({cite(section)})" if section else ""), reason=reason)
    canonical = transaction.game.canonical(orders)
    changes = differences(transaction.game, canonical, saved_game.read_orders(vote.staff_first))
    number = vote.put(Proposal(saved_game.write_orders(canonical), summary=changes, author=player.id), player.id)
    cast(transaction, player, decision, number)
    discard_draft(transaction, player)
    return number


def propose_flying_on(transaction: CampaignTransaction, player: Player, decision: int) -> None:
    vote = open_vote(transaction.campaign, decision)
    require_admission(transaction.campaign, player)
    if transaction.campaign.has_pilots or vote.pilots:
        raise Refused("That would fly other people's jets. **My aviator** lets you hand your own to the staff.")
    if transaction.campaign.has_sides:
        raise Refused("This war already runs on by itself until your side has something to decide.")
    proposal = Proposal(
        vote.favourite_orders,
        title="Skip ahead",
        why="Let the staff decide this, and go on until damage, a loss, a surprise or the mission's end.",
        fly_on=True,
    )
    cast(transaction, player, decision, vote.put(proposal, player.id))


def save_draft(transaction: CampaignTransaction, player: Player, decision: int, orders: Orders) -> None:
    """Keep a player's draft. The vote shows that a member is drafting, and its last call waits for them."""
    campaign = transaction.campaign
    vote = open_vote(campaign, decision)
    require_admission(campaign, player)
    transaction.drafts[player.id] = Draft(decision, transaction.saved_game.write_orders(orders))
    if campaign.crew.find(player.id):
        transaction.note_activity(player)
        vote.timing.drafting[player.id] = transaction.now + max(campaign.settings.last_call, MIN_DRAFT_HOLD)


def discard_draft(transaction: CampaignTransaction, player: Player) -> None:
    transaction.drafts[player.id] = None
    if vote := transaction.campaign.vote:
        vote.timing.drafting.pop(player.id, None)


def extend(transaction: CampaignTransaction, player: Player, decision: int) -> None:
    vote = open_vote(transaction.campaign, decision)
    timing = vote.timing
    if transaction.campaign.crew.find(player.id) is None:
        raise Refused("Only the crew can ask for more time. Press **Join** first.")
    if timing.closes is None or timing.closes - transaction.now > MAX_TIME_TO_EXTEND:
        raise Refused("There is no hurry: this vote is not about to close.")
    transaction.note_activity(player)
    timing.postpone(EXTENSION)
    # Or the time that was asked for would mark people away, and the vote would close without them.
    for member in yet_to_vote(vote, transaction.campaign.crew):
        member.silent -= EXTENSION


def ask_to_stop(transaction: CampaignTransaction, player: Player, decision: int) -> bool:
    """Ask that the next decision be put to a vote, or take that back. True if it is now asked for."""
    vote = open_vote(transaction.campaign, decision)
    if transaction.campaign.crew.find(player.id) is None:
        raise Refused("Only the crew can ask for a stop. Press **Join** first.")
    transaction.note_activity(player)
    if player.id in vote.stop_asked_by:
        vote.stop_asked_by.remove(player.id)
        return False
    vote.stop_asked_by.append(player.id)
    return True


def make_case(
    transaction: CampaignTransaction, player: Player, decision: int, number: int, title: str, why: str
) -> None:
    """Give a player's own proposal a title and a line of argument."""
    vote = open_vote(transaction.campaign, decision)
    proposal = vote.proposals.get(number)
    if proposal is None or proposal.author != player.id:
        raise Refused("Only a proposal of your own, while it is on the vote, can be given a title.")
    title, why = (" ".join(typed.split()) for typed in (title, why))
    if len(title) > MAX_TITLE_LENGTH or len(why) > MAX_ARGUMENT_LENGTH:
        raise Refused(f"A title has at most {MAX_TITLE_LENGTH} characters, and an argument {MAX_ARGUMENT_LENGTH}.")
    transaction.note_activity(player)
    vote.proposals[number] = replace(proposal, title=title, why=why)


def repost(transaction: CampaignTransaction) -> None:
    """Show a buried or deleted vote again. A parked campaign gets another try."""
    require_live(transaction.campaign)
    transaction.campaign.parked = ""
    transaction.posts.append(Panel(transaction.campaign.decision, repost=True))
