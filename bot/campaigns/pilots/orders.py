"""A call for orders: pilots give theirs, and they are merged into the flight's."""

from collections import Counter
from dataclasses import dataclass, replace

from bot.campaigns.crew import Member, Nerve, Player
from bot.campaigns.permissions import open_vote
from bot.campaigns.pilots.asking import flown_by_people, summary_of
from bot.campaigns.posts import OrdersResult, PilotLine
from bot.campaigns.refusals import Refused
from bot.campaigns.transaction import CampaignSnapshot, CampaignTransaction
from bot.campaigns.vote import Proposal, Vote
from rules.core.decisions import Aim, Order, Orders
from rules.core.forms import Questionnaire
from rules.core.pilots import own_entries
from rules.core.prose import listed
from rules.core.standing import ALWAYS, NEVER

NOT_YOURS = "You have no orders to give just now, and nobody gives them for another's jet."
YIELDS = "had to yield to an earlier order, and wanted"
AIMS = {Nerve.CAUTIOUS: (Aim.SAFETY, Aim.REST), Nerve.STEADY: (), Nerve.BOLD: (Aim.JOB, Aim.POINTS)}


@dataclass(frozen=True, slots=True)
class Merge:
    """The flight's orders as they stand."""

    orders: tuple[Order, ...]
    sheet: Questionnaire
    chosen: dict[str, Proposal]
    """By aviator, what his players or their standing orders chose."""
    given: list[str]
    """The aviators for whom a player has given the orders."""
    yielded: set[str]

    def gets(self, aviator: str, flown: list[str]) -> str:
        entries = own_entries(self.sheet, aviator, flown)
        return summary_of(entries)[0] if entries else "nothing"


def pilot_in(snapshot: CampaignSnapshot, vote: Vote, player: Player) -> Member:
    member = snapshot.campaign.crew.find(player.id)
    if member is None or member.aviator not in vote.pilots:
        raise Refused(NOT_YOURS)
    return member


def choose(transaction: CampaignTransaction, player: Player, decision: int, number: int) -> None:
    """One of the aviator's own options."""
    vote = open_vote(transaction.campaign, decision)
    member = pilot_in(transaction, vote, player)
    if number not in vote.options_of(member.aviator):
        raise Refused("That is not one of your own jet's orders.")
    transaction.note_activity(player)
    member.seen, member.handed_over = transaction.campaign.journal_length, 0
    former = vote.ballots.get(player.id)
    vote.cast(player.id, number)
    if former and vote.proposals[former].author and former not in vote.ballots.values():
        vote.drop_proposal(former)


def give(transaction: CampaignTransaction, player: Player, decision: int, draft: Orders) -> None:
    """Orders from the editor. Whatever the draft says of other jets is left out."""
    vote = open_vote(transaction.campaign, decision)
    aviator = pilot_in(transaction, vote, player).aviator or ""
    entries = own_entries(transaction.game.questions(draft), aviator, [*flown_by_people(transaction), aviator])
    orders = transaction.saved_game.write_orders([entry.answer.order for entry in entries])
    proposal = Proposal(orders, "Your own orders", summary=summary_of(entries), author=player.id, pilot=aviator)
    choose(transaction, player, decision, vote.put(proposal, player.id))
    transaction.drafts[player.id] = None


def merge(snapshot: CampaignSnapshot, vote: Vote) -> Merge:
    """First come, first served. Then come standing orders, and the staff's jets take what is left."""
    crew, saved_game, game = snapshot.campaign.crew, snapshot.saved_game, snapshot.game
    backed: dict[str, Counter[int]] = {}
    for number in vote.ballots.values():
        backed.setdefault(vote.proposals[number].pilot, Counter())[number] += 1
    chosen = {aviator: vote.proposals[ballots.most_common(1)[0][0]] for aviator, ballots in backed.items()}
    flown = flown_by_people(snapshot)
    for aviator in vote.pilots:
        if aviator not in chosen and aviator in flown:
            chosen[aviator] = _by_standing_orders(crew.flying_as(aviator)[0], vote)
    parts = {aviator: saved_game.read_orders(proposal.orders) for aviator, proposal in chosen.items()}
    merged = game.merge({**parts, snapshot.campaign.seat: saved_game.read_orders(vote.staff_first)})
    result = Merge(merged.orders, game.questions(merged.orders), chosen, list(backed), set())
    # An order may give way and leave him with just what he chose, as when its question is no longer asked.
    for aviator in {each.owner for each in merged.yielded} & set(chosen):
        if result.gets(aviator, [*flown, *chosen]) != chosen[aviator].summary[0]:
            result.yielded.add(aviator)
    return result


def instead_of(snapshot: CampaignSnapshot, vote: Vote, member: Member, number: int) -> str:
    """What the pilot would get if this option of his had to yield to orders already given, or else nothing."""
    if vote.ballots.get(member.user) != number:
        others = {user: ballot for user, ballot in vote.ballots.items() if user != member.user}
        vote = replace(vote, ballots={**others, member.user: number})
    aviator = member.aviator or ""
    if len(vote.ballots) == 1 or aviator not in (merged := merge(snapshot, vote)).yielded:
        return ""
    return merged.gets(aviator, [*flown_by_people(snapshot), aviator])


def _by_standing_orders(member: Member, vote: Vote) -> Proposal:
    """The option that suits their nerve, or else the staff's own."""
    options = [option for option in vote.options_of(member.aviator).values() if not option.author]
    nerve = {ALWAYS: Nerve.CAUTIOUS, NEVER: Nerve.BOLD}.get(member.evasion) if vote.is_evasion else None
    suited = (option for aim in AIMS[nerve or member.nerve] for option in options if option.aim is aim)
    staffs = (option for option in options if all(order in vote.staff_first for order in option.orders))
    return next(suited, None) or next(staffs, options[0])


def result_of(snapshot: CampaignSnapshot, vote: Vote, merged: Merge) -> OrdersResult:
    crew, lines = snapshot.campaign.crew, []
    flown = [*flown_by_people(snapshot), *merged.chosen]
    for aviator, proposal in merged.chosen.items():
        note = "" if aviator in merged.given else "by standing orders"
        if aviator in merged.yielded:
            note = f"{YIELDS} {proposal.summary[0]}"
        players = listed(crew.name(member.user) for member in crew.flying_as(aviator))
        lines.append(PilotLine(vote.pilots[aviator], players, merged.gets(aviator, flown), note))
    return OrdersResult(snapshot.campaign.decision, vote.heading, vote.title, tuple(lines))
