"""Several people's partial orders become one complete, legal set."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple

from rules.core.decisions import Decision, Order, Orders, Question, Refusal
from rules.core.forms import fill, keep_or_default, refusal_of

NOT_YOURS = Refusal("That choice is someone else's.", "")


class Yielded(NamedTuple):
    """An order that was given and is not in the merged orders."""

    owner: str
    """The owner or seat that gave it."""
    wanted: Order
    instead: Order | None
    """None when the other answers mean that its question is not asked."""
    refusal: Refusal | None
    """Why it could not stand. None when an owner with more say chose another, or its question is not asked."""


class MergedOrders(NamedTuple):
    orders: tuple[Order, ...]
    """Complete and legal."""
    yielded: tuple[Yielded, ...]


class OrderMerger:
    """Questions are settled in the order in which they are asked, so of two that conflict the later one yields."""

    def __init__(self, parts: Mapping[str, Orders], seats: Sequence[str]) -> None:
        self._parts = {owner: {order.key: order for order in orders} for owner, orders in parts.items()}
        # A solitaire game's seat may answer any question. One of several seats answers only those that it owns.
        self._sole_seat = tuple(seats) if len(seats) == 1 else ()
        self._orders: list[Order] = []
        self._yielded: list[Yielded] = []

    def answer(self, decision: Decision, advise: Callable[[], Orders]) -> Orders:
        """`advise` is called only if some question has no legal answer from an owner."""
        advised = cache(lambda: {order.key: order for order in advise()})
        orders = fill(decision, partial(self._settle, advised))
        self._orders += orders
        return orders

    def _settle(self, advised: Callable[[], Mapping[str, Order]], question: Question) -> Order:
        key = question.key
        given = {owner: part[key] for owner, part in self._parts.items() if key in part}
        deciders = [owner for owner in (*question.owners, *self._sole_seat) if owner in given]
        legal = [given[owner] for owner in deciders if refusal_of(question, given[owner]) is None]
        answer = legal[0] if legal else keep_or_default(question, advised())
        for owner, wanted in given.items():
            if wanted != answer:
                refusal = refusal_of(question, wanted) if owner in deciders else NOT_YOURS
                self._yielded.append(Yielded(owner, wanted, answer, refusal))
        return answer

    def result(self) -> MergedOrders:
        asked = {order.key for order in self._orders}
        not_asked = [
            Yielded(owner, order, None, None)
            for owner, part in self._parts.items()
            for key, order in part.items()
            if key not in asked
        ]
        return MergedOrders(tuple(self._orders), (*self._yielded, *not_asked))
