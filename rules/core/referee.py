"""Runs a game's phases, and knows where one vote ends and the next begins."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Generic, NamedTuple

from rules.core.advisor import Advisor
from rules.core.decisions import Advice, Decision, Order, Orders, Question, Topic
from rules.core.events import StandingOrderUsed
from rules.core.forms import fill, keep_or_default, offers_a_choice
from rules.core.ruleset import ContentT, Play, Ruleset, StateT
from rules.core.standing import ASK, CLOSE_CALLS, STAFF, AutoplaySettings, Pace, StandingOrder

Player = Callable[[Decision], Orders]
"""Answers one decision with legal orders."""


def completed(decision: Decision, draft: Orders) -> Orders:
    """The draft's legal answers, and the defaults for the rest."""
    by_key = {order.key: order for order in draft}
    return fill(decision, lambda question: keep_or_default(question, by_key))


class UnaskedOrders(NamedTuple):
    """The advisor's answer to a decision that was not put to the players. Default answers may be left out."""

    kind: str
    """The decision's kind."""
    orders: Orders


@dataclass(slots=True)
class Referee(Generic[ContentT, StateT]):
    ruleset: Ruleset[ContentT, StateT]
    advisor: Advisor[ContentT, StateT]
    play: Play[ContentT, StateT]
    autoplay: AutoplaySettings
    unasked: list[UnaskedOrders] = field(default_factory=list)
    """In the order given. Kept only when the play is watched."""

    def views(self) -> list[StateT]:
        """The view of each seat that is asked."""
        state = self.play.state
        return [self.ruleset.view(state, seat) for seat in self.ruleset.seats_asked(state)]

    def advice(self) -> Iterator[Advice]:
        """The ideas for the open decision. When several seats are asked there is one, which joins each seat's best."""
        ideas = [self.advisor.advise(self.play.content, view) for view in self.views()]
        if len(ideas) == 1:
            return ideas[0]
        best = [next(of_seat) for of_seat in ideas]
        return iter([best[0]._replace(orders=[order for advice in best for order in advice.orders])])

    def staff(self, decision: Decision) -> Orders:
        """A Player who takes the staff's first advice."""
        return [order for view in self.views() for order in self.advisor.decide(self.play.content, view)]

    def run_to_vote(self) -> Decision | None:
        """Play on until a decision must be put to the players. None when the game is over."""
        while not self.ruleset.finished(self.play.state):
            decision = self.ruleset.decision(self.play.content, self.play.state)
            if decision is not None and self.opens_a_vote(decision):
                return decision
            self.proceed_unasked(decision)
        return None

    def opens_a_vote(self, decision: Decision) -> bool:
        return self._may_open_a_vote(decision) and self._is_asked(decision)

    def answer_vote(self, player: Player, opening: Decision | None = None) -> None:
        """Let the player answer the open decision, and each one after it until a die falls or the rules break.

        In a game of several seats a vote is one decision, since no seat can foresee what the others' orders lead to.
        `opening` is what `run_to_vote` has just returned, which saves working it out again.
        """
        for orders in self.orders_of_the_vote(player, opening):
            self.ruleset.proceed(self.play, orders)

    def orders_of_the_vote(self, player: Player, opening: Decision | None = None) -> Iterator[Orders]:
        """The orders for each phase that `answer_vote` runs. The caller runs the phase before asking for the next."""
        play = self.play
        opened = (play.dice.used, play.breaks)
        while (play.dice.used, play.breaks) == opened and not self.ruleset.finished(play.state):
            decision = opening or self.ruleset.decision(play.content, play.state)
            if decision is not None and (opening or self._is_asked(decision)):
                opening = None
                yield player(decision)
                if self._has_several_seats():
                    return
            else:
                yield self._answer_unasked(decision)

    def answer_vote_unasked(self, orders: Orders) -> None:
        """Carry out the staff's orders for a whole vote that is not being held."""

        def answer(decision: Decision) -> Orders:
            part = completed(decision, orders)
            if self.play.watched:
                self.unasked.append(UnaskedOrders(decision.kind, part))
            return part

        self.answer_vote(answer)

    def fly_out(self, flown: int) -> None:
        """Run on, asking nothing, until more than `flown` missions have been flown or the game is over."""
        ruleset, play, content, state = self.ruleset, self.play, self.play.content, self.play.state
        by_default = not (play.watched or self.autoplay.standing or self.autoplay.evasion or self._has_several_seats())
        while ruleset.missions_flown(state) == flown and not ruleset.finished(state):
            if by_default and (orders := self.advisor.decide_by_default(content, state)) is not None:
                ruleset.proceed_further(play, orders, self.advisor.decide_by_default)
            else:
                self.proceed_unasked(ruleset.decision(content, state))

    def _has_several_seats(self) -> bool:
        return len(self.ruleset.seats(self.play.state)) > 1

    def _standing_choice(self, decision: Decision) -> str:
        if decision.standing_order is None:
            return ASK
        choice = self.autoplay.choice(self.ruleset.standing_orders[decision.standing_order])
        return ASK if choice == CLOSE_CALLS else choice

    def _may_open_a_vote(self, decision: Decision) -> bool:
        return decision.matters or (self.autoplay.pace is Pace.FULL and not decision.only_wastes)

    def _is_asked(self, decision: Decision) -> bool:
        computer = self.autoplay.computer
        if computer and all(seat in computer for seat in self.ruleset.seats_asked(self.play.state)):
            return False
        return self._standing_choice(decision) == ASK and offers_a_choice(decision)

    def proceed_unasked(self, decision: Decision | None) -> None:
        """Run the present phase on its standing order, or else on the staff's advice."""
        self.ruleset.proceed(self.play, self._answer_unasked(decision))

    def _answer_unasked(self, decision: Decision | None) -> Orders:
        orders = () if decision is None else self._unasked_orders(decision)
        if decision is not None and self.play.watched:
            self.unasked.append(UnaskedOrders(decision.kind, orders))
            self._report_standing_order(decision, orders)
        return orders

    def _unasked_orders(self, decision: Decision) -> Orders:
        choice = self._standing_choice(decision)
        orders = self.staff(decision) if choice in (ASK, STAFF) else self._obey(choice)
        if self.autoplay.evasion and decision.standing_order:
            return self._with_pilots_evasion(decision, self.ruleset.standing_orders[decision.standing_order], orders)
        return orders

    def _obey(self, choice: str) -> Orders:
        return [order for view in self.views() for order in self.advisor.obey(self.play.content, view, choice)]

    def _with_pilots_evasion(self, decision: Decision, standing: StandingOrder, orders: Orders) -> Orders:
        def answer(question: Question) -> Order:
            own = self.autoplay.evasion.get(question.subject.owner)
            applies = question.topic is Topic.EVADE and own in standing.choices
            return keep_or_default(
                question, {order.key: order for order in (self._obey(own) if own and applies else orders)}
            )

        return fill(decision, answer)

    def _report_standing_order(self, decision: Decision, orders: Orders) -> None:
        """Not in a game of several seats, where the summary would tell each what the others ordered."""
        if decision.standing_order is None or self._standing_choice(decision) == ASK or self._has_several_seats():
            return
        if offers_a_choice(decision) and (summary := "; ".join(decision.summary(completed(decision, orders)))):
            self.play.events.append(StandingOrderUsed(decision.standing_order, summary))
