"""The steps that run the rules: launching, closing a vote and opening the next. A worker process makes them."""

from collections.abc import Sequence
from dataclasses import replace

from bot.table import journal, pings
from bot.table.campaign import Status
from bot.table.permissions import vote_on_show
from bot.table.posts import Panel, Result
from bot.table.sitting import Sitting
from bot.table.terms import Decider
from bot.table.text import Text
from bot.table.timing import Timing
from bot.table.vote import Proposal, StoredOrders, Vote
from rules.core.events import Event
from rules.core.game import Game
from rules.core.prose import counted
from rules.core.ruleset import OfferingKind


def make_moves(sitting: Sitting) -> Sitting:
    """Returns the sitting, which in a worker is a copy."""
    while sitting.moves:
        sitting.moves.pop(0)(sitting)
    return sitting


def start_game(sitting: Sitting) -> None:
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
    next_vote(sitting)


def close_vote(sitting: Sitting) -> None:
    """Carry out the winning orders, and put the next decision to the crew."""
    campaign, match = sitting.campaign, sitting.match
    vote = vote_on_show(campaign)
    commanded = campaign.terms.decider is Decider.COMMANDER and vote.counted.get(campaign.crew.in_command or 0)
    leaders = [commanded] if commanded else vote.leaders()
    winner = sitting.dice.pick("a tied vote", leaders)
    tied = tuple(leaders) if len(leaders) > 1 else ()
    proposal = vote.proposals[winner]
    if not match.allows(proposal.orders):
        _ask_again(sitting)
        return
    sitting.note(journal.vote_closed(campaign.decision, vote, winner, tied))
    if proposal.author:
        # How it differed from the first proposal means nothing once that is off the screen.
        proposal = replace(proposal, summary=tuple(match.game.summary(match.read_orders(proposal.orders))))
    result = Result(
        campaign.decision,
        vote.heading,
        vote.title,
        winner,
        proposal,
        backers=len(vote.backers(winner)),
        ballots=len(vote.counted),
        tied=tied,
        by_commander=bool(commanded),
        author_name=campaign.crew.names.get(proposal.author or 0, ""),
    )
    sitting.owed.append(result)
    events = _play(sitting, proposal.orders)
    next_vote(sitting, _fly_on(sitting, events) if proposal.fly_on else None)


def next_vote(sitting: Sitting, preface: Text | None = None) -> None:
    campaign = sitting.campaign
    campaign.decision += 1
    campaign.crew.forget_guests()
    if sitting.match.game.decision is None:
        campaign.status, campaign.vote = Status.FINISHED, None
        return
    vote = campaign.vote = new_vote(sitting)
    vote.preface = preface
    sitting.owed.append(Panel(campaign.decision, ping=pings.schedule_ping(vote.timing, campaign.terms, sitting.now)))


def new_vote(sitting: Sitting) -> Vote:
    """For the game's open decision, with its clock started."""
    campaign, match, now = sitting.campaign, sitting.match, sitting.now
    game, narrator = match.game, match.box.narrator
    decision = game.decision
    assert decision is not None
    proposals = [
        Proposal(match.write_orders(idea.orders), idea.title, idea.why, tuple(game.summary(idea.orders)))
        for idea in game.proposals()
    ]
    is_training = campaign.offering.kind is OfferingKind.TRAINING
    return Vote(
        title=decision.title,
        question=decision.question,
        heading=narrator.heading(game),
        timing=Timing(counted_to=now, opened=now, deadline=campaign.terms.deadline_from(now)),
        staff_first=proposals[0].orders,
        so_far=narrator.so_far(game, match.unreported()),
        lesson="\n\n".join(narrator.explain(game).paragraphs) if is_training else "",
        proposals=dict(enumerate(proposals, 1)),
    )


def _ask_again(sitting: Sitting) -> None:
    sitting.withdraw_panel("This vote was withdrawn when the bot's rules were updated.")
    sitting.match.branch(can_return=False)
    sitting.record(sitting.match.game.run_to_vote(sitting.dice))
    next_vote(
        sitting, Text("**Please vote again.** The bot was updated, and the winning orders no longer fit its rules.")
    )


def _play(sitting: Sitting, orders: StoredOrders) -> list[Event]:
    match, dice = sitting.match, sitting.dice
    used_before = dice.used
    events = match.game.play(match.read_orders(orders), dice, sitting.campaign.terms.conduct)
    match.branch(can_return=dice.used == used_before)
    sitting.record(events)
    return events


def _fly_on(sitting: Sitting, events: Sequence[Event]) -> Text | None:
    """Follow the staff's advice until a setback or the mission's end. Returns a preface for the next vote."""
    match = sitting.match
    taken = 1
    while match.game.decision and not any(map(match.box.narrator.ends_mission, events)):
        if any(event.setback for event in events):
            return Text(f"**The staff hands back control** after {counted(taken, 'decision')}: a setback or surprise.")
        events = _play(sitting, match.write_orders(match.game.proposals()[0].orders))
        taken += 1
    return None
