"""Whom a decision is put to when players fly their own jets: the whole crew, some pilots, or nobody."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import groupby

from bot.campaigns.crew import Member
from bot.campaigns.differences import deed
from bot.campaigns.transaction import CampaignSnapshot
from bot.campaigns.vote import Proposal
from rules.core.decisions import Order, Orders, Topic
from rules.core.deeds import DeedKind
from rules.core.forms import Entry
from rules.core.game import MAX_PROPOSALS, StaffProposal
from rules.core.pilots import PilotOption, flying, is_squadrons, options_for, own_entries, pilot_advice
from rules.core.prose import tally
from rules.core.standing import Pace

MAX_MISSIONS_SAT_OUT = 2
MAX_OPTIONS = 3


def mission_number(snapshot: CampaignSnapshot) -> int:
    return snapshot.game.ruleset.missions_flown(snapshot.game.state) + 1


def at_the_controls(snapshot: CampaignSnapshot) -> list[Member]:
    """The members who have an aviator and have not left him to the staff."""
    mission = mission_number(snapshot)
    return [member for member in snapshot.campaign.crew.members if member.aviator and member.handed_over != mission]


def flown_by_people(snapshot: CampaignSnapshot) -> list[str]:
    return list(dict.fromkeys(member.aviator or "" for member in at_the_controls(snapshot)))


def staff_proposals(snapshot: CampaignSnapshot) -> list[StaffProposal]:
    """Every plan flies the pilots who are overdue, or else whoever has waited longest. One flies as many as it can."""
    game, sat_out = snapshot.game, snapshot.saved_game.save.logbook.sat_out
    present = dict.fromkeys(member.aviator or "" for member in snapshot.campaign.crew.active if member.aviator)
    queue = sorted(present, key=lambda aviator: -sat_out.get(aviator, 0))
    overdue = [aviator for aviator in queue if sat_out.get(aviator, 0) >= MAX_MISSIONS_SAT_OUT]
    proposals = flying(game, overdue or queue[:1]).proposals()
    if not queue or not _picks_the_flight(snapshot, proposals[0].orders):
        return proposals
    fairest = flying(game, queue).proposals()[0]
    wanted = _flight(snapshot, fairest.orders) & set(queue)
    if any(wanted <= _flight(snapshot, proposal.orders) for proposal in proposals):
        return proposals
    return [fairest, *(proposal for proposal in proposals if proposal.id != fairest.id)][:MAX_PROPOSALS]


def _picks_the_flight(snapshot: CampaignSnapshot, orders: Orders) -> bool:
    return any(entry.picks_subject for entry in snapshot.game.questions(orders).entries)


def _flight(snapshot: CampaignSnapshot, orders: Orders) -> set[str]:
    return {owner for entry in snapshot.game.questions(orders).entries for owner in entry.owners}


def is_for_the_crew(snapshot: CampaignSnapshot, proposals: Sequence[StaffProposal], asks_all: bool) -> bool:
    """Whether the decision has questions of the squadron's that are worth a vote."""
    sheets = [snapshot.game.questions(proposal.orders) for proposal in proposals]
    answers = [tuple(entry.answer.order for entry in sheet.entries if is_squadrons(entry)) for sheet in sheets]
    if not any(answers):
        return False
    sortie = snapshot.saved_game.save.logbook.sortie
    is_someone_down = any(sortie.get(aviator, {}).get(DeedKind.SHOT_DOWN) for aviator in flown_by_people(snapshot))
    is_plan = any(entry.picks_subject for entry in sheets[0].entries)
    return len(set(answers)) > 1 or is_plan or is_someone_down or asks_all


def asks_everything(snapshot: CampaignSnapshot, must_stop: bool) -> bool:
    return must_stop or snapshot.campaign.settings.pace is Pace.FULL or snapshot.campaign.is_training


