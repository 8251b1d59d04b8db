"""The interface that every game's rules implement."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar, Generic, TypeVar

from pydantic import BaseModel

from rules.core.codec import Codec
from rules.core.content import Word, built_in_tables
from rules.core.decisions import Decision, Order, Orders, Topic
from rules.core.deeds import Debrief, Deed, Milestone, ServiceRecord, Veteran
from rules.core.dice import Dice
from rules.core.events import Event, Who
from rules.core.flaws import Flaw
from rules.core.rolls import Face
from rules.core.standing import StandingOrder
from rules.core.upgrades import Upgrade

ContentT = TypeVar("ContentT", bound=BaseModel)
StateT = TypeVar("StateT")

SOLE_SEAT = "squadron"
"""The one seat of a solitaire game."""


class Tier(Word):
    INTRODUCTORY = "introductory"
    STANDARD = "standard"
    ADVANCED = "advanced"
    EXPERT = "expert"


class ScenarioKind(Word):
    CAMPAIGN = "campaign"
    TOUR = "tour"
    TRAINING = "training"
    VARIANT = "variant"
    """A campaign that is also on offer, at another difficulty."""


@dataclass(frozen=True, slots=True)
class Scenario:
    """A campaign, tour or training flight that can be started."""

    id: str
    ruleset: str
    name: str
    tier: Tier
    missions: int
    blurb: str
    kind: ScenarioKind = ScenarioKind.CAMPAIGN
    brisk_votes: int = 6
    full_votes: int = 8
    """Votes a mission at each pace, rounded up from what `hornet-leader simulate` counts."""
    recommended: bool = False
    """A channel's first lobby suggests it."""


@dataclass(frozen=True, slots=True)
class Progress:
    campaign: str
    squadron: str
    missions_flown: int
    missions: int
    points: int
    aircraft_lost: int
    outcome: str | None
    """The verdict, once the game is over."""
    won: bool
    ending: str = ""
    """The name of the ending that was reached, if the campaign has several."""


@dataclass(frozen=True, slots=True)
class MissionOutcome:
    """The result of one mission, as counted in a proposal's odds."""

    job_done: bool
    """The target was destroyed, or whatever else the mission was for."""
    aircraft_lost: int
    points: int
    wear: float = 0
    """What the mission took out of the aviators and airframes that came home, on the game's own scale."""


@dataclass(slots=True)
class Play(Generic[ContentT, StateT]):
    """What a phase runs on: the content, the state to change, the dice, and the events so far."""

    content: ContentT
    state: StateT
    dice: Dice
    events: list[Event] = field(default_factory=list)
    watched: bool = True
    """False in previews and play-outs, which need no scenes for pictures."""
    breaks: int = 0
    """The rules add one where a vote must end although no die fell, as at the end of a Step."""


