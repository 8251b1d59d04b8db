"""What the commander can do, and so can anyone who manages the channel."""

from datetime import timedelta
from functools import partial

from bot.table import crewing, journal, moves, pings
from bot.table.campaign import Campaign, Status
from bot.table.crew import Member, Player
from bot.table.permissions import open_vote, require_command, require_lobby, require_own_command
from bot.table.posts import Panel
from bot.table.refusals import Refused
from bot.table.sitting import Sitting
from bot.table.terms import Mode, Terms
from bot.table.text import text

LOBBY_PATIENCE = timedelta(days=1)
"""After this, any member may launch."""


def _act(sitting: Sitting, player: Player, deed: str) -> None:
    """Check that the player may give a commander's order, which also shows that they are not away."""
    require_command(sitting.campaign, player, deed)
    sitting.note_activity(player)


def open_lobby(sitting: Sitting, starter: Player) -> None:
    """The first act of every campaign. A solo player has nobody to wait for."""
    sitting.note_activity(starter)
    if sitting.campaign.terms.mode is Mode.SOLO:
        sitting.moves.append(moves.start_game)
    else:
        sitting.owed.append(Panel(sitting.campaign.decision))


def launch(sitting: Sitting, player: Player) -> None:
    campaign = sitting.campaign
    require_lobby(campaign)
    has_waited = campaign.crew.find(player.id) and sitting.now >= campaign.opened + LOBBY_PATIENCE
    if not has_waited:
        require_command(campaign, player, "launch. After a day, anyone on the crew can")
    sitting.note_activity(player)
    sitting.withdraw_panel("**{campaign}** was launched by {who}.", campaign=campaign.offering.name, who=player.name)
    sitting.moves.append(moves.start_game)


def switch_to_training(sitting: Sitting, player: Player) -> None:
    """Take up the offer made on a first start. It lapses when the first vote closes."""
    campaign, training = sitting.campaign, sitting.match.box.training
    _act(sitting, player, "choose the training flight")
    if training is None or not campaign.offers_training or campaign.decision > 1:
        raise Refused("This campaign is under way. The training flight is also on the list in `/campaign start`.")
    campaign.offering, campaign.offers_training = training, False
    if campaign.status is not Status.LOBBY:
        sitting.withdraw_panel("Set aside for the training flight.")
        sitting.note(journal.taken_back(0))
        sitting.moves.append(moves.start_game)


def make_way(lobby: Sitting, successor: Campaign) -> None:
    """Close a lobby whose commander has chosen again. Those who had joined come along."""
    if successor.terms.mode is not Mode.SOLO:
        successor.crew = lobby.campaign.crew
    lobby.withdraw_panel("Set aside for **{campaign}**.", campaign=successor.offering.name)
    lobby.campaign.status = Status.FINISHED


def move_to_thread(sitting: Sitting, thread: int) -> None:
    """The ping adds the crew to the thread."""
    require_lobby(sitting.campaign)
    sitting.campaign.channel, sitting.campaign.offers_thread = thread, False
    sitting.owed.append(Panel(sitting.campaign.decision, repost=True, ping=True))


def close_now(sitting: Sitting, player: Player) -> None:
    _act(sitting, player, "close a vote")
    vote = open_vote(sitting.campaign)
    if not vote.counted:
        raise Refused(
            f"Nobody has voted {'since the import' if vote.imported else 'yet'}, so there is nothing to count."
        )
    sitting.moves.append(moves.close_vote)


def undo(sitting: Sitting, player: Player) -> None:
    open_vote(sitting.campaign)
    if not sitting.match.can_rewind:
        raise Refused(
            "There is nothing to take back. Orders stand as soon as a die is rolled or a card is drawn, "
            "and most roll one at once. To change your vote, press another **Vote** button."
        )
    _act(sitting, player, "take orders back")
    sitting.match.rewind()
    sitting.note(journal.taken_back(sitting.match.save.journal_length))
    sitting.withdraw_panel("This vote was withdrawn when the orders before it were taken back.")
    preface = text("{who} **took back the last orders.** No die had been rolled since.", who=player.name)
    sitting.moves.append(partial(moves.next_vote, preface=preface))


def pause(sitting: Sitting, player: Player) -> None:
    _act(sitting, player, "pause the campaign")
    if sitting.campaign.status is Status.PAUSED:
        raise Refused("The campaign is already paused. `/campaign resume` goes on with it.")
    open_vote(sitting.campaign)
    sitting.campaign.status = Status.PAUSED
    sitting.announce("{who} paused the campaign. The clock is stopped until `/campaign resume`.", who=player.name)


