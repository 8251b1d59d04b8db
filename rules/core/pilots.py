"""One aviator's share of a vote: his questions, and the few sensible ways to answer them."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import Any, NamedTuple

from rules.core.advisor import Advisor
from rules.core.decisions import FLIGHT, Advice, Aim, Decision, Order, Orders, Topic
from rules.core.forms import Entry, Questionnaire
from rules.core.game import Game
from rules.core.referee import Referee, completed


class PilotOption(NamedTuple):
    title: str
    why: str
    aim: Aim | None
    entries: list[Entry]
    """His own questions, as this option answers them."""

    @property
    def orders(self) -> tuple[Order, ...]:
        return tuple(entry.answer.order for entry in self.entries)


def holder(entry: Entry, flown: Collection[str]) -> str | None:
    """Which of the aviators that people fly has the say. A lead who is the staff's leaves it to his wingman."""
    return next((owner for owner in entry.owners if owner in flown), None)


def own_entries(sheet: Questionnaire, aviator: str, flown: Collection[str]) -> list[Entry]:
    return [entry for entry in sheet.entries if holder(entry, flown) == aviator]


def is_squadrons(entry: Entry) -> bool:
    """A question for the whole crew. The order in which aircraft fire is too small for that, and is the staff's."""
    is_firing_order = entry.topic is Topic.ATTACK and entry.subject == FLIGHT
    return not entry.owners and len(entry.options) > 1 and not is_firing_order


def options_for(
    game: Game[Any, Any], aviator: str, flown: Collection[str], base: Orders, ideas: Sequence[Advice]
) -> Iterator[PilotOption]:
    """His part of `base`, named by the first idea that agrees with it, then what each other idea would get him."""
    [seat] = game.seats
    briefed = own_entries(game.questions(base), aviator, flown)
    others = [idea for idea in ideas if not _agrees(idea, base)]
    name = next((idea for idea in ideas if idea not in others), Advice("", "", "", ()))
    yield PilotOption(name.title, name.why, name.aim, briefed)
    for idea in others:
        part = _own_part(own_entries(game.questions([*base, *idea.orders]), aviator, flown), idea.orders)
        merged = game.merge({aviator: part, seat: base}).orders
        if set(part) <= set(merged):
            yield PilotOption(idea.title, idea.why, idea.aim, own_entries(game.questions(merged), aviator, flown))


def _agrees(idea: Advice, base: Orders) -> bool:
    answers = {order.key: order for order in base}
    return all(answers.get(order.key) == order for order in idea.orders)


def _own_part(entries: Sequence[Entry], orders: Orders) -> list[Order]:
    """His answers as far as the last that the orders give. The staff answers the rest to suit them."""
    wanted = {order.key: order for order in orders}
    end = max((place for place, entry in enumerate(entries, start=1) if entry.key in wanted), default=0)
    return [wanted.get(entry.key, entry.answer.order) for entry in entries[:end]]


def pilot_advice(game: Game[Any, Any], aviator: str, base: Orders) -> list[Advice]:
    """The advisor's ideas for him alone. The vote's decisions take turns, and minor ideas come last."""
    by_decision: list[list[Advice]] = []

    def answer(decision: Decision, referee: Referee[Any, Any]) -> Orders:
        draft = completed(decision, base)
        by_decision.append(list(game.advisor.advise_pilot(game.content, referee.play.state, aviator, draft)))
        return draft

    game.dry_run(answer)
    by_decision.sort(key=lambda ideas: len(ideas) < 2)
    in_turn = [idea for rank in zip_longest(*by_decision) for idea in rank if idea is not None]
    return sorted(in_turn, key=lambda idea: idea.minor)


def flying(game: Game[Any, Any], aviators: Sequence[str]) -> Game[Any, Any]:
    """The same game, with a staff whose plans fly these aviators where it can."""
    return replace(game, advisor=_Flying(game.advisor, aviators)) if aviators else game


class _Flying(Advisor[Any, Any]):
    def __init__(self, staff: Advisor[Any, Any], aviators: Sequence[str]) -> None:
        self._staff = staff
        self._aviators = aviators

    def advise(self, content: Any, view: Any) -> Iterator[Advice]:
        return self._staff.advise_flying(content, view, self._aviators)

    def obey(self, content: Any, view: Any, choice: str) -> Orders:
        return self._staff.obey(content, view, choice)
