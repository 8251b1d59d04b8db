"""What a game asks of its players, and the orders that answer it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple, TypeVar


@dataclass(frozen=True, slots=True)
class Order(ABC):
    """One small instruction. Orders are stored under their class and field names."""

    @property
    @abstractmethod
    def key(self) -> str:
        """Names the question that this answers. Short, and unique among the questions of one vote."""

    @property
    def claim(self) -> Hashable | None:
        """What it takes that another subject's order could take instead, such as an aircraft or a MiG."""
        return None


Orders = Sequence[Order]
OrderT = TypeVar("OrderT", bound=Order)


def of_kind(orders: Orders, kind: type[OrderT]) -> list[OrderT]:
    return [order for order in orders if type(order) is kind] if orders else []


class Topic(StrEnum):
    """The kind of a question. All but CARD have a `/mission` command of the same name."""

    PLAN = "plan"
    ARM = "arm"
    MOVE = "move"
    ENGAGE = "engage"
    EVADE = "evade"
    ATTACK = "attack"
    CARD = "card"


class Refusal(NamedTuple):
    reason: str
    section: str
    """The rulebook section that forbids the order; empty when the order makes no sense at all."""


class Label(NamedTuple):
    """How an option is shown, in plain text."""

    text: str
    hint: str = ""
    """Ratings, weight or range."""
    odds: str = ""
    warning: str = ""
    """A drawback of this option that a player might miss."""
    aliases: tuple[str, ...] = ()
    """Other names that a player may type."""
    idle: bool = False
    """The option does nothing (hold fire, an empty station), so summaries leave it out."""
    odds_so_far: bool = False
    """Its odds are those of a shot that is still being made up, so a summary gives only the last of them."""


class Subject(NamedTuple):
    """Whom a question is about. An editor shows one subject's questions together."""

    id: str
    """Unique within one vote. An aviator's differs between the plan and the flight."""
    name: str
    owner: str = ""
    """The stable id of the aviator or seat who decides for it. Empty when the squadron does."""


FLIGHT = Subject("flight", "The flight")
"""For questions about no one in particular. Their prompts are shown without a name."""


def _allow(order: Order) -> None:
    return None


@dataclass(slots=True)
class Question:
    """One choice. Every option that `refuse` lets through can be completed to legal orders."""

    topic: Topic
    subject: Subject
    prompt: str
    candidates: Sequence[Order]
    """Every order that a player might try, legal or not. The first legal one is the default."""
    describe: Callable[[Any], Label]
    refuse: Callable[[Any], Refusal | None] = _allow
    group: tuple[Subject, ...] = ()
    """All who share the question, as a Section shares its move, with the lead first. The prompt names them."""
    action: str = ""
    """Goes before an answer that says too little alone, as a weapon goes before its aim."""
    picks_subject: bool = False
    """The answer says who the subject is, as in choosing the aviator for a place in the flight."""

    @property
    def owners(self) -> tuple[str, ...]:
        """The ids of the aviators or seats whose choice it is, the first having the say. Empty for the squadron's."""
        return tuple(subject.owner for subject in self.group or (self.subject,) if subject.owner)

    @property
    def key(self) -> str:
        return self.candidates[0].key

    def options(self) -> Iterator[Order]:
        return (order for order in self.candidates if self.refuse(order) is None)


Form = Generator[Question, Any, None]
"""Yields each question and is sent its answer, so later questions can depend on earlier ones. Never saved."""


class Shortcut(NamedTuple):
    """Several answers in one pick, such as a role's whole loadout."""

    id: str
    """The same for every subject that has this shortcut."""
    subject: str
    """The id of the subject that it is offered with, or empty for the whole draft."""
    label: str
    orders: tuple[Order, ...]
    aliases: tuple[str, ...] = ()
    """Other names that a player may type."""


class Remark(NamedTuple):
    """A line about a draft: what it weighs, what is left, or a warning that spans several answers."""

    subject: str
    """A subject's id, or empty for the whole draft."""
    text: str
    warning: bool = False
    after_name: bool = False
    """It is told after its subject's name."""
    replaces: str = ""
    """The warning on an option's label that it makes redundant."""


def _nothing(orders: Orders) -> tuple[()]:
    return ()


@dataclass(slots=True)
class Decision:
    """One point at which the rules consult the player. A vote covers all of them up to the next die."""

    kind: str
    title: str
    question: str
    form: Callable[[], Form]
    matters: bool = True
    """False when there is nothing to weigh. At brisk pace it is then asked only along with a decision that matters."""
    standing_order: str | None = None
    """The standing order that may answer it."""
    canonical: Callable[[Orders], Orders] = tuple
    """Maps complete orders that mean the same to one form."""
    shortcuts: Callable[[Orders], Iterable[Shortcut]] = _nothing
    remarks: Callable[[Orders], Iterable[Remark]] = _nothing
    summary: Callable[[Orders], Iterable[str]] = _nothing
    """Complete orders as a few short phrases."""
    only_wastes: bool = False
    """Every answer but the default throws something away for nothing, so it opens no vote even at full pace."""


class Aim(StrEnum):
    """What a sensible commander might want most. Each has its advocate on the staff."""

    JOB = "job"
    """Finishing the mission's job."""
    SAFETY = "safety"
    """Bringing everyone home."""
    POINTS = "points"
    REST = "rest"
    """Sparing tired aviators and airframes for the next mission."""


class Advice(NamedTuple):
    """The advisor's suggestion for one decision. Its orders may leave out answers that are the default."""

    id: str
    """Names the idea whatever its wording. Decisions of one vote that offer the same idea give it the same id."""
    title: str
    why: str
    orders: Orders
    minor: bool = False
    """Too routine to name a proposal after."""
    aim: Aim | None = None
    """What it is the best at, of the ideas for this decision. `why` says what it gains and what it risks."""
    gives_up: bool = False
    """It abandons a mission that could still be done, which the staff never does without a vote."""
