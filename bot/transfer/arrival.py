"""An export becomes a campaign of this channel."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from bot.narration.markup import bold
from bot.table.box import Box
from bot.table.campaign import Campaign, Status
from bot.table.crew import MOST_MEMBERS, Member, mention
from bot.table.posts import Panel
from bot.table.sitting import Sitting
from bot.table.terms import Mode
from bot.table.vote import Vote
from bot.transfer.inspection import inspect
from bot.transfer.rehearsal import rehearse
from rules.core.dice import Dice


@dataclass(frozen=True, slots=True)
class Destination:
    campaign: int
    """Its new id, so that the buttons where it came from go on belonging to the original."""
    channel: int
    guild: int | None
    importer: int


def take_in(data: bytes, boxes: Mapping[str, Box], to: Destination, dice: Dice, now: datetime) -> Sitting:
    """The sitting that stores it. Raises Refused with the cause. Slow, and a hostile file may make it hang."""
    inspected = inspect(data, boxes)
    rehearse(inspected)
    campaign, vote = inspected.campaign, inspected.campaign.vote
    _move(campaign, to, now)
    campaign.vote, campaign.journal_length = None, 0
    sitting = Sitting(campaign, inspected.match, dice, now)
    sitting.match.changed = True
    sitting.note(*inspected.journal)
    if vote:
        _reopen(sitting, vote)
    sitting.announce(f"{mention(to.importer)} brought {bold(campaign.offering.name)} here from a file.")
    if campaign.status is not Status.FINISHED:
        sitting.owed.append(Panel(campaign.decision))
    return sitting


def _move(campaign: Campaign, to: Destination, now: datetime) -> None:
    if campaign.guild != to.guild:
        campaign.terms = replace(campaign.terms, role=None)
    campaign.id, campaign.channel, campaign.guild, campaign.opened = to.campaign, to.channel, to.guild, now
    campaign.parked, campaign.offers_thread = "", False
    crew = campaign.crew
    importer = crew.find(to.importer) or Member(to.importer)
    is_alone = campaign.terms.mode is Mode.SOLO or to.guild is None
    others = [] if is_alone else [member for member in crew.members if member is not importer][: MOST_MEMBERS - 1]
    for member in others:
        member.stranger, member.silent = True, timedelta()
    importer.report_in()
    crew.commander, crew.members = importer.user, [importer, *others]


def _reopen(sitting: Sitting, exported: Vote) -> None:
    """Worded anew, with its whole time to run. It keeps its proposals and ballots if today's rules allow them all."""
    campaign = sitting.campaign
    vote = campaign.vote = sitting.ballot_paper()
    if all(sitting.match.allows(proposal.orders) for proposal in exported.proposals.values()):
        vote.proposals = exported.proposals
        vote.ballots = {user: number for user, number in exported.ballots.items() if campaign.crew.find(user)}
