"""The clock of one vote."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta


@dataclass(slots=True)
class Timing:
    counted_to: datetime
    """The members' silence has been added up to here."""
    deadline: datetime | None = None
    reminder: datetime | None = None
    """When the next ping is due."""
    overdue: bool = False
    """The deadline passed with no ballot cast."""
    grace_ends: datetime | None = None
    drafting: dict[int, datetime] = field(default_factory=dict)
    """Until when each member counts as editing a draft."""
    opened: datetime | None = None
    """None for a vote that release 1.0.0 opened."""
    expected: dict[int, datetime] = field(default_factory=dict)
    """During the last call: until when it waits for each member who plays at another time of day."""

    def postpone(self, by: timedelta) -> None:
        self.deadline = self.deadline and self.deadline + by
        self.reminder = self.reminder and self.reminder + by
        self.grace_ends = self.grace_ends and self.grace_ends + by
        self.drafting = {user: until + by for user, until in self.drafting.items()}
        self.expected = {user: until + by for user, until in self.expected.items()}

    @property
    def closes(self) -> datetime | None:
        """When the vote will close if nothing changes, provided that it has a ballot."""
        grace = self.grace_ends and max([self.grace_ends, *self.drafting.values(), *self.expected.values()])
        deadline = None if self.overdue else self.deadline
        return min(filter(None, (grace, deadline)), default=None)
