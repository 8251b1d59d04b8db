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
from bot.campaigns.refusals import Refused, Stale
from bot.campaigns.reviews import UnweighedCall
from bot.campaigns.saved_game import NOT_LAUNCHED, FinishedReport, SavedGame
from bot.campaigns.side import Side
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
        side, saved_game = self.campaign.side, self.saved_game
        if side and not (side.last_seen or self.campaign.decision):
            # It may have left in the lobby, and the other side have launched since.
            raise Stale(NOT_LAUNCHED)
        game = saved_game.definition.load(side.last_seen) if side and side.last_seen else saved_game.game
        return game.view(self.campaign.seat)

    @property
    def side(self) -> Side:
        if self.campaign.side is None:
            raise Refused("This campaign has only one side, so it takes no opponent.")
        return self.campaign.side

    @property
    def is_live(self) -> bool:
        return self.campaign.status is not Status.FINISHED

    @property
    def mission_ends(self) -> list[int]:
        """Those that this seat has been told of."""
        return [end for end in self.saved_game.save.mission_ends if end <= self.campaign.known_length]

    @property
    def narrator(self) -> Narrator[Any, Any]:
        narrator = self.saved_game.definition.narrator
        return narrator.after_the_end() if self.campaign.status is Status.FINISHED else narrator

    def typed_names(self) -> dict[str, int]:
        """The call signs and squadron names that people typed, and who typed each.

        Release 1.0.0 did not note who. Its names are put down to the aviator's player, or to the commander.
        """
        campaign, typed = self.campaign, {}
        if campaign.squadron and campaign.crew.commander:
            typed[campaign.squadron] = campaign.crew.commander
        if self.saved_game.saves and campaign.crew.flying:
            call_signs = dict(record.who for record in self.game.ruleset.service_records(self.game.state))
            adopted = {call_signs[own]: user for user, own in campaign.crew.flying.items() if own in call_signs}
            cards = self.saved_game.serialized.body
            typed |= {name: user for name, user in adopted.items() if f'"{name}"' not in cards}
        return typed | campaign.named

    def unreported(self) -> list[Event]:
        """What this seat has seen since the last report."""
        if side := self.campaign.side:
            return [self.saved_game.definition.ruleset.events.load(entry) for _, entry in side.untold]
        return self.saved_game.unreported()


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
    """The other side's seat, if a channel plays it. It is committed with this one and has the same saved game."""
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
        """A side's reports wait for its next vote."""
        start = self.campaign.journal_length
        entries, reports = self.saved_game.record(events, start)
        self.note(*entries)
        if not self.campaign.has_sides:
            for report in reports:
                self.post_report(report)
            return
        for seat in self.seats:
            if seat.is_live and seat.side.has_command:
                placed = zip(events, enumerate(entries, start), strict=True)
                seat.side.untold += [each for event, each in placed if event.is_seen_by(seat.campaign.seat)]

    def post_report(self, report: FinishedReport) -> None:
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
