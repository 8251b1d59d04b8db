"""What a player can do in an open vote. `decision` is always the vote that their button or draft was made for."""

from datetime import timedelta

from bot.narration.markup import escape
from bot.table import crewing
from bot.table.crew import Player
from bot.table.differences import differences
from bot.table.posts import Panel
from bot.table.refusals import Refused
from bot.table.sitting import Draft, Sitting
from bot.table.vote import Proposal, letter
from rules.core.decisions import Orders
from rules.core.prose import cite

SHORTEST_DRAFT_HOLD = timedelta(minutes=1)
EXTENSION = timedelta(minutes=2)
MOST_TIME_IN_HAND = timedelta(minutes=10)


def cast(sitting: Sitting, player: Player, decision: int, number: int) -> None:
    vote = sitting.open_vote(decision)
    member = crewing.join(sitting, player)
    if number not in vote.proposals:
        raise Refused(f"Proposal {letter(number)} has made way for a newer one. Choose another.")
    vote.ballots[player.id] = number
    vote.timing.drafting.pop(player.id, None)
    member.seen = sitting.campaign.journal_length


def propose(sitting: Sitting, player: Player, decision: int, orders: Orders) -> int:
    """Put complete orders on the ballot paper, and cast their author's ballot. Returns the proposal's number."""
    vote = sitting.open_vote(decision)
    match = sitting.match
    if refusals := match.game.check(orders):
        reason, section = refusals[0]
        raise Refused(escape(reason) + (f" ({cite(section)})" if section else ""))
    canonical = match.game.canonical(orders)
    changes = differences(match.game, canonical, match.read_orders(vote.staff_first))
    number = vote.put(Proposal(match.write_orders(canonical), summary=changes, author=player.id), player.id)
    cast(sitting, player, decision, number)
    discard_draft(sitting, player)
    return number


def propose_flying_on(sitting: Sitting, player: Player, decision: int) -> None:
    vote = sitting.open_vote(decision)
    proposal = Proposal(
        vote.staff_first,
        title="Skip ahead",
        why="Do A, then let the staff decide until there is damage, a loss or a surprise, or the mission ends.",
        fly_on=True,
    )
    cast(sitting, player, decision, vote.put(proposal, player.id))


def save_draft(sitting: Sitting, player: Player, decision: int, orders: Orders) -> None:
    """Keep a player's draft. The vote shows that they are drafting, and its grace period waits for them."""
    vote = sitting.open_vote(decision)
    crewing.admit(sitting, player)
    sitting.drafts[player.id] = Draft(decision, sitting.match.write_orders(orders))
    vote.timing.drafting[player.id] = sitting.now + max(sitting.campaign.terms.grace, SHORTEST_DRAFT_HOLD)


def discard_draft(sitting: Sitting, player: Player) -> None:
    sitting.drafts[player.id] = None
    if vote := sitting.campaign.vote:
        vote.timing.drafting.pop(player.id, None)


def extend(sitting: Sitting, player: Player, decision: int) -> None:
    timing = sitting.open_vote(decision).timing
    crewing.join(sitting, player)
    if timing.closes is None or timing.closes - sitting.now > MOST_TIME_IN_HAND:
        raise Refused("There is no hurry: this vote is not about to close.")
    timing.postpone(EXTENSION)


def repost(sitting: Sitting) -> None:
    """Show a buried or deleted vote again. A parked campaign gets another try."""
    sitting.require_live()
    sitting.campaign.parked = ""
    sitting.owed.append(Panel(sitting.campaign.decision, repost=True))
