"""The game that a campaign is playing, with the saves that undo can return to."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from bot.campaigns.definition import AnyGame, GameDefinition, SerializedDefinition
from bot.campaigns.journal import Entry
from bot.campaigns.logbook import Logbook
from bot.campaigns.refusals import Stale
from bot.campaigns.reviews import MissionReview
from bot.campaigns.vote import StoredOrders
from rules.core.codec import adapter
from rules.core.decisions import Order, Orders
from rules.core.events import Event
from rules.core.game import clone

NOT_LAUNCHED = "The campaign has not been launched."


@dataclass(slots=True)
class Save:
    """The game at one vote, and its place in the journal."""

    snapshot: dict[str, Any] = field(default_factory=dict)
    journal_length: int = 0
    report_start: int = 0
    unreported: list[Entry] = field(default_factory=list)
    """The events since `report_start`, kept here so that a click never reads the journal."""
    mission_ends: list[int] = field(default_factory=list)
    reviews: list[MissionReview] = field(default_factory=list)
    """Of each mission on which the crew has voted."""
    logbook: Logbook = field(default_factory=Logbook)

    def review_of(self, mission: int) -> MissionReview | None:
        return next((review for review in reversed(self.reviews) if review.mission == mission), None)


class FinishedReport(NamedTuple):
    """A stretch of the journal that the narrator makes one report of."""

    start: int
    end: int
    events: list[Entry]


class SavedGame:
    """Nothing is parsed until it is asked for: most clicks only count a ballot."""

    def __init__(self, serialized: SerializedDefinition, stored: str | None) -> None:
        self.serialized = serialized
        self._stored = stored or "[]"
        self.changed = False

    def __getstate__(self) -> dict[str, object]:
        """It goes to a worker and back as it is stored."""
        return {"serialized": self.serialized, "_stored": self.stored(), "changed": self.changed}

    @cached_property
    def definition(self) -> GameDefinition:
        return self.serialized.parse()

    @cached_property
    def saves(self) -> list[Save]:
        """One for each vote since the last die. The last is the present one."""
        saves: list[Save] = adapter(list[Save]).validate_json(self._stored)
        return saves

    @property
    def save(self) -> Save:
        if not self.saves:
            raise Stale(NOT_LAUNCHED)
        return self.saves[-1]

    @cached_property
    def game(self) -> AnyGame:
        return self.definition.load(self.save.snapshot)

    def stored(self) -> str:
        is_parsed = "saves" in self.__dict__
        return adapter(list[Save]).dump_json(self.saves).decode() if self.changed and is_parsed else self._stored

    def load_every_save(self) -> None:
        """Raises ValueError if the content or any save will not load."""
        definition = self.definition
        for save in self.saves:
            definition.load(save.snapshot)

    def write_orders(self, orders: Orders) -> StoredOrders:
        return [self.definition.ruleset.orders.dump(order) for order in orders]

    def read_orders(self, stored: StoredOrders) -> tuple[Order, ...]:
        return tuple(self.definition.ruleset.orders.load(order) for order in stored)

    def unreported(self) -> list[Event]:
        return [self.definition.ruleset.events.load(entry) for entry in self.save.unreported]

    def begin(self, game: AnyGame, position: int) -> None:
        self.game = game
        self.saves = [Save(report_start=position)]

    def branch(self) -> None:
        """Start the save for the vote after the one that is closing. Undo can return to the one before."""
        # Only the present mission's review can come to differ between the two.
        reviews = [*self.save.reviews[:-1], *clone(self.save.reviews[-1:])]
        self.saves.append(replace(self.save, reviews=reviews, logbook=clone(self.save.logbook)))

    def forget_earlier_saves(self) -> None:
        """A die has fallen, so there is no going back."""
        del self.saves[:-1]

    def record(self, events: Sequence[Event], position: int) -> tuple[list[Entry], list[FinishedReport]]:
        """Save the game after events that go into the journal at `position`. Returns them and the reports they end."""
        save, narrator = self.save, self.definition.narrator
        entries = [self.definition.ruleset.events.dump(event) for event in events]
        reports = []
        for end, (event, entry) in enumerate(zip(events, entries, strict=True), position + 1):
            save.unreported = [*save.unreported, entry]
            if narrator.ends_report(event):
                reports.append(FinishedReport(save.report_start, end, save.unreported))
                save.report_start, save.unreported = end, []
            if event.ends_mission:
                save.mission_ends = [*save.mission_ends, end]
        save.journal_length = position + len(entries)
        self.keep()
        return entries, reports

    def keep(self) -> None:
        self.save.snapshot = self.game.snapshot()
        self.changed = True

    @property
    def can_rewind(self) -> bool:
        return len(self.saves) > 1

    def rewind(self) -> None:
        self.saves.pop()
        self.__dict__.pop("game", None)
        self.changed = True

    def amend(self, change: Callable[[AnyGame], None]) -> None:
        """Make a change that is no move, such as a renaming, in every save, so that undo leaves it be."""
        for save in self.saves:
            self.game = self.definition.load(save.snapshot)
            change(self.game)
            save.snapshot = self.game.snapshot()
        self.changed = True
