"""Everything that happens in a game is a typed event."""

from dataclasses import dataclass
from typing import NamedTuple


class Who(NamedTuple):
    """An aviator or aircraft: a lasting id, and the name that it went by at the time."""

    id: str
    name: str


@dataclass(slots=True)
class Event:
    """Events are stored under their class and field names, so those are part of the format.

    An event that settles a die has a field `roll`. Text in events is plain, never markup.
    """

    @property
    def setback(self) -> bool:
        """Whether it is damage, a loss or a surprise, any of which stops Skip ahead."""
        return False

    @property
    def audience(self) -> tuple[str, ...] | None:
        """The seats that may know of it, or None for everyone."""
        return None

    def is_seen_by(self, seat: str) -> bool:
        return self.audience is None or seat in self.audience

    @property
    def ends_mission(self) -> bool:
        """Whether this is the last event of a mission. A narrator must end a report here."""
        return False


@dataclass(slots=True)
class StandingOrderUsed(Event):
    order: str
    """The id of the standing order."""
    summary: str


@dataclass(slots=True)
class StaffDecided(Event):
    """The staff saw only one sensible thing to do, and did it without a vote."""

    title: str
    why: str
