"""One change to one campaign, from loading it to committing it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Self

from bot.table import closing, journal
from bot.table.campaign import Campaign, Status
from bot.table.crew import Player, mention
from bot.table.match import NOT_LAUNCHED, Match
from bot.table.posts import Notice, Owed, Panel, Reminder, Report, Result, Withdrawn
from bot.table.refusals import Refused, Stale
from bot.table.terms import Decider
from bot.table.vote import Proposal, StoredOrders, Timing, Vote
from rules.core.dice import Dice
from rules.core.events import Event
from rules.core.prose import counted
from rules.core.ruleset import OfferingKind


@dataclass(frozen=True, slots=True)
class Draft:
    """A player's unfinished orders. It outlives its vote, so that its author can be told what became of it."""

    decision: int
    orders: StoredOrders


@dataclass
class Sitting:
    """The actions in `voting`, `crewing` and `command` change it; `settle` then draws the consequences.

    Whatever runs the rules is only noted among its `moves`, which a worker process makes on a copy.
    """

    campaign: Campaign
    match: Match
    dice: Dice
    now: datetime
    entries: list[journal.Entry] = field(default_factory=list)
    """New in the journal."""
    owed: list[Owed] = field(default_factory=list)
    drafts: dict[int, Draft | None] = field(default_factory=dict)
    """Saved, or discarded, by user."""
    moves: list[Callable[["Sitting"], None]] = field(default_factory=list)
    revision: int = 0
    """How many commits the campaign has had."""

    def __post_init__(self) -> None:
        self._shown = self._on_show()
        wake_at = self.wake_at
        self.is_late = wake_at is not None and wake_at <= self.now
        """Time alone has changed something since the last sitting."""

    def catch_up(self, outages: Sequence[tuple[datetime, datetime]] = ()) -> None:
        """Bring the open vote's clock to the present, leaving out the time when the bot was down."""
        campaign = self.campaign
        if vote := campaign.running_vote:
            for began, ended in outages:
                vote.timing.give_back(began, ended)
            closing.pass_time(vote, campaign.crew, campaign.terms, self.now)
        elif campaign.vote:
            campaign.vote.timing.give_back(campaign.vote.timing.counted_to, self.now)

    def settle(self) -> None:
        """Pass command, close the vote if it is due, and owe the channel whatever has changed."""
        campaign = self.campaign
        if campaign.status is Status.FINISHED:
            return
        self._pass_command()
        if self.moves:
            return
        if vote := campaign.running_vote:
            closing.mind_grace(vote, campaign.crew, campaign.terms, self.now)
            if closing.is_due(vote, campaign.crew, campaign.terms, self.now):
                self.moves.append(Sitting.close_vote)
                return
            if vote.timing.reminder and self.now >= vote.timing.reminder:
                vote.timing.reminder = None
                self.owed.append(Reminder(campaign.decision))
        if self._on_show() != self._shown and not any(isinstance(post, Panel) for post in self.owed):
            self.owed.append(Panel(campaign.decision))

    def make_moves(self) -> Self:
        while self.moves:
            self.moves.pop(0)(self)
        return self

    def become(self, copy: "Sitting") -> None:
        vars(self).update(vars(copy))

    @property
    def wake_at(self) -> datetime | None:
        vote = self.campaign.running_vote
        return closing.next_moment(vote, self.campaign.crew, self.campaign.terms) if vote else None

    def vote_on_show(self, decision: int | None = None) -> Vote:
        """The vote that a player may read. `decision` is the one that their button or draft was made for."""
        campaign = self.campaign
        if campaign.status is Status.FINISHED:
            raise Stale("That campaign is over.")
        if decision not in (None, campaign.decision):
            raise Stale("That vote has closed.")
        if campaign.vote is None:
            raise Stale(NOT_LAUNCHED)
        return campaign.vote

    def open_vote(self, decision: int | None = None) -> Vote:
        """The vote that a player may act on."""
        campaign, vote = self.campaign, self.vote_on_show(decision)
        if campaign.status is Status.PAUSED:
            raise Refused("The campaign is paused. The commander can `/campaign resume` it.")
        if campaign.parked:
            raise Refused(campaign.parked_notice)
        return vote

    def require_live(self) -> None:
        if self.campaign.status is Status.FINISHED:
            raise Refused("This channel's campaign is over. `/campaign start` begins another.")

    def require_command(self, player: Player, deed: str) -> None:
        self.require_live()
        commander = self.campaign.crew.commander
        if player.id != commander and not player.manages_channel:
            who = f"the commander ({mention(commander)})" if commander else "the commander"
            raise Refused(f"Only {who} or a channel manager can {deed}.")

    def announce(self, text: str) -> None:
        self.owed.append(Notice(text))

    def note(self, *entries: journal.Entry) -> None:
        self.entries += entries
        self.campaign.journal_length += len(entries)

    def record(self, events: Sequence[Event]) -> None:
        entries, reports = self.match.record(events, self.campaign.journal_length)
        self.note(*entries)
        self.owed += [Report(start, end) for start, end in reports]

    def close_vote(self) -> None:
        """Carry out the winning orders, and put the next decision to the crew."""
        campaign, vote = self.campaign, self.vote_on_show()
        commanded = campaign.terms.decider is Decider.COMMANDER and vote.ballots.get(campaign.crew.commander or 0)
        leaders = [commanded] if commanded else vote.leaders()
        winner = self.dice.pick("a tied vote", leaders)
        tied = tuple(leaders) if len(leaders) > 1 else ()
        proposal = vote.proposals[winner]
        if not self.match.allows(proposal.orders):
            self._ask_again()
            return
        self.note(journal.vote_closed(campaign.decision, vote, winner, tied))
        if proposal.author:
            # How it differed from the first proposal means nothing once that is off the screen.
            summary = self.match.game.summary(self.match.read_orders(proposal.orders))
            proposal = replace(proposal, summary=tuple(summary))
        count = (len(vote.backers(winner)), len(vote.ballots))
        self.owed.append(
            Result(campaign.decision, vote.heading, vote.title, winner, proposal, *count, tied, bool(commanded))
        )
        events = self._play(proposal.orders)
        self.next_vote(self._fly_on(events) if proposal.fly_on else "")

    def next_vote(self, preface: str = "") -> None:
        campaign = self.campaign
        campaign.decision += 1
        if self.match.game.decision is None:
            campaign.status, campaign.vote = Status.FINISHED, None
            return
        campaign.vote = self.ballot_paper(preface)
        self.owed.append(Panel(campaign.decision, ping=True))

    def ballot_paper(self, preface: str = "") -> Vote:
        """For the game's open decision, with its clock started."""
        campaign, match = self.campaign, self.match
        game, narrator = match.game, match.box.narrator
        decision = game.decision
        assert decision is not None
        proposals = [
            Proposal(match.write_orders(idea.orders), idea.title, idea.why, tuple(game.summary(idea.orders)))
            for idea in game.proposals()
        ]
        is_training = campaign.offering.kind is OfferingKind.TRAINING
        vote = Vote(
            title=decision.title,
            question=decision.question,
            heading=narrator.heading(game),
            timing=Timing(counted_to=self.now),
            staff_first=proposals[0].orders,
            so_far="\n".join(filter(None, (preface, narrator.so_far(game, match.unreported())))),
            lesson="\n\n".join(narrator.explain(game).paragraphs) if is_training else "",
            proposals=dict(enumerate(proposals, 1)),
        )
        vote.timing.restart(self.now, campaign.terms.deadline)
        return vote

    def _ask_again(self) -> None:
        self.owed.append(
            Withdrawn(self.campaign.decision, "This vote was withdrawn when the bot's rules were updated.")
        )
        self.match.branch(can_return=False)
        self.record(self.match.game.run_to_vote(self.dice))
        self.next_vote("**Please vote again.** The bot was updated, and the winning orders no longer fit its rules.")

    def _play(self, orders: StoredOrders) -> list[Event]:
        match = self.match
        used_before = self.dice.used
        events = match.game.play(match.read_orders(orders), self.dice, self.campaign.terms.conduct)
        match.branch(can_return=self.dice.used == used_before)
        self.record(events)
        return events

    def _fly_on(self, events: Sequence[Event]) -> str:
        """Follow the staff's advice until a setback or the mission's end. Returns a line for the next vote."""
        match = self.match
        taken = 1
        while match.game.decision and not any(map(match.box.narrator.ends_mission, events)):
            if any(event.setback for event in events):
                return f"**The staff hands back control** after {counted(taken, 'decision')}: a setback or surprise."
            events = self._play(match.write_orders(match.game.proposals()[0].orders))
            taken += 1
        return ""

    def _pass_command(self) -> None:
        crew = self.campaign.crew
        successor = crew.due_to_command()
        if successor and crew.commander and successor != crew.commander:
            self.announce(f"Command passes to {mention(successor)}.")
        crew.commander = successor

    def _on_show(self) -> object:
        """All that the lobby or the vote displays and a sitting can change."""
        campaign, vote = self.campaign, self.campaign.vote
        crew = [(member.user, member.away) for member in campaign.crew.members]
        paper = vote and (dict(vote.ballots), dict(vote.proposals), list(vote.timing.drafting), vote.timing.closes)
        return campaign.status, campaign.offering, campaign.terms, campaign.crew.commander, crew, paper
