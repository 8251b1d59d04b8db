"""Who may do what to a campaign, and when. Each check raises Refused."""

from bot.campaigns.campaign import Campaign, Status
from bot.campaigns.crew import MAX_MEMBERS, Player
from bot.campaigns.refusals import Refused, Stale
from bot.campaigns.saved_game import NOT_LAUNCHED
from bot.campaigns.settings import Mode
from bot.campaigns.vote import Vote

OVER = "This channel's campaign is over. `/campaign start` begins another."


class LacksRole(Refused):
    def __init__(self, role: int) -> None:
        super().__init__("This crew is only for people with its role.")
        self.role = role


def vote_on_show(campaign: Campaign, decision: int | None = None) -> Vote:
    """The vote that a player may read. `decision` is the one that their button or draft was made for."""
    if campaign.status is Status.FINISHED:
        raise Stale("That campaign is over.")
    if decision not in (None, campaign.decision):
        raise Stale("That vote has closed.")
    if campaign.vote is None:
        raise Stale(NOT_LAUNCHED if campaign.status is Status.LOBBY else why_no_vote(campaign))
    return campaign.vote


def why_no_vote(campaign: Campaign) -> str:
    """For a side of a war that is under way. It says nothing of what the other side is deciding."""
    side = campaign.side
    if side and not side.has_command:
        return "The computer commands this side. `/campaign opponent` has the button that takes it back."
    waiting = "There is nothing to vote on until the other side has given its orders."
    if side and (side.may_hand_over or side.opponent is None):
        return f"{waiting} `/campaign opponent` can hand it to the computer."
    return waiting


def require_own_side(campaign: Campaign, player: Player) -> None:
    """Whoever plays one side of a war may neither act nor look things up on the other, even as a channel manager."""
    side = campaign.side
    if side and campaign.status is not Status.FINISHED and player.id in side.opponents:
        raise Refused(f"You play the other side of this war, in <#{side.opponent}>, and nobody may be on both.")


def open_vote(campaign: Campaign, decision: int | None = None) -> Vote:
    """The vote that a player may act on."""
    vote = vote_on_show(campaign, decision)
    if campaign.status is Status.PAUSED:
        raise Refused("The campaign is paused. The commander can `/campaign resume` it.")
    if campaign.parked:
        raise Refused(campaign.parked_notice)
    return vote


def require_live(campaign: Campaign) -> None:
    if campaign.status is Status.FINISHED:
        raise Refused(OVER)


def require_lobby(campaign: Campaign) -> None:
    if campaign.status is not Status.LOBBY:
        raise Stale("That lobby has closed.")


def require_command(campaign: Campaign, player: Player, deed: str) -> None:
    """The commander, whoever has the loan of command, or a channel manager."""
    if player.id != campaign.crew.deputy:
        require_own_command(campaign, player, deed)
    require_live(campaign)


def require_own_command(campaign: Campaign, player: Player, deed: str) -> None:
    """For what would outlast a loan of command."""
    require_live(campaign)
    crew = campaign.crew
    if player.id == crew.commander or player.manages_channel:
        return
    if crew.commander is None:
        raise Refused(f"Only the commander or a channel manager can {deed}.")
    on_loan = " Command is only lent to you." if player.id == crew.deputy else ""
    raise Refused(
        f"Only the commander ({{commander}}) or a channel manager can {deed}.{on_loan}",
        commander=crew.name(crew.commander),
    )


def is_in_gallery(campaign: Campaign, player: Player) -> bool:
    role = campaign.settings.role
    return role is not None and role not in player.roles and campaign.crew.find(player.id) is None


def require_admission(campaign: Campaign, player: Player) -> None:
    """The crew, and anyone who could join it."""
    require_open_to_others(campaign, player)
    if campaign.settings.role and is_in_gallery(campaign, player):
        raise LacksRole(campaign.settings.role)


def require_open_to_others(campaign: Campaign, player: Player) -> None:
    require_live(campaign)
    crew = campaign.crew
    if campaign.settings.mode is Mode.SOLO and crew.commander and crew.find(player.id) is None:
        raise Refused(
            "This is {commander}'s solo campaign. Start your own in a thread or a DM.",
            commander=crew.name(crew.commander),
        )


def require_room_on_crew(campaign: Campaign) -> None:
    if len(campaign.crew.members) >= MAX_MEMBERS:
        raise Refused(f"The crew is full, at {MAX_MEMBERS} members.")
