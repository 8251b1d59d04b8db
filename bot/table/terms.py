"""The settings under which a crew plays, and the three modes that preset them."""

from dataclasses import dataclass, field, replace
from datetime import timedelta
from enum import StrEnum

from bot.table.refusals import Refused
from rules.core.standing import Conduct, Pace

SHORTEST_DEADLINE = timedelta(minutes=1)
LONGEST_WAIT = timedelta(weeks=1)


class Mode(StrEnum):
    GROUP = "group"
    LIVE = "live"
    SOLO = "solo"


class Decider(StrEnum):
    VOTE = "vote"
    COMMANDER = "commander"


class Advising(StrEnum):
    """How much the staff gives away."""

    ODDS = "odds"
    """On the vote itself."""
    REASONS = "reasons"
    """The odds are under Details."""
    OFF = "off"


@dataclass(frozen=True, slots=True)
class Terms:
    mode: Mode
    deadline: timedelta | None
    grace: timedelta
    pings: bool
    pace: Pace
    advice: Advising = Advising.REASONS
    decider: Decider = Decider.VOTE
    role: int | None = None
    """Only its holders may join."""
    standing: dict[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.deadline is not None and not SHORTEST_DEADLINE <= self.deadline <= LONGEST_WAIT:
            raise Refused("A deadline is from a minute to a week, or `none`.")
        if self.grace > LONGEST_WAIT:
            raise Refused("The grace period is at most a week.")

    @property
    def conduct(self) -> Conduct:
        return Conduct(self.pace, self.standing)

    def in_mode(self, mode: Mode) -> "Terms":
        """The mode's presets, with the settings that no mode speaks of left as they are."""
        # A crew that has chosen its advice keeps it.
        advice = PRESETS[mode].advice if self.advice is PRESETS[self.mode].advice else self.advice
        return replace(PRESETS[mode], advice=advice, decider=self.decider, role=self.role, standing=self.standing)


PRESETS = {
    Mode.GROUP: Terms(Mode.GROUP, timedelta(hours=24), timedelta(minutes=30), pings=True, pace=Pace.BRISK),
    Mode.LIVE: Terms(Mode.LIVE, timedelta(minutes=3), timedelta(seconds=10), pings=False, pace=Pace.BRISK),
    Mode.SOLO: Terms(Mode.SOLO, None, timedelta(), pings=False, pace=Pace.FULL, advice=Advising.ODDS),
}
