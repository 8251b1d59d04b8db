"""What the commander can do, and so can anyone who manages the channel."""

from datetime import timedelta
from functools import partial

from bot.narration.markup import escape
from bot.table import crewing, journal
from bot.table.campaign import Campaign, Status
from bot.table.crew import Player, mention
from bot.table.posts import Panel, Withdrawn
from bot.table.refusals import Refused, Stale
from bot.table.sitting import Sitting
from bot.table.terms import Mode, Terms
from rules.core.game import Game

LOBBY_PATIENCE = timedelta(days=1)
"""After this, any member may launch."""


def open_lobby(sitting: Sitting) -> None:
    """The first act of every campaign. A solo player has nobody to wait for."""
    if sitting.campaign.terms.mode is Mode.SOLO:
        sitting.moves.append(_start_game)
    else:
        sitting.owed.append(Panel(sitting.campaign.decision))


def require_lobby(sitting: Sitting) -> None:
    if sitting.campaign.status is not Status.LOBBY:
        raise Stale("That lobby has closed.")


def launch(sitting: Sitting, player: Player) -> None:
    campaign = sitting.campaign
    require_lobby(sitting)
    has_waited = campaign.crew.find(player.id) and sitting.now >= campaign.opened + LOBBY_PATIENCE
    if not has_waited:
        sitting.require_command(player, "launch. After a day, anyone on the crew can")
    _withdraw(sitting, f"**{escape(campaign.offering.name)}** was launched by {mention(player.id)}.")
    sitting.moves.append(_start_game)


def _start_game(sitting: Sitting) -> None:
    campaign, box = sitting.campaign, sitting.match.box
    game, events = Game.start(
        box.ruleset,
        box.content,
        campaign.offering.id,
        sitting.dice,
        campaign.terms.conduct,
        campaign.squadron,
        campaign.rules,
    )
    campaign.status = Status.ACTIVE
    sitting.match.begin(game, campaign.journal_length)
    sitting.record(events)
    sitting.next_vote()


def switch_to_training(sitting: Sitting, player: Player) -> None:
    """Take up the offer made on a first start. It lapses when the first vote closes."""
    campaign, training = sitting.campaign, sitting.match.box.training
    sitting.require_command(player, "choose the training flight")
    if training is None or not campaign.offers_training or campaign.decision > 1:
        raise Refused("This campaign is under way. The training flight is also on the list in `/campaign start`.")
    campaign.offering, campaign.offers_training = training, False
    if campaign.status is not Status.LOBBY:
        _withdraw(sitting, "Set aside for the training flight.")
        sitting.note(journal.taken_back(0))
        sitting.moves.append(_start_game)


def make_way(lobby: Sitting, successor: Campaign) -> None:
    """Close a lobby whose commander has chosen again. Those who had joined come along."""
    if successor.terms.mode is not Mode.SOLO:
        successor.crew = lobby.campaign.crew
    _withdraw(lobby, f"Set aside for **{escape(successor.offering.name)}**.")
    lobby.campaign.status = Status.FINISHED


def move_to_thread(sitting: Sitting, thread: int) -> None:
    require_lobby(sitting)
    sitting.campaign.channel, sitting.campaign.offers_thread = thread, False
    sitting.owed.append(Panel(sitting.campaign.decision, repost=True, ping=True))


def close_now(sitting: Sitting, player: Player) -> None:
    sitting.require_command(player, "close a vote")
    vote = sitting.open_vote()
    if not vote.ballots:
        raise Refused("Nobody has voted yet, so there is nothing to count.")
    sitting.moves.append(Sitting.close_vote)


def undo(sitting: Sitting, player: Player) -> None:
    sitting.open_vote()
    if not sitting.match.can_rewind:
        raise Refused(
            "There is nothing to take back. Orders stand as soon as a die is rolled or a card is drawn, "
            "and most roll one at once. To change your vote, press another **Vote** button."
        )
    sitting.require_command(player, "take orders back")
    sitting.match.rewind()
    sitting.note(journal.taken_back(sitting.match.save.journal_length))
    _withdraw(sitting, "This vote was withdrawn when the orders before it were taken back.")
    preface = f"{mention(player.id)} **took back the last orders.** No die had been rolled since."
    sitting.moves.append(partial(Sitting.next_vote, preface=preface))


def pause(sitting: Sitting, player: Player) -> None:
    sitting.require_command(player, "pause the campaign")
    if sitting.campaign.status is Status.PAUSED:
        raise Refused("The campaign is already paused. `/campaign resume` goes on with it.")
    sitting.open_vote()
    sitting.campaign.status = Status.PAUSED
    sitting.announce(f"{mention(player.id)} paused the campaign. The clock is stopped until `/campaign resume`.")


def resume(sitting: Sitting, player: Player) -> None:
    sitting.require_command(player, "resume the campaign")
    if sitting.campaign.status is not Status.PAUSED:
        raise Refused("The campaign is not paused.")
    sitting.campaign.status = Status.ACTIVE
    sitting.owed.append(Panel(sitting.campaign.decision, repost=True, ping=True))


def end(sitting: Sitting, player: Player) -> None:
    campaign = sitting.campaign
    sitting.require_command(player, "end the campaign")
    _withdraw(sitting, "Closed: the campaign was ended.")
    record = "" if campaign.status is Status.LOBBY else " `/campaign log` and `/campaign export` keep its record."
    campaign.status, campaign.vote, campaign.parked = Status.FINISHED, None, ""
    sitting.announce(f"{mention(player.id)} ended **{escape(campaign.offering.name)}**.{record}")


def hand_over(sitting: Sitting, player: Player, successor: int) -> None:
    sitting.require_command(player, "hand over command")
    if successor == sitting.campaign.crew.commander:
        raise Refused(f"{mention(successor)} is already in command.")
    member = sitting.campaign.crew.find(successor)
    if member is None or member.away:
        raise Refused(f"{mention(successor)} must be on the crew, and not away, to take command.")
    sitting.campaign.crew.commander = successor
    sitting.announce(f"{mention(player.id)} handed command to {mention(successor)}.")


def change_terms(sitting: Sitting, player: Player, terms: Terms) -> None:
    """A new deadline runs from now, so that no vote closes sooner than its crew could know."""
    campaign = sitting.campaign
    sitting.require_command(player, "change the settings")
    if terms.deadline != campaign.terms.deadline:
        for member in campaign.crew.members:
            member.silent = timedelta()
        if campaign.vote:
            campaign.vote.timing.restart(sitting.now, terms.deadline)
    if campaign.vote and terms.grace != campaign.terms.grace:
        campaign.vote.timing.grace_ends = None
    if terms.mode is Mode.SOLO:
        for member in [member for member in campaign.crew.members if member.user != campaign.crew.commander]:
            crewing.dismiss(sitting, member)
    campaign.terms = terms


def rename_squadron(sitting: Sitting, player: Player, typed: str) -> None:
    sitting.require_command(player, "rename the squadron")
    name = sitting.campaign.squadron = crewing.tidy_name(typed, crewing.LONGEST_SQUADRON_NAME)
    sitting.match.amend(lambda game: game.ruleset.rename_squadron(game.state, name))
    sitting.announce(f"{mention(player.id)} renamed the squadron **{escape(name)}**.")
    sitting.owed.append(Panel(sitting.campaign.decision))


def _withdraw(sitting: Sitting, text: str) -> None:
    sitting.owed.append(Withdrawn(sitting.campaign.decision, text))
