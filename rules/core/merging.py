"""Several people's partial orders become one complete, legal set."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import NamedTuple

from rules.core.decisions import Decision, Order, Orders, Question, Refusal
from rules.core.forms import fill, refusal_of

NOT_YOURS = Refusal("That choice is someone else's.", "")


class Yielded(NamedTuple):
    """An order that was given and is not in the merged orders."""

    owner: str
    """The owner or seat that gave it."""
    wanted: Order
    instead: Order | None
    """None when the other answers mean that its question is not asked."""
    refusal: Refusal | None
    """Why it could not stand. None when it gave way to an order with more right, or its question is not asked."""


class MergedOrders(NamedTuple):
    orders: tuple[Order, ...]
    """Complete and legal."""
    yielded: tuple[Yielded, ...]


Reserved = Mapping[Hashable, str]
"""Claims that only one owner may make."""


def by_priority(parts: Mapping[str, Orders], attempt: Callable[[Reserved], MergedOrders]) -> MergedOrders:
    """A vote may hold several decisions. What a part claims in a later one is kept from lesser parts in an earlier."""
    reserved: dict[Hashable, str] = {}
    merged = attempt(reserved)
    standing: list[Order] = []
    for owner, orders in parts.items():
        for order in orders:
            is_free = order.claim is not None and all(order.claim != other.claim for other in standing)
            if is_free and any(each.wanted == order and each.refusal for each in merged.yielded):
                trial = attempt({**reserved, order.claim: owner})
                if all(each in trial.orders for each in (*standing, order)):
                    merged, reserved[order.claim] = trial, owner
            if order in merged.orders:
                standing.append(order)
    return merged


class _Given(NamedTuple):
    giver: str | None
    """None for the advisor."""
    order: Order


class OrderMerger:
    """Of two orders that conflict, the one with less right yields.

    The squadron's own answers come first, then the owners' in the order of `parts`, and last the staff's.
    """

    def __init__(self, parts: Mapping[str, Orders], seats: Sequence[str], reserved: Reserved) -> None:
        self._reserved = reserved
        self._parts = {owner: {order.key: order for order in orders} for owner, orders in parts.items()}
        # A solitaire game's seat may answer any question. One of several seats answers only those that it owns.
        self._sole_seat = seats[0] if len(seats) == 1 else None
        self._orders: list[Order] = []
        self._yielded: list[Yielded] = []

    def answer(self, decision: Decision, staff: Callable[[Orders, Orders], Orders]) -> Orders:
        """`staff` is given the seat's orders and the owners', and answers for everyone else."""
        seats_own = self._parts.get(self._sole_seat or "", {})
        owners = [
            _Given(who, order) for who, part in self._parts.items() if part is not seats_own for order in part.values()
        ]
        rest = staff(list(seats_own.values()), [given.order for given in owners])
        ranked = [
            *(_Given(self._sole_seat, order) for order in seats_own.values() if self._sole_seat),
            *owners,
            *(_Given(None, order) for order in rest),
        ]
        allowed = [given for given in ranked if self._reserved.get(given.order.claim, given.giver) == given.giver]
        _, orders = self._settle(decision, allowed)
        self._note_yields(decision, orders)
        self._orders += orders
        return orders

    def _settle(self, decision: Decision, ranked: list[_Given]) -> tuple[list[Question], list[Order]]:
        """Most often all of them stand together. If not, each is added in turn unless it displaces another."""
        questions, orders = self._fill(decision, ranked)
        if not self._displaced(ranked, questions, orders):
            return questions, orders
        # Without the squadron's answers nobody is asked anything, so they go first even when they are the staff's.
        squadrons = {question.key for question in questions if not question.owners}
        ranked = sorted(ranked, key=lambda given: given.order.key not in squadrons)
        kept: list[_Given] = []
        # Twice, since an order may become legal through one with less right.
        for given in 2 * ranked:
            if given not in kept:
                trial = [each for each in ranked if each in kept or each == given]
                questions, orders = self._fill(decision, trial)
                if not self._displaced(trial, questions, orders) and all(each.order in orders for each in kept):
                    kept = [each for each in trial if self._stands(each, questions, orders)]
        return self._fill(decision, kept)

    def _fill(self, decision: Decision, ranked: Sequence[_Given]) -> tuple[list[Question], list[Order]]:
        offered: dict[str, list[_Given]] = {}
        for given in ranked:
            offered.setdefault(given.order.key, []).append(given)
        questions: list[Question] = []
        claimed = {given.order.claim for given in ranked if given.giver}.union(self._reserved) - {None}

        def choose(question: Question) -> Order:
            questions.append(question)
            for giver, order in offered.get(question.key, ()):
                if self._has_the_say(giver, question) and refusal_of(question, order) is None:
                    return order
            return next((order for order in question.options() if order.claim not in claimed), next(question.options()))

        orders = fill(decision, choose)
        return questions, orders

    def _has_the_say(self, giver: str | None, question: Question) -> bool:
        """Of a question's owners, the first who has answered it. The seat speaks here only for the squadron's own."""
        if giver is None:
            return True
        if giver == self._sole_seat:
            return not question.owners
        return giver == next((owner for owner in question.owners if question.key in self._parts.get(owner, {})), None)

    def _stands(self, given: _Given, questions: list[Question], orders: list[Order]) -> bool:
        pairs = zip(questions, orders, strict=True)
        return any(order == given.order and self._has_the_say(given.giver, question) for question, order in pairs)

    def _displaced(self, ranked: Sequence[_Given], questions: list[Question], orders: list[Order]) -> bool:
        """Whether an order that had the say on its question is not the answer."""
        answers = {question.key: (question, order) for question, order in zip(questions, orders, strict=True)}
        for giver, order in ranked:
            if giver and order.key in answers:
                question, answer = answers[order.key]
                if answer != order and self._has_the_say(giver, question):
                    return True
        return False

    def _note_yields(self, decision: Decision, orders: list[Order]) -> None:
        """In a pass of its own, since a question can be asked what it refuses only while its form stands at it."""
        answers = iter(orders)

        def note(question: Question) -> Order:
            answer = next(answers)
            for owner, part in self._parts.items():
                wanted = part.get(question.key, answer)
                if wanted != answer:
                    is_theirs = owner in (*question.owners, self._sole_seat)
                    refusal = refusal_of(question, wanted) if is_theirs else NOT_YOURS
                    self._yielded.append(Yielded(owner, wanted, answer, refusal))
            return answer

        fill(decision, note)

    def result(self) -> MergedOrders:
        asked = {order.key for order in self._orders}
        not_asked = [
            Yielded(owner, order, None, None)
            for owner, part in self._parts.items()
            for key, order in part.items()
            if key not in asked
        ]
        return MergedOrders(tuple(self._orders), (*self._yielded, *not_asked))
