"""Answering a decision's questions, and laying them out for display."""

import random
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from rules.core.decisions import Decision, Label, Order, Question, Refusal, Remark, Shortcut, Subject, Topic
from rules.core.prose import grouped, listed

NOT_ON_OFFER = Refusal("That is not one of the choices here.", "")


def fill(decision: Decision, choose: Callable[[Question], Order]) -> list[Order]:
    """Answer each question in turn."""
    form = decision.form()
    orders: list[Order] = []
    try:
        question = next(form)
        while True:
            orders.append(choose(question))
            question = form.send(orders[-1])
    except StopIteration:
        return orders


def refusal_of(question: Question, order: Order) -> Refusal | None:
    return question.refuse(order) if order in question.candidates else NOT_ON_OFFER


def keep_or_default(question: Question, draft: Mapping[str, Order]) -> Order:
    """The draft's answer while it is legal, or else the default."""
    order = draft.get(question.key)
    if order is not None and refusal_of(question, order) is None:
        return order
    return next(question.options())


def at_random(decision: Decision, source: random.Random) -> list[Order]:
    return fill(decision, lambda question: source.choice(list(question.options())))


def offers_a_choice(decision: Decision) -> bool:
    form = decision.form()
    try:
        question = next(form)
        while True:
            options = list(islice(question.options(), 2))
            if len(options) > 1:
                return True
            question = form.send(options[0])
    except StopIteration:
        return False


class Option(NamedTuple):
    order: Order
    label: Label
    refusal: Refusal | None


@dataclass(slots=True)
class Entry:
    """A question laid out for display, with the draft's answer."""

    key: str
    topic: Topic
    subject: Subject
    prompt: str
    options: list[Option]
    refused: list[Option]
    """What the rules forbid here, each with its reason."""
    answer: Option
    owners: tuple[str, ...] = ()
    group: tuple[Subject, ...] = ()
    action: str = ""
    picks_subject: bool = False
    matters: bool = True
    """Whether any answer to its decision can change the game."""

    @classmethod
    def of(cls, question: Question, answer: Order, matters: bool) -> "Entry":
        candidates = [Option(order, question.describe(order), question.refuse(order)) for order in question.candidates]
        return cls(
            key=question.key,
            topic=question.topic,
            subject=question.subject,
            prompt=question.prompt,
            options=[option for option in candidates if option.refusal is None],
            refused=[option for option in candidates if option.refusal is not None],
            answer=next(option for option in candidates if option.order == answer),
            owners=question.owners,
            group=question.group,
            action=question.action,
            picks_subject=question.picks_subject,
            matters=matters,
        )

    def only_names(self, subject: Subject) -> bool:
        """Whether its answer says no more than the name of its subject, as `subjects_of` gives it."""
        return self.picks_subject and bool(subject.owner)


def subjects_of(entries: Iterable[Entry]) -> list[Subject]:
    """Each subject once, as its last question has it, since the first may be the one that picks its aviator."""
    return list({entry.subject.id: entry.subject for entry in entries}.values())


@dataclass(slots=True)
class Questionnaire:
    """Every question of a vote as a draft leaves them. Its answers are always complete and legal."""

    entries: list[Entry] = field(default_factory=list)
    shortcuts: list[Shortcut] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)

    @property
    def orders(self) -> tuple[Order, ...]:
        return tuple(entry.answer.order for entry in self.entries)

    def warnings(self, subject: str | None = None, shown: Sequence[Entry] = ()) -> list[str]:
        """One subject's traps, or with None everyone's, each told once. The `shown` questions give their own."""
        names = {one.id: one.name for one in subjects_of(self.entries)}
        remarks = [remark for remark in self.remarks if remark.warning and subject in (None, remark.subject)]
        replaced = {remark.replaces for remark in remarks}
        found = [(names[remark.subject] if remark.after_name else "", remark.text) for remark in remarks]
        for entry in self.entries:
            warning = entry.answer.label.warning
            if subject in (None, entry.subject.id) and entry not in shown and warning and warning not in replaced:
                found.append((names[entry.subject.id], f"{warning}."))
        return [f"{listed(who)}: {text}" if all(who) else text for text, who in grouped(dict.fromkeys(found))]
