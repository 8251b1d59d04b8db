"""What the commander can do, and so can anyone who manages the channel."""

from dataclasses import replace
from datetime import timedelta
from functools import partial

from bot.campaigns import journal, membership, moves, pings
from bot.campaigns.campaign import Campaign, Deployment, Status
from bot.campaigns.closing import DEADLINES_UNTIL_AWAY, has_gone_silent
from bot.campaigns.crew import FORGOTTEN, Member, Player
from bot.campaigns.durations import spell_span
from bot.campaigns.permissions import open_vote, require_command, require_lobby, require_own_command
from bot.campaigns.posts import Finale, Panel
from bot.campaigns.refusals import Refused
from bot.campaigns.settings import CampaignSettings, DeciderKind, Mode
from bot.campaigns.sides import command as sides
from bot.campaigns.text import text
from bot.campaigns.transaction import CampaignTransaction
from bot.campaigns.vote import Vote
from rules.core.ruleset import Scenario

LOBBY_PATIENCE = timedelta(days=1)
"""After this, any member may launch."""
PAUSE_PATIENCE = timedelta(days=3)
NO_PILOTS = "Nobody flies a jet of their own in a war of two sides. The decider is `vote` or `commander`."
NO_SQUADRON = "In this war you command a whole side, so there is no squadron to name."


def _act(transaction: CampaignTransaction, player: Player, deed: str) -> None:
    """Check that the player may give a commander's order, which also shows that they are not away."""
    require_command(transaction.campaign, player, deed)
    transaction.note_activity(player)


def open_lobby(transaction: CampaignTransaction, starter: Player) -> None:
    """The first act of every campaign. A solo player has nobody to wait for, and only a deployment to choose."""
    transaction.note_activity(starter)
    campaign = transaction.campaign
    if campaign.settings.mode is Mode.SOLO and not (_has_invited(campaign) or campaign.deployment):
        transaction.moves.append(moves.start_game)
    else:
        transaction.posts.append(Panel(transaction.campaign.decision))


def _has_invited(campaign: Campaign) -> bool:
    return campaign.side is not None and campaign.side.invitation is not None


def launch(transaction: CampaignTransaction, player: Player) -> None:
    campaign = transaction.campaign
    require_lobby(campaign)
    if _has_invited(campaign):
        raise Refused("The invitation has not been answered. Wait for it, or press **Play the computer instead**.")
    has_waited = campaign.crew.find(player.id) and transaction.now >= campaign.opened + LOBBY_PATIENCE
    if not has_waited:
        require_command(campaign, player, "launch. After a day, anyone on the crew can")
    transaction.note_activity(player)
    for seat in transaction.seats:
        seat.withdraw_panel("**{campaign}** was launched by {who}.", campaign=campaign.scenario.name, who=player.name)
    transaction.moves.append(moves.start_game)


def switch_to_training(transaction: CampaignTransaction, player: Player) -> None:
    """Take up the offer made on a first start. It lapses when the first vote closes."""
    campaign, training = transaction.campaign, transaction.saved_game.definition.training
    _act(transaction, player, "choose the training flight")
    if training is None or not campaign.offers_training or campaign.decision > 1:
        raise Refused("This campaign is under way. The training flight is also on the list in `/campaign start`.")
    campaign.offers_training = False
    _switch_to(transaction, training, "Set aside for the training flight.")


def switch_to_recommended(transaction: CampaignTransaction, player: Player) -> None:
    """Take up the recommendation made on a first start. It too lapses when the first vote closes."""
    campaign = transaction.campaign
    _act(transaction, player, "choose another campaign")
    if campaign.recommends is None or campaign.decision > 1:
        raise Refused("It is too late to change campaigns here. They are all on the list in `/campaign start`.")
    _switch_to(transaction, campaign.recommends, "Set aside for **{campaign}**.")


def _switch_to(transaction: CampaignTransaction, scenario: Scenario, notice: str) -> None:
    campaign = transaction.campaign
    campaign.scenario, campaign.recommends = scenario, None
    if campaign.status is not Status.LOBBY:
        transaction.withdraw_panel(notice, campaign=scenario.name)
        transaction.note(journal.taken_back(0))
        transaction.moves.append(moves.start_game)


def make_way(lobby: CampaignTransaction, successor: Campaign) -> None:
    """Close a lobby whose commander has chosen again. Those who had joined come along."""
    members = len(lobby.campaign.crew.members)
    if members == 1 or (members and successor.settings.mode is not Mode.SOLO):
        successor.crew = lobby.campaign.crew
    successor.named = lobby.campaign.named | successor.named
    successor.deployment = _deployment_passed_on(lobby.campaign, successor)
    lobby.withdraw_panel("Set aside for **{campaign}**.", campaign=successor.scenario.name)
    lobby.campaign.status = Status.FINISHED
    if lobby.campaign.has_sides:
        sides.leave(lobby)


