"""A loaded campaign: to read, or to change and commit."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from bot.campaigns import journal
from bot.campaigns.campaign import Campaign, Status
from bot.campaigns.crew import Player
from bot.campaigns.definition import AnyGame
from bot.campaigns.posts import Notice, OutboxPost, Report, Withdrawn
from bot.campaigns.reviews import UnweighedCall
from bot.campaigns.saved_game import FinishedReport, SavedGame
from bot.campaigns.vote import StoredOrders
from bot.narration.messages import fit_one_message, parts_of
from bot.narration.narrator import Narrator
from rules.core.dice import Dice
from rules.core.events import Event

Move = Callable[["CampaignTransaction"], None]
"""A step that runs the rules. It must pickle, since a worker process makes it."""


@dataclass(frozen=True, slots=True)
class Draft:
    """A player's unfinished orders. It outlives its vote, so that its author can be told what became of it."""

    decision: int
    orders: StoredOrders


@dataclass(frozen=True)
class CampaignSnapshot:
    """A campaign as it was read. No action accepts one, and nothing stores it."""

    campaign: Campaign
    saved_game: SavedGame

    @property
    def game(self) -> AnyGame:
        """What this seat may know of the game. Nothing that it is shown or told may come from anywhere else."""
        return self.saved_game.game.view(self.campaign.seat)

    @property
    def narrator(self) -> Narrator[Any, Any]:
        narrator = self.saved_game.definition.narrator
        return narrator.after_the_end() if self.campaign.status is Status.FINISHED else narrator

    def unreported(self) -> list[Event]:
        """What this seat has seen since the last report."""
        return [event for event in self.saved_game.unreported() if event.is_seen_by(self.campaign.seat)]


@dataclass(frozen=True)
class CampaignTransaction(CampaignSnapshot):
    """A campaign that is being changed, with all that is to be committed along with it."""

    dice: Dice
    now: datetime
    entries: list[journal.Entry] = field(default_factory=list)
    """New in the journal."""
    posts: list[OutboxPost] = field(default_factory=list)
    drafts: dict[int, Draft | None] = field(default_factory=dict)
    """Saved, or discarded, by user."""
    moves: list[Move] = field(default_factory=list)
    revision: int = 0
    """How many commits the campaign has had."""
    unweighed: list[UnweighedCall] = field(default_factory=list)
    """Not stored: the odds service takes them up after the commit."""
    others: list["CampaignTransaction"] = field(default_factory=list)
    """The campaign's other seats, which are committed with this one and have the same saved game."""
    last_report: list[journal.Entry] = field(default_factory=list)
    """Not stored: the events of the latest Report among the posts."""

    @property
    def seats(self) -> list["CampaignTransaction"]:
        return [self, *self.others]

    def note_activity(self, player: Player) -> None:
        """Remember the player's name. A member who acts is no longer away."""
        crew = self.campaign.crew
        crew.names[player.id] = player.name
        if member := crew.find(player.id):
            crew.note_activity(member, self.now)

    def announce(self, template: str, /, **values: str) -> None:
        self.posts.append(Notice(template, values))

    def withdraw_panel(self, template: str, /, **values: str) -> None:
        """Shrink the lobby or the open vote to one line."""
        self.posts.append(Withdrawn(self.campaign.decision, template, values))

    def note(self, *entries: journal.Entry) -> None:
        self.entries.extend(entries)
        for seat in self.seats:
            seat.campaign.journal_length += len(entries)

    def record(self, events: Sequence[Event]) -> None:
        entries, reports = self.saved_game.record(events, self.campaign.journal_length)
        self.note(*entries)
        for seat in self.seats:
            for report in reports:
                seat._post_report(report)

    def _post_report(self, report: FinishedReport) -> None:
        """It joins the message before it, unless that ends a mission or has no room."""
        last = self.posts[-1] if self.posts else None
        if (
            isinstance(last, Report)
            and last.end not in self.saved_game.save.mission_ends
            and self._fit_one_message([*self.last_report, *report.events])
        ):
            self.posts[-1] = Report(last.start, report.end)
        else:
            self.posts.append(Report(report.start, report.end))
            self.last_report.clear()
        self.last_report.extend(report.events)

    def _fit_one_message(self, entries: list[journal.Entry]) -> bool:
        definition = self.saved_game.definition
        events = journal.events_of(entries, 0, definition.ruleset.events, self.campaign.seat)
        try:
            return fit_one_message(parts_of(definition.narrator, definition.content, events))
        except Exception:
            # A fault in wording must not stop the game. It recurs, and is logged, when the report is delivered.
            return False
