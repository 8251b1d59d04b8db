"""Who plays, who is away, and who commands."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import StrEnum

from bot.campaigns.habits import with_visit

MAX_MEMBERS = 250
MAX_NAME_LENGTH = 32
"""Of a player's display name, as on Discord."""
UNNAMED = "a player"
FORGOTTEN = 2**63 - 1
"""Stands for someone who has been erased, where a record must name a user. No Discord id is this large."""
FORGOTTEN_NAME = "a former player"


class Nerve(StrEnum):
    """Which order a pilot's jet follows when they give none."""

    CAUTIOUS = "cautious"
    STEADY = "steady"
    BOLD = "bold"


class AwardKind(StrEnum):
    """What one member may name another at the finale. The values are stored."""

    WINGMAN = "Best Wingman"
    COOL_HEAD = "Coolest Head"
    BOLD_CALL = "Boldest Voice"
    READY_ROOM = "Heart of the Ready Room"


@dataclass(frozen=True, slots=True)
class CrewAward:
    to: int
    kind: AwardKind


@dataclass(frozen=True, slots=True)
class Player:
    """Whoever is clicking or typing, of the crew or not."""

    id: int
    roles: frozenset[int] = frozenset()
    manages_channel: bool = False
    name: str = UNNAMED
    """Their display name, as plain text."""


@dataclass(slots=True)
class Member:
    """Someone who has pressed Join. Anyone else who votes is a guest."""

    user: int
    away: bool = False
    silent: timedelta = timedelta()
    """How long votes have stood open without this member's ballot, since they were last active.

    Extra time that the crew asked for is taken off, so it may be below zero.
    """
    pings: bool = True
    aviator: str | None = None
    """The id of the aviator who is theirs."""
    seen: int = 0
    """The journal's length at their last ballot."""
    stranger: bool = False
    """Named by an imported file, and not heard from since."""
    joined_unseen: bool = False
    """Joined while the commander was away, who has not been back since. Command is not lent to such a member."""
    visits: list[datetime] = field(default_factory=list)
    """When they were last active, once for each of their last few visits."""
    call_sign: str = ""
    """What they call their aviator, if they have renamed him."""
    former_call_sign: str = ""
    """What he goes back to if they take another."""
    captive: str | None = None
    """Their own aviator, while he can still be rescued and they fly another."""
    nerve: Nerve = Nerve.STEADY
    evasion: str = ""
    """Their own standing order on evading: "always", "never", or empty for the squadron's."""
    ambition: str = ""
    radio_call: str = ""
    """For the next report to quote."""
    handed_over: int = 0
    """The number of the mission for which they have left their jet to the staff."""

    @property
    def may_be_pinged(self) -> bool:
        return self.pings and not (self.away or self.stranger)


@dataclass(slots=True)
class Crew:
    commander: int | None
    """Who holds command, even while it is lent."""
    members: list[Member] = field(default_factory=list)
    """The longest-serving first."""
    names: dict[int, str] = field(default_factory=dict)
    """The display names last seen, of the members and of the open vote's guests."""
    awards: dict[int, CrewAward] = field(default_factory=dict)
    """By who gave each."""

    def find(self, user: int | None) -> Member | None:
        return next((member for member in self.members if member.user == user), None)

    def name(self, user: int) -> str:
        return self.names.get(user, FORGOTTEN_NAME if user == FORGOTTEN else UNNAMED)

    def flying_as(self, aviator: str | None) -> list[Member]:
        return [member for member in self.members if aviator and member.aviator == aviator]

    @property
    def flying(self) -> dict[int, str]:
        """The aviator of each member who has one."""
        return {member.user: member.aviator for member in self.members if member.aviator}

    @property
    def active(self) -> list[Member]:
        return [member for member in self.members if not member.away]

    @property
    def commander_is_away(self) -> bool:
        commander = self.find(self.commander)
        return commander is not None and commander.away

    @property
    def deputy(self) -> int | None:
        """Who has the loan of command while its holder is away: the longest-serving member who was there before."""
        if not self.commander_is_away:
            return None
        return next((member.user for member in self.active if not (member.joined_unseen or member.stranger)), None)

    @property
    def in_command(self) -> int | None:
        return self.deputy or self.commander

    def add(self, user: int) -> Member:
        member = Member(user, joined_unseen=self.commander_is_away)
        self.members.append(member)
        self.commander = self.commander or user
        return member

    def remove(self, member: Member) -> None:
        """A commander who goes leaves command to the longest-serving member, one who is not away if possible."""
        self.members.remove(member)
        if member.user == self.commander:
            successor = min(self.members, key=lambda other: (other.joined_unseen, other.away), default=None)
            self.commander = successor.user if successor else None
            if successor and not successor.away:
                self._accept_newcomers()

    def note_activity(self, member: Member, now: datetime) -> None:
        """A member who acts is not away. A commander's return also takes command back."""
        member.away = member.stranger = False
        member.silent = min(member.silent, timedelta())
        member.visits = with_visit(member.visits, now)
        if member.user == self.commander:
            self._accept_newcomers()

    def _accept_newcomers(self) -> None:
        for member in self.members:
            member.joined_unseen = False

    def forget_guests(self) -> None:
        self.names = {member.user: self.names[member.user] for member in self.members if member.user in self.names}
