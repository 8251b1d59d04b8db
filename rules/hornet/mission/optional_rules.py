"""What an optional rule set provides, and how it changes the Sequence of Play."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from types import ModuleType
from typing import NamedTuple

from rules.core.decisions import Advice, Decision, Orders
from rules.core.events import Event
from rules.core.flaws import Flaw
from rules.core.standing import StandingOrder
from rules.hornet.mission.sequence import PHASES
from rules.hornet.model.aircraft import Hornet
from rules.hornet.model.content import BaseContent
from rules.hornet.model.mission import Mission, Option, Setup, Sortie
from rules.hornet.model.phase import Phase

Run = Callable[[Sortie, Orders], Phase]
PilotAdvisor = Callable[[BaseContent, Mission, Hornet, Orders], Iterator[Advice]]


class AddedPhase(NamedTuple):
    """A phase that an optional rule adds, with its decision and the staff's advice."""

    between: Sequence[tuple[Phase, Phase]]
    """The phase comes wherever the base game would go from the first of a pair to the second."""
    decision: Callable[[BaseContent, Mission], Decision | None]
    advise: Callable[[BaseContent, Mission], Iterator[Advice]]
    run: Run
    advise_pilot: PilotAdvisor | None = None
    """None if its questions are all the squadron's."""


@dataclass(frozen=True, slots=True)
class OptionalRule:
    """An optional rule set: its state, events and orders, and the phases that it adds, replaces or extends."""

    id: str
    blurb: str
    begin: Callable[[BaseContent, str, Setup], Option]
    """Makes the rule's state at the start of a mission, given the campaign's id. It may amend the Setup."""
    events: ModuleType
    orders: ModuleType
    standing_orders: Sequence[StandingOrder]
    flaws: Callable[[BaseContent], Iterable[Flaw]] = lambda content: ()
    called_for: Callable[[Setup], bool] = lambda setup: False
    """Whether a mission needs the rule, even in a campaign that is played without it."""
    added: Mapping[Phase, AddedPhase] = field(default_factory=dict)
    replaced: Mapping[Phase, Run] = field(default_factory=dict)
    before: Mapping[Phase, Callable[[Sortie], None]] = field(default_factory=dict)
    after: Mapping[Phase, Callable[[Sortie, Sequence[Event]], None]] = field(default_factory=dict)
    """Run after a phase, and given the events of that phase."""


def sequence_with(rules: Sequence[OptionalRule]) -> dict[Phase, Run]:
    """The Sequence of Play under these rules. With none, it is the base game's own functions."""
    phases = dict(PHASES)
    for rule in rules:
        phases |= rule.replaced
    for rule in rules:
        for phase, first in rule.before.items():
            phases[phase] = partial(_preceded, first, phases[phase])
        for phase, then in rule.after.items():
            phases[phase] = partial(_followed, phases[phase], then)
        for phase, added in rule.added.items():
            phases[phase] = added.run
            for origin, onward in added.between:
                phases[origin] = partial(_diverted, phases[origin], onward, phase)
    return phases


def _preceded(first: Callable[[Sortie], None], run: Run, sortie: Sortie, orders: Orders) -> Phase:
    first(sortie)
    return run(sortie, orders)


def _followed(run: Run, then: Callable[[Sortie, Sequence[Event]], None], sortie: Sortie, orders: Orders) -> Phase:
    start = len(sortie.events)
    onward = run(sortie, orders)
    then(sortie, sortie.events[start:])
    return onward


def _diverted(run: Run, onward: Phase, instead: Phase, sortie: Sortie, orders: Orders) -> Phase:
    named = run(sortie, orders)
    return instead if named is onward else named