def pilot_proposals(
    snapshot: CampaignSnapshot, base: Orders, rivals: Sequence[StaffProposal], asks_all: bool
) -> list[Proposal]:
    """The options of each player's aviator who has a real choice, the staff's first.

    Empty unless the choice of someone who is about is worth a wait. The `rivals` of `base` show who has a dilemma.
    """
    game, flown = snapshot.game, flown_by_people(snapshot)
    sheet, review = game.questions(base), snapshot.saved_game.save.review_of(mission_number(snapshot))
    waits = review.votes if review else 0
    has_time_for = {topic for topic, most in game.ruleset.routine_waits.items() if waits < most}
    rival_sheets = [game.questions(rival.orders) for rival in rivals if rival.orders != base]
    present = {member.aviator for member in at_the_controls(snapshot) if not member.away}

    @cache
    def options(aviator: str) -> list[PilotOption]:
        """Empty unless he has a real choice. A load, or anything at full pace, can also be changed in the editor."""
        entries = own_entries(sheet, aviator, flown)
        open_topics = {entry.topic for entry in entries if len(entry.options) > 1 and entry.matters}
        if not open_topics:
            return []
        found = _distinct(options_for(game, aviator, flown, base, pilot_advice(game, aviator, base)))
        return found if len(found) > 1 or asks_all or Topic.ARM in open_topics else []

    def is_worth_a_wait(aviator: str) -> bool:
        entries = own_entries(sheet, aviator, flown)
        is_dilemma = any(_answers(own_entries(other, aviator, flown)) != _answers(entries) for other in rival_sheets)
        is_routine = any(entry.topic in has_time_for and not entry.answer.label.idle for entry in entries)
        return asks_all or is_dilemma or is_routine or any(entry.topic is Topic.ARM for entry in entries)

    if not any(aviator in present and is_worth_a_wait(aviator) and options(aviator) for aviator in flown):
        return []
    return [_proposal(snapshot, aviator, option) for aviator in flown for option in options(aviator)]


def _answers(entries: Sequence[Entry]) -> list[Order]:
    return [entry.answer.order for entry in entries]


def _distinct(options: Iterable[PilotOption]) -> list[PilotOption]:
    """The first few whose summaries differ."""
    kept: dict[str, PilotOption] = {}
    for option in options:
        kept.setdefault(summary_of(option.entries)[0], option)
        if len(kept) == MAX_OPTIONS:
            break
    return list(kept.values())


def _proposal(snapshot: CampaignSnapshot, aviator: str, option: PilotOption) -> Proposal:
    orders = snapshot.saved_game.write_orders(option.orders)
    return Proposal(
        orders, option.title or "As briefed", option.why, summary_of(option.entries), aim=option.aim, pilot=aviator
    )


def summary_of(entries: Sequence[Entry]) -> tuple[str, ...]:
    """One aviator's orders in a phrase, and then the odds of any that have them."""
    told = [entry for entry in entries if entry.topic is not Topic.PLAN or entry.group] or list(entries)
    asked = [entry for entry in told if len(entry.options) > 1] or told
    # A Section's altitude says too little without the area, even if it is staying there.
    is_placed = sum(bool(entry.group) for entry in told) > 1
    doing = [entry for entry in told if not entry.answer.label.idle or (is_placed and entry.group)] or asked[:1]
    phrases = (_phrase(list(alike)) for _, alike in groupby(doing, key=lambda entry: entry.topic))
    labels = [entry.answer.label for entry in doing if entry.topic is not Topic.ARM]
    superseded = [label for label in labels if label.odds_so_far][:-1]
    odds = Counter(label.odds for label in labels if label not in superseded)
    return " · ".join(phrases), *(text + " each" * (count > 1) for text, count in odds.items() if text)


def _phrase(entries: Sequence[Entry]) -> str:
    """Answers of one topic. A load reads the same wherever its stores hang."""
    deeds = [deed(entry, entry.answer.label) for entry in entries]
    if entries[0].topic is not Topic.ARM:
        return tally(deeds)
    first = entries[0].answer.label
    # An empty station has no hint, but a load that is not jettisoned has.
    return (first.hint or "Unarmed") if first.idle else tally(sorted(deeds))
