"""One game in progress: the whole interface between the rules and whoever plays."""

import pickle
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import groupby, islice, zip_longest
from typing import Any, Generic, Self, TypeVar

from rules.core.advisor import Advisor
from rules.core.codec import adapter
from rules.core.copying import copied
from rules.core.decisions import Advice, Aim, Decision, Order, Orders, Question, Refusal
from rules.core.deeds import Veteran
from rules.core.dice import ChanceIntervenes, Dice, NoDice
from rules.core.events import Event, StaffDecided
from rules.core.forms import NOT_ON_OFFER, Entry, Questionnaire, fill, keep_or_default, refusal_of
from rules.core.merging import MergedOrders, OrderMerger, Reserved, by_priority
from rules.core.referee import Referee, UnaskedOrders, completed
from rules.core.ruleset import ContentT, MissionOutcome, Play, Progress, Ruleset, StateT
from rules.core.standing import ASK, AutoplaySettings, Pace

T = TypeVar("T")

MAX_PROPOSALS = 3


def clone(value: T) -> T:
    """A deep copy. Pickling our own objects is several times faster than `copy.deepcopy`."""
    copy: T = pickle.loads(pickle.dumps(value))
    return copy


class IllegalOrders(ValueError):
    def __init__(self, refusals: Sequence[Refusal]) -> None:
        super().__init__(" ".join(refusal.reason for refusal in refusals))
        self.refusals = refusals


@dataclass(frozen=True, slots=True)
class StaffProposal:
    id: str
    """Of the advice that it is named after."""
    title: str
    why: str
    orders: tuple[Order, ...]
    """Complete and canonical."""
    aim: Aim | None = None
    gives_up: bool = False


def _as_last_worded(ideas: Iterable[Advice]) -> list[Advice]:
    """An advisor may give its best orders quickly, and give them again with their case once it has weighed the rest."""
    first, *others = ideas
    if others and (others[0].id, others[0].orders) == (first.id, first.orders):
        return others
    return [first, *others]


def _subject_of_the_vote(ideas: Sequence[Sequence[Advice]]) -> int:
    """The decision that the favourite is named after: one that gives up, has rival aims, or is not routine."""

    def rank(part: int) -> tuple[bool, bool, bool]:
        best, *rivals = ideas[part]
        return not best.gives_up, not any(rival.aim for rival in rivals), best.minor

    return min(range(len(ideas)), key=rank)