class Ruleset(ABC, Generic[ContentT, StateT]):
    """A game is a state with a named phase. Some phases begin with a decision."""

    id: ClassVar[str]
    title: ClassVar[str]
    format: ClassVar[int]
    """The version of its snapshots, events and content. Raised, with an upgrade, when stored data would not load."""
    content_type: type[ContentT]
    state_type: type[StateT]
    events: Codec[Event]
    orders: Codec[Order]
    standing_orders: Mapping[str, StandingOrder]
    optional_rules: ClassVar[Mapping[str, str]] = {}
    """The id and description of each optional rule set."""
    sides: ClassVar[Mapping[str, str]] = {}
    """In a game of two seats, each one's id and its name in mid-sentence. Players take the first unless they choose."""
    routine_waits: ClassVar[Mapping[Topic, int]] = {Topic.ENGAGE: 5, Topic.ATTACK: 5}
    """At brisk pace, a pilot is asked about these until a mission has waited this often, and then only in a dilemma."""
    upgrades: ClassVar[Mapping[int, Upgrade]] = {}
    """The upgrades of stored data, by the format that each starts from."""
    later_decks: ClassVar[Mapping[str, int]] = {}
    """The decks that came after the first pack format, each with the format that brought it."""

    def __getstate__(self) -> None:
        """Pickle without the cached built-in content, which is large."""

    @cached_property
    def built_in_content(self) -> ContentT:
        return self.content_type.model_validate(built_in_tables(self.id))

    def flaws(self, content: ContentT) -> Iterator[Flaw]:
        """What is wrong with content that its model accepts. Content without a flaw must be playable."""
        return iter(())

    def remarks(self, content: ContentT) -> Iterator[Flaw]:
        """What content without a flaw holds that can be played, but is unlikely to be what its author meant."""
        return iter(())

    def stray_ids(self, content: ContentT, state: StateT) -> Iterator[str]:
        """Ids in a saved game that its content lacks, where a short trial of an import might not meet them."""
        return iter(())

    def holds_secrets(self, state: StateT) -> bool:
        """Whether the state shows anything that its players may not know."""
        return False

    def seats(self, state: StateT) -> tuple[str, ...]:
        """The ids of the sides. Where there are several, each question names its seat among its owners."""
        return tuple(self.sides) or (SOLE_SEAT,)

    def take_side(self, state: StateT, seat: str) -> None:
        """Called after `begin` with the side of those who start the game. A scenario's level applies to the other."""
        return

    def seats_asked(self, state: StateT) -> tuple[str, ...]:
        """The seats that have questions in the open decision. Several may plan at once."""
        return (SOLE_SEAT,)

    def view(self, state: StateT, seat: str) -> StateT:
        """All that the seat may know, as a state whose decision holds only its questions, or is None if it has none.

        A view can be played on: the rules assume what it hides, including the other seats' orders.
        It may share parts with the state, so copy it first.
        """
        return state

    @abstractmethod
    def scenarios(self, content: ContentT) -> list[Scenario]: ...

    @abstractmethod
    def begin(self, content: ContentT, scenario: str, squadron: str, rules: Sequence[str]) -> StateT:
        """The state before the first die."""

    @abstractmethod
    def finished(self, state: StateT) -> bool: ...

    @abstractmethod
    def decision(self, content: ContentT, state: StateT) -> Decision | None:
        """What the present phase asks, if anything."""

    @abstractmethod
    def proceed(self, play: Play[ContentT, StateT], orders: Orders) -> None:
        """Run the present phase with legal orders, and name the next one."""

    def proceed_further(
        self, play: Play[ContentT, StateT], orders: Orders, decide: Callable[[ContentT, StateT], Orders | None]
    ) -> None:
        """Like `proceed`. To save time it may run more phases of the same mission, while `decide` has their orders."""
        self.proceed(play, orders)

    @abstractmethod
    def progress(self, content: ContentT, state: StateT) -> Progress: ...

    @abstractmethod
    def missions_flown(self, state: StateT) -> int:
        """As in `progress`, but cheap enough to ask after every phase."""

    @abstractmethod
    def last_mission(self, content: ContentT, state: StateT) -> MissionOutcome:
        """The result of the mission just flown. Called as soon as `missions_flown` has risen."""

    @abstractmethod
    def roster(self, state: StateT) -> list[Who]:
        """The aviators now with the squadron."""

    def biographies(self, state: StateT) -> dict[str, str]:
        """By id, a few lines of plain text about each aviator who has any."""
        return {}

    def fallen(self, state: StateT) -> list[Who]:
        """The aviators whom the squadron has lost. One who is freed is on the roster again."""
        return []

    def awaiting_rescue(self, state: StateT) -> list[Who]:
        """Those of the fallen whom a mission could still bring back."""
        return []

    def deeds(self, event: Event) -> list[Deed]:
        """What the event adds to any aviator's record. Each deed is in exactly one event."""
        return []

    def service_records(self, state: StateT) -> list[ServiceRecord]:
        """Of everyone who has served, the lost included."""
        return []

    def debrief(self, event: Event) -> Debrief | None:
        """For an event that ends a mission. None if it has no name of its own."""
        return None

    def milestone(self, event: Event) -> Milestone | None:
        return None

    def faces(self, event: Event) -> list[Face]:
        """The dice that the event shows, those set aside included. Each die is in one event at most."""
        return []

    def veterans(self, state: StateT) -> list[Veteran]:
        """Those whom a finished game can hand on to another. Empty if the game has no rule for that."""
        return []

    def enlist(self, state: StateT, veterans: Sequence[Veteran]) -> None:
        """Put veterans in the place of a new game's aviators. Raises ValueError if they cannot be read."""
        raise ValueError("this game has no veterans")

    @abstractmethod
    def rename_aviator(self, state: StateT, aviator: str, name: str) -> None: ...

    @abstractmethod
    def rename_squadron(self, state: StateT, name: str) -> None: ...
