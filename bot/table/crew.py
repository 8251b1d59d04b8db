"""Who plays, who is away, and who commands."""

from dataclasses import dataclass, field
from datetime import timedelta

MOST_MEMBERS = 250


def mention(user: int) -> str:
    return f"<@{user}>"


@dataclass(frozen=True, slots=True)
class Player:
    """Whoever is clicking or typing, of the crew or not."""

    id: int
    roles: frozenset[int] = frozenset()
    manages_channel: bool = False


@dataclass(slots=True)
class Member:
    user: int
    away: bool = False
    silent: timedelta = timedelta()
    """How long votes have stood open without this member's ballot, since their last one."""
    pings: bool = True
    aviator: str | None = None
    """The id of the aviator whom they adopted."""
    seen: int = 0
    """The journal's length at their last ballot."""
    stranger: bool = False
    """Named by an imported file, and not heard from since."""

    @property
    def may_be_pinged(self) -> bool:
        return self.pings and not (self.away or self.stranger)

    def report_in(self) -> None:
        self.away = self.stranger = False
        self.silent = timedelta()


@dataclass(slots=True)
class Crew:
    commander: int | None
    members: list[Member] = field(default_factory=list)
    """The longest-serving first."""

    def find(self, user: int | None) -> Member | None:
        return next((member for member in self.members if member.user == user), None)

    @property
    def active(self) -> list[Member]:
        return [member for member in self.members if not member.away]

    def due_to_command(self) -> int | None:
        """The commander while active, or else the longest-serving member who is. With all away, command stays put."""
        commander = self.find(self.commander)
        in_line = [commander, *self.members] if commander else self.members
        successor = min(in_line, key=lambda member: member.away, default=None)
        return successor.user if successor else None
