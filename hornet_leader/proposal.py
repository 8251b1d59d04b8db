"""A complete, legal set of orders for one vote, and the ways to change it."""

from dataclasses import dataclass, field
from functools import cached_property

from bot.campaigns.definition import AnyGame
from rules.core import forms
from rules.core.decisions import Order


@dataclass(frozen=True, slots=True)
class Option:
    """One legal answer to a question."""

    text: str
    hint: str
    odds: str
    warning: str
    _order: Order = field(repr=False)


@dataclass(frozen=True, slots=True)
class Question:
    """One choice within a vote, with the answer that a proposal gives it."""

    topic: str
    subject: str
    prompt: str
    options: tuple[Option, ...]
    answer: Option


@dataclass(frozen=True, eq=False)
class Proposal:
    """Made by `Game.proposals` and `Proposal.choose`, and never changed."""

    title: str
    why: str
    _draft: tuple[Order, ...] = field(repr=False)
    _position: AnyGame = field(repr=False)
    """The game at this proposal's vote. It is never played on, so a proposal can be read after its vote."""

    @cached_property
    def summary(self) -> tuple[str, ...]:
        return tuple(self._position.summary(self._draft))

    @cached_property
    def questions(self) -> tuple[Question, ...]:
        return tuple(map(_question, self._position.questions(self._draft).entries))

    def choose(self, option: Option) -> "Proposal":
        """A new proposal with this answer. The other answers are kept where they are still legal."""
        if not any(option._order == offered._order for question in self.questions for offered in question.options):
            raise ValueError(f"{option.text!r} is not an option in this proposal's questions.")
        sheet = self._position.questions((*self._draft, option._order))
        return Proposal("Your own orders", "", sheet.orders, self._position)


def _question(entry: forms.Entry) -> Question:
    options = tuple(map(_option, entry.options))
    return Question(entry.topic.value, entry.subject.name, entry.prompt, options, _option(entry.answer))


def _option(option: forms.Option) -> Option:
    label = option.label
    return Option(label.text, label.hint, label.odds, label.warning, option.order)
