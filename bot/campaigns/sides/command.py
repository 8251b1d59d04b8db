"""Who commands each side. Neither side's silence, nor its leaving, strands the other."""

from bot.campaigns.campaign import Campaign, Status
from bot.campaigns.crew import Player
from bot.campaigns.durations import spell_span
from bot.campaigns.membership import member_of
from bot.campaigns.posts import OpponentNews, Truth
from bot.campaigns.refusals import Refused
from bot.campaigns.sides import turns
from bot.campaigns.transaction import CampaignTransaction

CATCH_UP = "The war is under way. `/campaign status` shows where it stands, and what has happened lately."


def people_of(campaign: Campaign) -> list[int]:
    """The crew, and the guests in its vote."""
    guests = [*campaign.vote.ballots, *campaign.vote.gallery] if campaign.vote else []
    return sorted({*(member.user for member in campaign.crew.members), *guests})


def opponent_of(transaction: CampaignTransaction) -> CampaignTransaction | None:
    return next((other for other in transaction.others if other.is_live), None)


def introduce(transaction: CampaignTransaction) -> None:
    """Tell each side's record where the other is, and who is on it."""
    live = [seat for seat in transaction.seats if seat.is_live]
    for seat in transaction.seats:
        other = next((each.campaign for each in live if each is not seat), None) if seat.is_live else None
        seat.side.opponent, seat.side.opponents = (other.channel, people_of(other)) if other else (None, [])


def notice_silence(transaction: CampaignTransaction) -> None:
    """Once the wait has run out, tell both sides what this one may now do."""
    wait = transaction.side.wait
    if wait is None or wait.overdue or wait.deadline is None or transaction.now < wait.deadline:
        return
    wait.overdue = True
    if silent := opponent_of(transaction):
        waited = spell_span(transaction.side.patience)
        transaction.posts.append(OpponentNews(f"The other side has given no orders for {waited}.", ping=True))
        silent.announce(f"The other side has waited {waited} for your orders, and may now hand yours to the computer.")


def hand_to_computer(transaction: CampaignTransaction, player: Player) -> None:
    """Anyone on the waiting crew may, since the other side can take its command back."""
    member_of(transaction, player)
    side = transaction.side
    if side.against_computer:
        raise Refused("The computer already commands {enemy}.", enemy=side.enemy_name)
    if side.opponent and not side.may_hand_over:
        raise Refused(f"That takes {spell_span(side.patience)} without orders from them, and they have given some.")
    transaction.note_activity(player)
    side.against_computer = True
    if silent := opponent_of(transaction):
        _set_vote_aside(silent, "Closed: the computer answered this.")
        silent.side.has_command, silent.side.untold = False, []
        silent.campaign.status = Status.ACTIVE
        silent.posts.append(OpponentNews("The other side could wait no longer.", ping=True))
    transaction.posts.append(OpponentNews("{who} handed the other side to the computer.", {"who": player.name}))
    _run_on(transaction)


def take_back(transaction: CampaignTransaction, player: Player) -> None:
    member_of(transaction, player)
    if transaction.side.has_command:
        raise Refused("This crew already has command of its side.")
    transaction.note_activity(player)
    transaction.announce("{who} took back command. " + CATCH_UP, who=player.name)
    if other := opponent_of(transaction):
        other.announce(f"<#{transaction.campaign.channel}> has taken back command of the other side.")
    take_command(transaction, transaction)


def take_command(seat: CampaignTransaction, transaction: CampaignTransaction) -> None:
    """A crew takes its side over from the computer, and sees the war as it stands."""
    seat.side.has_command, seat.side.last_seen = True, None
    for other in transaction.seats:
        if other is not seat:
            other.side.against_computer, other.side.wait, other.side.invitation = False, None, None
    _run_on(transaction)


def close_seat(seat: CampaignTransaction) -> None:
    """The channel's part in the war is over. It keeps what it last saw, and no more."""
    _set_vote_aside(seat, "Closed: this side has left the war.")
    seat.campaign.status, seat.campaign.parked = Status.FINISHED, ""
    seat.side.invitation = seat.side.wait = None


def leave(transaction: CampaignTransaction) -> None:
    """For a channel whose campaign has just been ended. Any other side plays on, against the computer."""
    close_seat(transaction)
    other = opponent_of(transaction)
    if transaction.saved_game.saves:
        transaction.posts.append(Truth(goes_on=other is not None))
    if other:
        play_on_alone(other, transaction)


def play_on_alone(seat: CampaignTransaction, transaction: CampaignTransaction) -> None:
    """The other side's channel has left, or has been deleted. `transaction` is the one that will be committed."""
    side = seat.side
    if not side.has_command:
        side.has_command, side.last_seen = True, None
    side.against_computer = True
    seat.posts.append(OpponentNews("The other side has left the war."))
    _run_on(transaction)


def _set_vote_aside(seat: CampaignTransaction, line: str) -> None:
    if seat.campaign.vote:
        seat.withdraw_panel(line)
    seat.campaign.vote = seat.campaign.held_orders = None
    turns.stop_telling(seat)


def _run_on(transaction: CampaignTransaction) -> None:
    if transaction.saved_game.saves:
        transaction.moves.append(turns.run_on)