def _deployment_passed_on(lobby: Campaign, successor: Campaign) -> Deployment | None:
    """Veterans stay in their own game, and a pack's in campaigns that are marked as having one."""
    is_same_game = successor.scenario.ruleset == lobby.scenario.ruleset
    if not (lobby.deployment and is_same_game) or successor.is_training or (lobby.pack and not successor.pack):
        return None
    return lobby.deployment if successor.content == lobby.content else replace(lobby.deployment, suggestions=())


def move_to_thread(transaction: CampaignTransaction, thread: int) -> None:
    """The ping adds the crew to the thread."""
    require_lobby(transaction.campaign)
    transaction.campaign.channel, transaction.campaign.offers_thread = thread, False
    transaction.posts.append(Panel(transaction.campaign.decision, repost=True, ping=True))


def close_now(transaction: CampaignTransaction, player: Player) -> None:
    _act(transaction, player, "close a vote")
    vote = open_vote(transaction.campaign)
    if not (vote.counted or vote.pilots):
        raise Refused(
            f"Nobody has voted {'since the import' if vote.imported else 'yet'}, so there is nothing to count."
        )
    transaction.moves.append(partial(moves.close_vote, closed_by=player.name))


def undo(transaction: CampaignTransaction, player: Player) -> None:
    if transaction.campaign.has_sides:
        raise Refused("In a war of two sides, orders are sealed once the vote closes, and cannot be taken back.")
    open_vote(transaction.campaign)
    if not transaction.saved_game.can_rewind:
        raise Refused(
            "There is nothing to take back. Orders stand as soon as a die is rolled or a card is drawn, "
            "and most roll one at once. To change your vote, press another **Vote** button."
        )
    _act(transaction, player, "take orders back")
    transaction.saved_game.rewind()
    transaction.note(journal.taken_back(transaction.saved_game.save.journal_length))
    transaction.withdraw_panel("This vote was withdrawn when the orders before it were taken back.")
    preface = text("{who} **took back the last orders.** No die had been rolled since.", who=player.name)
    transaction.moves.append(partial(moves.next_vote, preface=preface))


def pause(transaction: CampaignTransaction, player: Player) -> None:
    _act(transaction, player, "pause the campaign")
    if transaction.campaign.status is Status.PAUSED:
        raise Refused("The campaign is already paused. `/campaign resume` goes on with it.")
    open_vote(transaction.campaign)
    transaction.campaign.status = Status.PAUSED
    transaction.announce("{who} paused the campaign. The clock is stopped until `/campaign resume`.", who=player.name)
    if (side := transaction.campaign.side) and side.opponent and not side.against_computer:
        waited = spell_span(side.patience)
        transaction.announce(f"The other side is not paused. After waiting {waited} it may hand yours to the computer.")


def _commander_has_vanished(transaction: CampaignTransaction) -> bool:
    """Nobody is marked away during a pause, so command is never lent then."""
    crew = transaction.campaign.crew
    commander = crew.find(crew.commander)
    last_seen = max(commander.visits if commander else [], default=transaction.campaign.opened)
    return transaction.now - last_seen >= PAUSE_PATIENCE


def resume(transaction: CampaignTransaction, player: Player) -> None:
    campaign = transaction.campaign
    if not (campaign.crew.find(player.id) and _commander_has_vanished(transaction)):
        require_command(campaign, player, "resume the campaign. After three days without them, anyone on the crew can")
    transaction.note_activity(player)
    if campaign.status is not Status.PAUSED or campaign.vote is None:
        raise Refused("The campaign is not paused.")
    campaign.status = Status.ACTIVE
    may_ping = pings.schedule_ping(campaign.vote.timing, campaign.settings, transaction.now)
    transaction.posts.append(Panel(campaign.decision, repost=True, ping=may_ping))


def end(transaction: CampaignTransaction, player: Player) -> None:
    campaign = transaction.campaign
    _act(transaction, player, "end the campaign")
    record = "" if campaign.status is Status.LOBBY else " `/campaign history` keeps its record."
    if campaign.vote or campaign.status is Status.LOBBY:
        transaction.withdraw_panel("Closed: the campaign was ended.")
    campaign.status, campaign.vote, campaign.parked = Status.FINISHED, None, ""
    transaction.announce("{who} ended **{campaign}**." + record, who=player.name, campaign=campaign.scenario.name)
    if campaign.has_sides:
        sides.leave(transaction)
    elif record:
        transaction.posts.append(Finale())


def end_unseen(transaction: CampaignTransaction) -> None:
    """The channel has been deleted, so nothing is posted there."""
    end(transaction, Player(FORGOTTEN, manages_channel=True, name="The deletion of its channel"))
    transaction.campaign.crew.forget_guests()
    transaction.posts.clear()


