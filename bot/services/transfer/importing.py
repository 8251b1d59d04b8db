"""An export becomes a campaign of this channel."""

import pickle
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from bot.campaigns import journal, opening, pings
from bot.campaigns.campaign import Campaign, Import, Status
from bot.campaigns.crew import MAX_MEMBERS, Member, Player
from bot.campaigns.definition import GameDefinition
from bot.campaigns.moves import make_moves
from bot.campaigns.posts import Imported, OpponentNews, Panel, Truth
from bot.campaigns.records import summarising
from bot.campaigns.records.summary import Summary
from bot.campaigns.refusals import Refused
from bot.campaigns.settings import Mode
from bot.campaigns.settling import Baseline, settle
from bot.campaigns.sides import turns
from bot.campaigns.transaction import CampaignTransaction
from bot.campaigns.vote import Vote
from bot.services.transfer.dry_run import dry_run
from bot.services.transfer.long_journal import LongJournal
from bot.services.transfer.reading import TOO_LARGE
from bot.services.transfer.validation import MAX_IMPORTS, unplayable, validate
from bot.storage.journals import PackedPast, packed
from rules.core.dice import Dice

MAX_USERS = 5000
MAX_SUMMARY_BYTES = 2**20


@dataclass(frozen=True, slots=True)
class Destination:
    campaign: int
    """Its new id, so that the buttons where it came from go on belonging to the original."""
    channel: int
    guild: int | None
    importer: Player
    is_private_thread: bool = False


@dataclass(frozen=True, slots=True)
class Arrival:
    """An import, ready to be committed. Nothing in it is slow to send from a worker or to store."""

    transaction: CampaignTransaction
    """Its entries are in `past`."""
    past: PackedPast
    summary: Summary | None


def import_file(
    data: bytes, definitions: Mapping[str, GameDefinition], to: Destination, dice: Dice, now: datetime
) -> Arrival:
    """Raises Refused with the cause. Slow, and a hostile file may make it hang."""
    validated = validate(data, definitions)
    dry_run(validated)
    campaign, saved_game, vote = validated.campaign, validated.saved_game, validated.campaign.vote
    flown = saved_game.game.progress.missions_flown if saved_game.saves else 0
    saved = vote.timing.counted_to if vote else None
    campaign.imports = [
        *campaign.imports,
        Import(to.importer.name, now, saved, flown, campaign.decision, user=to.importer.id),
    ][-MAX_IMPORTS:]
    _move(campaign, to, now)
    campaign.vote = None
    transaction = CampaignTransaction(campaign, saved_game, dice, now)
    transaction.note_activity(to.importer)
    saved_game.changed = True
    if vote:
        _reopen(transaction, vote, to.importer)
    transaction.posts.append(Imported())
    if campaign.status is not Status.FINISHED:
        transaction.posts.append(Panel(campaign.decision))
    if campaign.has_sides and saved_game.saves:
        _resume_war(transaction)
    settle(transaction, Baseline.of(campaign))
    make_moves(transaction)
    return _packed(transaction, validated.journal)


def _packed(transaction: CampaignTransaction, entries: LongJournal) -> Arrival:
    entries.lines += map(journal.written, transaction.entries)
    transaction.entries.clear()
    users = {user for entry in entries for user in journal.users_in(entry)}
    summary = _summary(transaction, entries)
    if len(users) > MAX_USERS or len(pickle.dumps(summary)) > MAX_SUMMARY_BYTES:
        raise Refused(TOO_LARGE)
    return Arrival(transaction, PackedPast(packed(line.encode() for line in entries.lines), users), summary)


def _summary(transaction: CampaignTransaction, entries: LongJournal) -> Summary | None:
    """Made a mission at a time. None for a campaign that has no record yet."""
    campaign = transaction.campaign
    if not (summarising.has_a_game(campaign) and transaction.saved_game.saves):
        return None
    ends = [*transaction.saved_game.save.mission_ends, *([len(entries)] if campaign.status is Status.FINISHED else [])]
    summary = summarising.blank(campaign)
    try:
        for end in ends:
            summary = summarising.summarise(transaction, summary, entries[summary.through : end])
    except (ValueError, LookupError, TypeError) as error:
        raise unplayable(error) from error
    return summary if ends else None


def _resume_war(transaction: CampaignTransaction) -> None:
    """A side whose orders were sealed votes again."""
    if transaction.is_live:
        transaction.posts.append(OpponentNews(""))
        turns.run_on(transaction)
    else:
        transaction.posts.append(Truth(transaction.game.progress.outcome or ""))


def note_votes_undone(campaign: Campaign, furthest_decision: int) -> None:
    """For a campaign just taken in, given how far its server had already played it."""
    campaign.imports[-1] = replace(campaign.imports[-1], votes_undone=max(furthest_decision - campaign.decision, 0))


def _move(campaign: Campaign, to: Destination, now: datetime) -> None:
    if campaign.guild != to.guild:
        campaign.settings = replace(campaign.settings, role=None)
    campaign.origin = campaign.origin or campaign.id
    campaign.id, campaign.channel, campaign.guild, campaign.opened = to.campaign, to.channel, to.guild, now
    campaign.parked, campaign.offers_thread, campaign.unconfirmed_settings = "", False, None
    campaign.in_private_thread = to.is_private_thread
    crew = campaign.crew
    importer = crew.find(to.importer.id) or Member(to.importer.id)
    is_alone = campaign.settings.mode is Mode.SOLO or to.guild is None
    others = [] if is_alone else [member for member in crew.members if member is not importer][: MAX_MEMBERS - 1]
    for member in others:
        member.stranger, member.silent = True, timedelta()
    crew.commander, crew.members = importer.user, [importer, *others]
    for member in crew.members:
        member.visits = []


def _reopen(transaction: CampaignTransaction, exported: Vote, importer: Player) -> None:
    """Worded anew, with its whole time to run. It keeps its proposals and ballots if today's rules allow them all."""
    campaign = transaction.campaign
    vote = campaign.vote = opening.new_vote(transaction)
    pings.schedule_ping(vote.timing, campaign.settings, transaction.now)
    whole = [exported.staff_first] if exported.pilots else [each.orders for each in exported.proposals.values()]
    if any(transaction.game.check(transaction.saved_game.read_orders(orders)) for orders in whole):
        return
    vote.proposals, vote.staff_first = exported.proposals, whole[0]
    vote.ballots = {user: number for user, number in exported.ballots.items() if campaign.crew.find(user)}
    vote.imported = [user for user in vote.ballots if user != importer.id]
    if exported.pilots:
        vote.title, vote.question, vote.favourite = exported.title, exported.question, exported.staff_first
        vote.pilots, vote.is_evasion = exported.pilots, exported.is_evasion
        vote.asked = [user for user in exported.asked if campaign.crew.find(user)]