@dataclass(slots=True)
class Game(Generic[ContentT, StateT]):
    """Between calls, a game always stands at a vote or is over.

    A vote covers the open decision and all that follow it before the next die. Which those are depends on the
    answers, so `questions`, `check` and the rest find out by running the real rules on a copy of the state.
    """

    ruleset: Ruleset[ContentT, StateT]
    advisor: Advisor[ContentT, StateT]
    content: ContentT
    state: StateT
    autoplay: AutoplaySettings
    seat: str | None = None
    """Set when this is one seat's view of a game that has several."""
    unasked: tuple[UnaskedOrders, ...] = ()
    """What the advisor ordered during the last `start`, `play` or `run_to_vote`, for the journal."""
    outcomes: dict[int, MissionOutcome] = field(default_factory=dict)
    """Of the missions that ended during the same call, by their numbers."""
    offered: Sequence[StaffProposal] = field(default=(), init=False, compare=False)
    """The open vote's `proposals`, if the same call had to work them out."""

    @classmethod
    def start(
        cls,
        ruleset: Ruleset[ContentT, StateT],
        advisor: Advisor[ContentT, StateT],
        content: ContentT,
        scenario: str,
        dice: Dice,
        autoplay: AutoplaySettings,
        squadron: str = "",
        rules: Sequence[str] = (),
        side: str | None = None,
        veterans: Sequence[Veteran] = (),
    ) -> tuple[Self, list[Event]]:
        """A new game, run to its first vote. `side` is the seat of those who start it, by default the first."""
        game = cls(ruleset, advisor, content, ruleset.begin(content, scenario, squadron, rules), autoplay)
        ruleset.take_side(game.state, side or game.seats[0])
        if veterans:
            ruleset.enlist(game.state, veterans)
        return game, game.run_to_vote(dice)

    @classmethod
    def load(
        cls,
        ruleset: Ruleset[ContentT, StateT],
        advisor: Advisor[ContentT, StateT],
        content: ContentT,
        snapshot: Mapping[str, Any],
    ) -> Self:
        """Raises ValueError for a snapshot that this version cannot read."""
        if snapshot.get("format") != ruleset.format:
            raise ValueError(f"The game was saved in format {snapshot.get('format')}; this is format {ruleset.format}")
        state = adapter(ruleset.state_type).validate_python(snapshot.get("state"))
        return cls(ruleset, advisor, content, state, adapter(AutoplaySettings).validate_python(snapshot.get("conduct")))

    def snapshot(self) -> dict[str, Any]:
        """Everything but the content, as JSON values."""
        return {
            "format": self.ruleset.format,
            "conduct": adapter(AutoplaySettings).dump_python(self.autoplay, mode="json"),
            "state": adapter(self.ruleset.state_type).dump_python(self.state, mode="json"),
        }

    def copy(self) -> Self:
        """A game with its own copy of the state."""
        return replace(self, state=copied(self.state))

    def referee(self, dice: Dice, watched: bool = True) -> Referee[ContentT, StateT]:
        """A referee that changes this game's state, for players who answer decision by decision."""
        return Referee(self.ruleset, self.advisor, Play(self.content, self.state, dice, watched=watched), self.autoplay)

    @property
    def finished(self) -> bool:
        return self.ruleset.finished(self.state)

    @property
    def seats(self) -> tuple[str, ...]:
        return self.ruleset.seats(self.state)

    @property
    def seats_asked(self) -> tuple[str, ...]:
        """The seats that have questions in the open vote."""
        return () if self.finished else self.ruleset.seats_asked(self.state)

    def view(self, seat: str) -> Self:
        """The game as one seat knows it, to read and preview but not to play on. A solitaire game is its own view."""
        if seat not in self.seats:
            raise ValueError(f"This game has no seat {seat!r}")
        if len(self.seats) == 1:
            return self
        autoplay = replace(self.autoplay, computer=())
        return replace(self, state=self.ruleset.view(self.state, seat), autoplay=autoplay, seat=seat, unasked=())

    @property
    def _is_waiting(self) -> bool:
        """Whether this is the view of a seat that has nothing to answer."""
        return self.seat is not None and self.seat not in self.seats_asked

    @property
    def decision(self) -> Decision | None:
        """The decision that opens the vote. None when the game is over, and in the view of a seat that is not asked."""
        return None if self.finished else self.ruleset.decision(self.content, self.state)

    @property
    def progress(self) -> Progress:
        return self.ruleset.progress(self.content, self.state)

    def opens_a_vote(self, pace: Pace) -> bool:
        """Whether the open decision is put to a crew that plays at this pace. Each seat of a game may have its own."""
        referee = replace(self, autoplay=AutoplaySettings(pace)).referee(NoDice(), watched=False)
        decision = self.decision
        return decision is not None and referee.opens_a_vote(decision)

    def run_to_vote(self, dice: Dice) -> list[Event]:
        """Play on to the next vote, in a game that is new or was saved at a decision that is no longer asked."""
        return self._run_on(self.referee(dice), self.ruleset.missions_flown(self.state))

    def play(self, orders: Orders, dice: Dice, autoplay: AutoplaySettings | None = None) -> list[Event]:
        """Carry out a vote's orders and run to the next vote. New `autoplay` settings apply after the orders."""
        if refusals := self.check(orders):
            raise IllegalOrders(refusals)
        referee, flown = self.referee(dice), self.ruleset.missions_flown(self.state)
        referee.answer_vote(lambda decision: completed(decision, orders))
        self.autoplay = referee.autoplay = autoplay or self.autoplay
        return self._run_on(referee, flown)

    def play_sides(self, parts: Mapping[str, Orders], dice: Dice) -> list[Event]:
        """Like `play`, with orders by seat. The advisor answers for every other seat that is asked, on its view."""
        decision = self.decision
        if decision is None or not self.referee(NoDice()).opens_a_vote(decision):
            # The computer has just taken over the only seat that is asked.
            return self.run_to_vote(dice)
        orders = self.merge(parts).orders
        given = {order for part in parts.values() for order in part}
        advised = tuple(order for order in orders if order not in given)
        events = self.play(orders, dice)
        if advised:
            self.unasked = (UnaskedOrders(decision.kind, advised), *self.unasked)
        return events

    def play_unasked(self, proposal: StaffProposal, dice: Dice) -> list[Event]:
        """Like `play`, for a vote that is not being held after all."""
        referee, flown = self.referee(dice), self.ruleset.missions_flown(self.state)
        referee.play.events.append(StaffDecided(proposal.title, proposal.why))
        referee.answer_vote_unasked(proposal.orders)
        return self._run_on(referee, flown)

    def _run_on(self, referee: Referee[ContentT, StateT], flown: int) -> list[Event]:
        self.outcomes = {}
        while True:
            self.offered = ()
            decision = referee.run_to_vote()
            if (now_flown := self.ruleset.missions_flown(self.state)) > flown:
                flown, self.outcomes[now_flown] = now_flown, self.ruleset.last_mission(self.content, self.state)
            if decision is None or not self.decide_if_obvious(referee):
                self.unasked = tuple(referee.unasked)
                return referee.play.events

    def decide_if_obvious(self, referee: Referee[ContentT, StateT]) -> bool:
        """At brisk pace, carry out the staff's proposal if it has only one. False if the vote is to be held."""
        if self.autoplay.pace is Pace.FULL or self.autoplay.holds_every_vote or len(self.seats) > 1:
            return False
        only, *others = self.offered = self.proposals()
        if others or only.gives_up or self._was_asked_for(only.orders):
            return False
        referee.play.events.append(StaffDecided(only.title, only.why))
        referee.answer_vote_unasked(only.orders)
        return True

    def _was_asked_for(self, orders: Orders) -> bool:
        """Whether the vote has a decision whose standing order the crew has set to be put to a vote."""
        wanted = {order for order, choice in self.autoplay.standing.items() if choice == ASK}
        met: set[str | None] = set()

        def answer(decision: Decision, referee: Referee[ContentT, StateT]) -> Orders:
            met.add(decision.standing_order)
            return completed(decision, orders)

        if wanted:
            self.dry_run(answer)
        return bool(wanted & met)

    def questions(self, draft: Orders = ()) -> Questionnaire:
        """The vote's questions. The draft's answers are kept where still legal, and its last answer to a key wins."""
        by_key = {order.key: order for order in draft}
        questionnaire = Questionnaire()

        def lay_out(matters: bool, question: Question) -> Order:
            answer = keep_or_default(question, by_key)
            questionnaire.entries.append(Entry.of(question, answer, matters))
            return answer

        def answer(decision: Decision, referee: Referee[ContentT, StateT]) -> Orders:
            orders = fill(decision, partial(lay_out, decision.matters))
            questionnaire.shortcuts.extend(decision.shortcuts(orders))
            for view in referee.views():
                questionnaire.shortcuts.extend(self.advisor.shortcuts(self.content, view, orders))
            questionnaire.remarks.extend(decision.remarks(orders))
            return orders

        self.dry_run(answer)
        return questionnaire

    def check(self, orders: Orders) -> list[Refusal]:
        """Why these are not complete, legal orders. Empty when they are."""
        unused = {order.key: order for order in orders}
        refusals = [] if len(unused) == len(orders) else [Refusal("One question has two answers.", "")]

        def judge(question: Question) -> Order:
            order = unused.pop(question.key, None)
            if order is None:
                refusals.append(Refusal(f"{question.subject.name} has no order for: {question.prompt}.", ""))
            elif refusal := refusal_of(question, order):
                refusals.append(refusal)
            else:
                return order
            return next(question.options())

        self.dry_run(lambda decision, referee: fill(decision, judge))
        return refusals or [NOT_ON_OFFER] * len(unused)

    def merge(self, parts: Mapping[str, Orders]) -> MergedOrders:
        """Complete, legal orders from partial ones, which are given by owner id or by seat.

        Of orders that conflict, those of the earlier part stand. The staff fits its own around them, starting from
        a solitaire game's seat's. Every order that was given and is not kept is listed as yielded.
        """
        return by_priority(parts, partial(self._merge, parts))

    def _merge(self, parts: Mapping[str, Orders], reserved: Reserved) -> MergedOrders:
        merger = OrderMerger(parts, self.seats, reserved)

        def answer(decision: Decision, referee: Referee[ContentT, StateT]) -> Orders:
            def staff(draft: Orders, fixed: Orders) -> Orders:
                orders = [*draft, *referee.staff(decision)]
                if len(self.seats) > 1 or set(fixed) <= set(draft):
                    return orders
                return [*self.advisor.fit(self.content, referee.play.state, draft or orders, fixed), *orders]

            return merger.answer(decision, staff)

        self.dry_run(answer)
        return merger.result()

    def canonical(self, draft: Orders) -> tuple[Order, ...]:
        """The draft completed as by `questions`, and normalised so that orders that mean the same are equal."""
        return tuple(order for part in self.answers(draft) for order in part)

    def answers(self, draft: Orders) -> list[Orders]:
        """The canonical orders, decision by decision."""
        parts: list[Orders] = []

        def answer(decision: Decision, referee: Referee[ContentT, StateT]) -> Orders:
            parts.append(decision.canonical(completed(decision, draft)))
            return parts[-1]

        self.dry_run(answer)
        return parts

    def summary(self, draft: Orders) -> list[str]:
        """The draft in a few short phrases of plain text."""
        phrases: list[str] = []

        def answer(decision: Decision, referee: Referee[ContentT, StateT]) -> Orders:
            part = completed(decision, draft)
            phrases.extend(decision.summary(part))
            return part

        self.dry_run(answer)
        # Decisions in a row can come to the same, such as two steps in which nobody fires.
        return [phrase for phrase, _ in groupby(phrases)]

    def preview(self, draft: Orders) -> StateT:
        """A copy of the state with the draft carried out as far as the next die, for drawing."""
        return self.dry_run(lambda decision, referee: completed(decision, draft))

    def proposals(self) -> list[StaffProposal]:
        """Up to three proposals, no two of one aim: the staff's best answers, then those with one decision changed."""
        if self._is_waiting:
            return []
        ideas: list[list[Advice]] = []
        orders = self._staff_orders({}, ideas)
        subject = _subject_of_the_vote(ideas)
        lead = ideas[subject][0]
        gives_up = any(advice[0].gives_up for advice in ideas)
        proposals = {orders: StaffProposal(lead.id, lead.title, lead.why, orders, lead.aim, gives_up)}
        by_part = [[(part, advice) for advice in advices[1:]] for part, advices in enumerate(ideas)]
        in_turn = [other for rank in zip_longest(*by_part) for other in rank if other is not None]
        first = subject if lead.aim else None
        for part, advice in sorted(in_turn, key=lambda other: (other[0] != first, other[1].minor)):
            if len(proposals) == MAX_PROPOSALS:
                break
            if not any(advice.id == each.id or (advice.aim and advice.aim is each.aim) for each in proposals.values()):
                orders = self._staff_orders({part: advice}, [])
                proposals.setdefault(
                    orders, StaffProposal(advice.id, advice.title, advice.why, orders, advice.aim, advice.gives_up)
                )
        return list(proposals.values())

    def _staff_orders(self, instead: Mapping[int, Advice], ideas: list[list[Advice]]) -> tuple[Order, ...]:
        """The staff's best orders, except for the decisions in `instead`. Adds each one's advice to `ideas`."""
        orders: list[Order] = []
        # An idea holds for every part that has it, such as each Style's pick of MiGs.
        chosen = [advice.id for advice in instead.values()]

        def answer(decision: Decision, referee: Referee[ContentT, StateT]) -> Orders:
            is_later = not instead or len(ideas) > min(instead)
            wanted = 2 * MAX_PROPOSALS if is_later else 1
            ideas.append(_as_last_worded(islice(referee.advice(), wanted)))
            alike = next((advice for advice in ideas[-1] if advice.id in chosen), ideas[-1][0])
            advice = instead.get(len(ideas) - 1, alike)
            part = decision.canonical(completed(decision, advice.orders))
            orders.extend(part)
            return part

        self.dry_run(answer)
        return tuple(orders)

    def dry_run(self, answer: Callable[[Decision, Referee[ContentT, StateT]], Orders]) -> StateT:
        """Answer the vote on a copy of the state, and return the copy."""
        copy = self.copy()
        referee = copy.referee(NoDice(), watched=False)
        if not self._is_waiting:
            with suppress(ChanceIntervenes):
                referee.answer_vote(lambda decision: answer(decision, referee))
        return copy.state
