"""Runs a game's phases, and knows where one vote ends and the next begins."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic

from rules.core.decisions import Decision, Orders
from rules.core.events import StandingOrderUsed
from rules.core.forms import fill, keep_or_default, offers_a_choice
from rules.core.ruleset import ContentT, Play, Ruleset, StateT
from rules.core.standing import ASK, STAFF, AutoplaySettings

Player = Callable[[Decision], Orders]
"""Answers one decision with legal orders."""


def completed(decision: Decision, draft: Orders) -> Orders:
    """The draft's legal answers, and the defaults for the rest."""
    by_key = {order.key: order for order in draft}
    return fill(decision, lambda question: keep_or_default(question, by_key))


@dataclass(slots=True)
class Referee(Generic[ContentT, StateT]):
    ruleset: Ruleset[ContentT, StateT]
    play: Play[ContentT, StateT]
    autoplay: AutoplaySettings

    def staff(self, decision: Decision) -> Orders:
        """A Player who takes the staff's first advice."""
        return next(self.ruleset.advise(self.play.content, self.play.state)).orders

    def run_to_vote(self) -> Decision | None:
        """Play on until a decision must be put to the players. None when the game is over."""
        while not self.ruleset.finished(self.play.state):
            decision = self.ruleset.decision(self.play.content, self.play.state)
            if decision is not None and decision.matters and self._is_asked(decision):
                return decision
            self.proceed_unasked(decision)
        return None

    def answer_vote(self, player: Player) -> None:
        """Let the player answer the open decision, and each one after it until a die falls or the rules break."""
        play = self.play
        opened = (play.dice.used, play.breaks)
        while (play.dice.used, play.breaks) == opened and not self.ruleset.finished(play.state):
            decision = self.ruleset.decision(play.content, play.state)
            if decision is not None and self._is_asked(decision):
                self.ruleset.proceed(play, player(decision))
            else:
                self.proceed_unasked(decision)

    def fly_out(self, flown: int) -> None:
        """Run on, asking nothing, until more missions than `flown` are behind the squadron or the game is over."""
        ruleset, content, state = self.ruleset, self.play.content, self.play.state
        while ruleset.missions_flown(state) == flown and not ruleset.finished(state):
            self.proceed_unasked(ruleset.decision(content, state))

    def _standing_choice(self, decision: Decision) -> str:
        if decision.standing_order is None:
            return ASK
        return self.autoplay.choice(self.ruleset.standing_orders[decision.standing_order])

    def _is_asked(self, decision: Decision) -> bool:
        return self._standing_choice(decision) == ASK and offers_a_choice(decision)

    def proceed_unasked(self, decision: Decision | None) -> None:
        """Run the present phase on its standing order, or else on the staff's advice."""
        self.ruleset.proceed(self.play, () if decision is None else self._unasked_orders(decision))

    def _unasked_orders(self, decision: Decision) -> Orders:
        play = self.play
        choice = self._standing_choice(decision)
        if choice == ASK or decision.standing_order is None:
            return self.staff(decision)
        orders = self.staff(decision) if choice == STAFF else self.ruleset.obey(play.content, play.state, choice)
        if play.watched and offers_a_choice(decision):
            summary = "; ".join(decision.summary(completed(decision, orders)))
            if summary:
                play.events.append(StandingOrderUsed(decision.standing_order, summary))
        return orders
