"""An export becomes a campaign of this channel."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from bot.table import moves, pings
from bot.table.box import Box
from bot.table.campaign import Campaign, Import, Status
from bot.table.crew import MAX_MEMBERS, Member, Player
from bot.table.posts import Imported, Panel
from bot.table.sitting import Sitting
from bot.table.terms import Mode
from bot.table.vote import Vote
from bot.transfer.inspection import MAX_IMPORTS, inspect
from bot.transfer.rehearsal import rehearse
from rules.core.dice import Dice


@dataclass(frozen=True, slots=True)
class Destination:
    campaign: int
    """Its new id, so that the buttons where it came from go on belonging to the original."""
    channel: int
    guild: int | None
    importer: Player
    is_private_thread: bool = False


def take_in(data: bytes, boxes: Mapping[str, Box], to: Destination, dice: Dice, now: datetime) -> Sitting:
    """The sitting that stores it. Raises Refused with the cause. Slow, and a hostile file may make it hang."""
    inspected = inspect(data, boxes)
    rehearse(inspected)
    campaign, match, vote = inspected.campaign, inspected.match, inspected.campaign.vote
    flown = match.game.progress.missions_flown if match.saves else 0
    saved = vote.timing.counted_to if vote else None
    campaign.imports = [*campaign.imports, Import(to.importer.name, now, saved, flown, campaign.decision)][
        -MAX_IMPORTS:
    ]
    _move(campaign, to, now)
    campaign.vote, campaign.journal_length = None, 0
    sitting = Sitting(campaign, match, dice, now)
    sitting.note_activity(to.importer)
    match.changed = True
    sitting.note(*inspected.journal)
    if vote:
        _reopen(sitting, vote, to.importer)
    sitting.owed.append(Imported())
    if campaign.status is not Status.FINISHED:
        sitting.owed.append(Panel(campaign.decision))
    return sitting


def note_votes_undone(campaign: Campaign, furthest_decision: int) -> None:
    """For a campaign just taken in, given how far its server had already played it."""
    campaign.imports[-1] = replace(campaign.imports[-1], votes_undone=max(furthest_decision - campaign.decision, 0))


def _move(campaign: Campaign, to: Destination, now: datetime) -> None:
    if campaign.guild != to.guild:
        campaign.terms = replace(campaign.terms, role=None)
    campaign.origin = campaign.origin or campaign.id
    campaign.id, campaign.channel, campaign.guild, campaign.opened = to.campaign, to.channel, to.guild, now
    campaign.parked, campaign.offers_thread, campaign.unconfirmed_terms = "", False, None
    campaign.in_private_thread = to.is_private_thread
    crew = campaign.crew
    importer = crew.find(to.importer.id) or Member(to.importer.id)
    is_alone = campaign.terms.mode is Mode.SOLO or to.guild is None
    others = [] if is_alone else [member for member in crew.members if member is not importer][: MAX_MEMBERS - 1]
    for member in others:
        member.stranger, member.silent = True, timedelta()
    crew.commander, crew.members = importer.user, [importer, *others]
    for member in crew.members:
        member.visits = []


def _reopen(sitting: Sitting, exported: Vote, importer: Player) -> None:
    """Worded anew, with its whole time to run. It keeps its proposals and ballots if today's rules allow them all."""
    campaign = sitting.campaign
    vote = campaign.vote = moves.new_vote(sitting)
    pings.schedule_ping(vote.timing, campaign.terms, sitting.now)
    if all(sitting.match.allows(proposal.orders) for proposal in exported.proposals.values()):
        vote.proposals = exported.proposals
        vote.ballots = {user: number for user, number in exported.ballots.items() if campaign.crew.find(user)}
        vote.imported = [user for user in vote.ballots if user != importer.id]
