"""A draft being changed: its questions as they now stand, and what the changes cost."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.campaigns.definition import AnyGame
from rules.core.decisions import Order, Orders, Subject
from rules.core.forms import Entry, Option, Questionnaire


class Loss(NamedTuple):
    """An answer that could not stand. The entry holds the one that took its place."""

    entry: Entry
    wanted: Option


def has_choice(entry: Entry) -> bool:
    return len(entry.options) > 1


def option_for(entry: Entry, order: Order) -> Option | None:
    """Legal or not."""
    return next((option for option in (*entry.options, *entry.refused) if option.order == order), None)


def concerns(entry: Entry, subject: Subject) -> bool:
    """A question may be about more than its own subject: a pair's move concerns them both."""
    return any(one.id == subject.id for one in (entry.subject, *entry.group))


class Worksheet:
    def __init__(self, game: AnyGame, draft: Orders) -> None:
        self.game = game
        self.changed = False
        self._answers: dict[str, Order] = {}
        self._lost: dict[str, Option] = {}
        self._lay_out(draft)
        self._at_first = self.entries

    @property
    def draft(self) -> Orders:
        """To keep. It holds the answers to questions no longer asked, which return if their questions do."""
        return tuple(self._answers.values())

    @property
    def losses(self) -> list[Loss]:
        lost = [Loss(entry, self._lost[key]) for key, entry in self.entries.items() if key in self._lost]
        return [loss for loss in lost if loss.entry.answer.order != loss.wanted.order]

    @property
    def set_aside(self) -> list[Entry]:
        """The answers that did something, and whose questions the changes have removed."""
        return [
            entry for key, entry in self._at_first.items() if key not in self.entries and not entry.answer.label.idle
        ]

    def give(self, orders: Orders) -> None:
        """Change these answers, and keep every other that is still legal."""
        before = self.entries
        wanted = self._answers | {order.key: order for order in orders}
        self._lay_out(tuple(wanted.values()))
        self.changed = True
        for order in orders:
            self._lost.pop(order.key, None)
        for key, entry in self.entries.items():
            order = wanted.get(key, entry.answer.order)
            option = option_for(entry, order) or option_for(before.get(key, entry), order)
            if option and order != entry.answer.order:
                self._lost[key] = option

    def answer(self, entry: Entry, option: Option) -> None:
        """Taking what another subject had, such as his aircraft, leaves him the one given up."""
        before = self.entries
        self.give([option.order])
        if option.order.claim is None:
            return
        for robbed, wanted in self.losses:
            is_trade = robbed.subject.id != entry.subject.id and wanted.order.claim == option.order.claim
            given_up = [other.order for other in robbed.options if other.order.claim == entry.answer.order.claim]
            if is_trade and given_up:
                # From the answers before, since his default may in turn have robbed a third.
                self.give([*(old.answer.order for old in before.values()), option.order, given_up[0]])
                self._lost[robbed.key] = wanted
                return

    def take_shortcut(self, shortcut_id: str, subjects: Iterable[str]) -> None:
        """For each subject in turn, since one's shortcut may use what the one before has left."""
        for subject in subjects:
            for shortcut in self.sheet.shortcuts:
                if (shortcut.subject, shortcut.id) == (subject, shortcut_id):
                    self.give(shortcut.orders)
                    break

    def start_from(self, orders: Orders) -> None:
        self._answers.clear()
        self.give(orders)
        self._at_first = self.entries

    def _questions(self, draft: Orders) -> Questionnaire:
        return self.game.questions(draft)

    def _lay_out(self, draft: Orders) -> None:
        self.sheet = self._questions(draft)
        self.entries = {entry.key: entry for entry in self.sheet.entries}
        self._answers |= {order.key: order for order in (*draft, *self.sheet.orders)}