def resume(sitting: Sitting, player: Player) -> None:
    campaign = sitting.campaign
    _act(sitting, player, "resume the campaign")
    if campaign.status is not Status.PAUSED or campaign.vote is None:
        raise Refused("The campaign is not paused.")
    campaign.status = Status.ACTIVE
    may_ping = pings.schedule_ping(campaign.vote.timing, campaign.terms, sitting.now)
    sitting.owed.append(Panel(campaign.decision, repost=True, ping=may_ping))


def end(sitting: Sitting, player: Player) -> None:
    campaign = sitting.campaign
    _act(sitting, player, "end the campaign")
    sitting.withdraw_panel("Closed: the campaign was ended.")
    record = "" if campaign.status is Status.LOBBY else " `/campaign log` and `/campaign export` keep its record."
    campaign.status, campaign.vote, campaign.parked = Status.FINISHED, None, ""
    sitting.announce("{who} ended **{campaign}**." + record, who=player.name, campaign=campaign.offering.name)


def hand_over(sitting: Sitting, player: Player, successor: Player) -> None:
    crew = sitting.campaign.crew
    require_own_command(sitting.campaign, player, "hand over command")
    if successor.id == crew.commander:
        raise Refused("{who} is already in command.", who=successor.name)
    member = crew.find(successor.id)
    if member is None or member.away:
        raise Refused("{who} must be on the crew, and not away, to take command.", who=successor.name)
    sitting.note_activity(player)
    crew.commander, crew.names[successor.id] = successor.id, successor.name
    sitting.announce("{who} handed command to **{successor}**.", who=player.name, successor=successor.name)


def member_to_remove(campaign: Campaign, player: Player, user: int) -> Member:
    """Raises Refused unless the player may take this user off the crew."""
    if user == campaign.crew.commander:
        require_own_command(campaign, player, "remove the commander")
    require_command(campaign, player, "remove someone from the crew")
    member = campaign.crew.find(user)
    if member is None:
        raise Refused("They are not on this crew. `/crew list` shows who is.")
    return member


def remove(sitting: Sitting, player: Player, user: int) -> None:
    member = member_to_remove(sitting.campaign, player, user)
    sitting.note_activity(player)
    sitting.announce("{who} removed {member} from the crew.", who=player.name, member=sitting.campaign.crew.name(user))
    crewing.dismiss(sitting, member)


def removed_by(campaign: Campaign, terms: Terms) -> list[Member]:
    """Those whom these settings would take off the crew."""
    if terms.mode is not Mode.SOLO:
        return []
    return [member for member in campaign.crew.members if member.user != campaign.crew.commander]


def _require_right_to_set(campaign: Campaign, player: Player, terms: Terms) -> None:
    if removed_by(campaign, terms):
        require_own_command(campaign, player, "make the campaign solo")
    require_command(campaign, player, "change the settings")


def hold_terms(sitting: Sitting, player: Player, terms: Terms) -> None:
    """Keep settings that would remove people, until the player confirms them."""
    _require_right_to_set(sitting.campaign, player, terms)
    sitting.campaign.unconfirmed_terms = terms


def change_terms(sitting: Sitting, player: Player, terms: Terms) -> None:
    """A new deadline runs from now, so that no vote closes sooner than its crew could know."""
    campaign, before = sitting.campaign, sitting.campaign.terms
    _require_right_to_set(campaign, player, terms)
    sitting.note_activity(player)
    for member in removed_by(campaign, terms):
        crewing.dismiss(sitting, member)
    campaign.terms, campaign.unconfirmed_terms = terms, None
    if terms.deadline != before.deadline:
        for member in campaign.crew.members:
            member.silent = timedelta()
    if campaign.vote is None:
        return
    timing = campaign.vote.timing
    if (terms.deadline, terms.deadline_from(sitting.now)) != (before.deadline, before.deadline_from(sitting.now)):
        timing.deadline, timing.overdue = terms.deadline_from(sitting.now), False
        # The last ping gave the old time.
        timing.reminder = sitting.now
    if terms.last_call != before.last_call:
        timing.grace_ends = None


def rename_squadron(sitting: Sitting, player: Player, typed: str) -> None:
    _act(sitting, player, "rename the squadron")
    name = sitting.campaign.squadron = crewing.tidy_name(typed, crewing.LONGEST_SQUADRON_NAME)
    sitting.match.amend(lambda game: game.ruleset.rename_squadron(game.state, name))
    sitting.announce("{who} renamed the squadron **{name}**.", who=player.name, name=name)
    sitting.owed.append(Panel(sitting.campaign.decision))
