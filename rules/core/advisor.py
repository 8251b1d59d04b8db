"""The staff, which suggests orders and carries out standing orders. It is no part of the rules."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import Generic

from rules.core.decisions import Advice, Orders, Shortcut
from rules.core.ruleset import ContentT, StateT


class Advisor(ABC, Generic[ContentT, StateT]):
    """It is given one seat's view, never the state, and answers only that seat's questions. It must pickle."""

    @abstractmethod
    def advise(self, content: ContentT, view: StateT) -> Iterator[Advice]:
        """Ideas for the open decision: at least one, the best first, the same every time.

        Play-outs take only the first, so it may come again later with wording that is dearer to work out.
        """

    def decide(self, content: ContentT, view: StateT) -> Orders:
        """The orders of the first idea. Play-outs ask for these alone, so a staff may skip the wording."""
        return next(self.advise(content, view)).orders

    def decide_by_default(self, content: ContentT, view: StateT) -> Orders | None:
        """The present phase's orders under the default standing orders, which are empty if it has no decision.

        It saves a solitaire play-out from building the decision. None when the staff cannot tell without that.
        """
        return None

    def advise_flying(self, content: ContentT, view: StateT, aviators: Sequence[str]) -> Iterator[Advice]:
        """Like `advise`, but a plan flies those of these aviators who are fit, or as many of the first as it can."""
        return self.advise(content, view)

    def advise_pilot(self, content: ContentT, view: StateT, aviator: str, draft: Orders) -> Iterator[Advice]:
        """Sensible answers to one aviator's own questions in the open decision, while the others do as in the draft."""
        return iter(())

    def fit(self, content: ContentT, view: StateT, draft: Orders, fixed: Orders) -> Orders:
        """The draft's orders for the staff's own jets, changed to suit those that people have fixed for theirs."""
        return draft

    @abstractmethod
    def obey(self, content: ContentT, view: StateT, choice: str) -> Orders:
        """The answer to the open decision under a choice of its standing order, other than following the advice."""

    def shortcuts(self, content: ContentT, view: StateT, orders: Orders) -> Iterable[Shortcut]:
        """Ready-made groups of answers for a draft of the open decision, besides the decision's own."""
        return ()