def hand_over(transaction: CampaignTransaction, player: Player, successor: Player) -> None:
    crew = transaction.campaign.crew
    require_own_command(transaction.campaign, player, "hand over command")
    if successor.id == crew.commander:
        raise Refused("{who} is already in command.", who=successor.name)
    member = crew.find(successor.id)
    if member is None or member.away:
        raise Refused("{who} must be on the crew, and not away, to take command.", who=successor.name)
    transaction.note_activity(player)
    crew.commander, crew.names[successor.id] = successor.id, successor.name
    transaction.announce("{who} handed command to **{successor}**.", who=player.name, successor=successor.name)


def member_to_remove(campaign: Campaign, player: Player, user: int) -> Member:
    """Raises Refused unless the player may take this user off the crew."""
    if user == campaign.crew.commander:
        require_own_command(campaign, player, "remove the commander")
    require_command(campaign, player, "remove someone from the crew")
    member = campaign.crew.find(user)
    if member is None:
        raise Refused("They are not on this crew. `/crew list` shows who is.")
    return member


def remove(transaction: CampaignTransaction, player: Player, user: int) -> None:
    member = member_to_remove(transaction.campaign, player, user)
    transaction.note_activity(player)
    transaction.announce(
        "{who} removed {member} from the crew.", who=player.name, member=transaction.campaign.crew.name(user)
    )
    membership.dismiss(transaction, member)


def removed_by(campaign: Campaign, settings: CampaignSettings) -> list[Member]:
    """Those whom these settings would take off the crew."""
    if settings.mode is not Mode.SOLO:
        return []
    return [member for member in campaign.crew.members if member.user != campaign.crew.commander]


def _require_right_to_set(campaign: Campaign, player: Player, settings: CampaignSettings) -> None:
    if removed_by(campaign, settings):
        require_own_command(campaign, player, "make the campaign solo")
    require_command(campaign, player, "change the settings")
    if campaign.has_sides and settings.decider is DeciderKind.PILOTS:
        raise Refused(NO_PILOTS)


def hold_settings(transaction: CampaignTransaction, player: Player, settings: CampaignSettings) -> None:
    """Keep settings that would remove people, until the player confirms them."""
    _require_right_to_set(transaction.campaign, player, settings)
    transaction.campaign.unconfirmed_settings = settings


def change_settings(transaction: CampaignTransaction, player: Player, settings: CampaignSettings) -> None:
    """A new deadline runs from now, so that no vote closes sooner than its crew could know."""
    campaign, before = transaction.campaign, transaction.campaign.settings
    _require_right_to_set(campaign, player, settings)
    transaction.note_activity(player)
    for member in removed_by(campaign, settings):
        membership.dismiss(transaction, member)
    campaign.settings, campaign.unconfirmed_settings = settings, None
    if settings.deadline != before.deadline:
        _restart_silence(campaign, before)
    if campaign.vote is None:
        return
    _apply_to_guests(campaign, campaign.vote, before)
    timing = campaign.vote.timing
    if (settings.deadline, settings.deadline_from(transaction.now)) != (
        before.deadline,
        before.deadline_from(transaction.now),
    ):
        timing.deadline, timing.overdue = settings.deadline_from(transaction.now), False
        # The last ping gave the old time.
        timing.reminder = transaction.now
    if settings.last_call != before.last_call:
        timing.grace_ends = None


def _restart_silence(campaign: Campaign, before: CampaignSettings) -> None:
    """Everyone gets two of the new deadlines. Those who had fallen silent remain so, and can still be nudged."""
    limit = DEADLINES_UNTIL_AWAY * (campaign.settings.deadline or timedelta())
    for member in campaign.crew.members:
        member.silent = limit if member.away and has_gone_silent(member, before) else timedelta()


def _apply_to_guests(campaign: Campaign, vote: Vote, before: CampaignSettings) -> None:
    """A solo campaign has none. Under a new role they are in the gallery, until they vote again with that role."""
    settings = campaign.settings
    for user, number in [*vote.ballots.items(), *vote.gallery.items()]:
        if campaign.crew.find(user):
            continue
        if settings.mode is Mode.SOLO:
            vote.drop_ballot(user)
        elif settings.role and settings.role != before.role:
            vote.drop_ballot(user)
            vote.gallery[user] = number


def rename_squadron(transaction: CampaignTransaction, player: Player, typed: str) -> None:
    _act(transaction, player, "rename the squadron")
    if transaction.campaign.has_sides:
        raise Refused(NO_SQUADRON)
    name = transaction.campaign.squadron = membership.take_name(
        transaction.campaign, player, typed, membership.MAX_SQUADRON_NAME_LENGTH
    )
    transaction.saved_game.amend(lambda game: game.ruleset.rename_squadron(game.state, name))
    transaction.announce("{who} renamed the squadron **{name}**.", who=player.name, name=name)
    transaction.posts.append(Panel(transaction.campaign.decision))
