"""What a channel's record holds when its game has two sides."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any, Self

from bot.campaigns.timing import Timing
from rules.core.ruleset import Ruleset


@dataclass(frozen=True, slots=True)
class Invitation:
    channel: int
    by: str
    """The display name of whoever sent it."""
    lapses: datetime


@dataclass(slots=True)
class Side:
    name: str
    """As in mid-sentence, like `enemy_name`."""
    enemy: str
    """The other seat."""
    enemy_name: str
    invitation: Invitation | None = None
    opponent: int | None = None
    """The other side's channel, while it has one."""
    opponents: list[int] = field(default_factory=list)
    """The users on the other side: its crew, and the guests in its vote."""
    against_computer: bool = True
    has_command: bool = True
    """False while the computer plays this side, because its crew fell silent."""
    patience: timedelta = timedelta()
    """How long one side's vote may hold up the other. The invitation fixed it."""
    wait: Timing | None = None
    """While the other side's vote holds this one up. It is overdue once `patience` has run out."""
    last_seen: dict[str, Any] | None = None
    """Between this side's votes, the game's snapshot at the last of them. The enemy's stops must not show."""
    seen_to: int = 0
    """The journal's length at that time."""
    untold: list[tuple[int, dict[str, Any]]] = field(default_factory=list)
    """The events that it may know of and has had no report of, each with its place in the journal."""
    reports: list[tuple[int, int]] = field(default_factory=list)
    """Each report's stretch of the journal. Buttons give its number here, since a position counts hidden events."""
    export_agreed_at: int | None = None
    """This side's decision number when the other commander last agreed to an export."""
    was_exported: bool = False
    """While the computer had the other side. Whoever is invited to take that over is told."""

    @classmethod
    def of(cls, ruleset: Ruleset[Any, Any], seat: str) -> Self:
        [enemy] = [other for other in ruleset.sides if other != seat]
        return cls(ruleset.sides[seat], enemy, ruleset.sides[enemy])

    @property
    def may_hand_over(self) -> bool:
        """Whether it has waited long enough to give the other side to the computer."""
        return self.wait is not None and self.wait.overdue

    @property
    def next_moment(self) -> datetime | None:
        """When time alone will next change something."""
        patience_ends = self.wait.deadline if self.wait and not self.wait.overdue else None
        lapses = self.invitation.lapses if self.invitation else None
        return min(filter(None, (patience_ends, lapses)), default=None)
