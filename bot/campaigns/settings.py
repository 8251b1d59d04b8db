"""The settings under which a crew plays, and the three modes that preset them."""

from dataclasses import dataclass, field, replace
from datetime import datetime, time, timedelta
from enum import StrEnum

from bot.campaigns.local_time import Hours, next_occurrence, zone
from bot.campaigns.refusals import Refused
from rules.core.standing import AutoplaySettings, Pace

MIN_DEADLINE = timedelta(minutes=1)
MAX_WAIT = timedelta(weeks=1)
MIN_DAILY_NOTICE = timedelta(hours=12)
"""A vote that opens closer than this to the daily hour closes on the next day."""


class Mode(StrEnum):
    GROUP = "group"
    LIVE = "live"
    SOLO = "solo"


class DeciderKind(StrEnum):
    VOTE = "vote"
    COMMANDER = "commander"
    PILOTS = "pilots"
    """The squadron's questions are votes, and each player gives the orders for their own jet."""


class Advising(StrEnum):
    """How much the staff gives away."""

    ODDS = "odds"
    """On the vote itself."""
    REASONS = "reasons"
    """The odds are under Details."""
    OFF = "off"


class Tally(StrEnum):
    OPEN = "open"
    HIDDEN = "hidden"
    """The vote shows who has voted, but not for what."""


@dataclass(frozen=True, slots=True)
class CampaignSettings:
    mode: Mode
    deadline: timedelta | None
    grace: timedelta
    pings: bool
    pace: Pace
    advice: Advising = Advising.REASONS
    decider: DeciderKind = DeciderKind.VOTE
    role: int | None = None
    """Only its holders may join."""
    standing: dict[str, str] = field(default_factory=dict)
    waits_for_time_zones: bool = False
    """The last call also waits for a member whose time of day has not come since the vote opened."""
    closing_hour: time | None = None
    """Votes close at this time of day. `deadline` is then a day."""
    quiet: Hours | None = None
    """Pings wait until these hours are over."""
    timezone: str = "UTC"
    tally: Tally = Tally.OPEN

    def __post_init__(self) -> None:
        if self.deadline is not None and not MIN_DEADLINE <= self.deadline <= MAX_WAIT:
            raise Refused("A deadline is from a minute to a week, or `none`.")
        if self.grace > MAX_WAIT:
            raise Refused("The grace period is at most a week.")

    @property
    def autoplay(self) -> AutoplaySettings:
        return AutoplaySettings(self.pace, self.standing)

    @property
    def last_call(self) -> timedelta:
        """The grace period, which is never longer than a whole vote."""
        return min(self.grace, self.deadline or self.grace)

    def deadline_from(self, opened: datetime) -> datetime | None:
        if self.closing_hour is not None:
            return next_occurrence(self.closing_hour, self.timezone, opened + MIN_DAILY_NOTICE)
        return opened + self.deadline if self.deadline else None

    def after_quiet_hours(self, moment: datetime) -> datetime:
        """The moment itself, unless it falls in them."""
        if self.quiet and moment.astimezone(zone(self.timezone)).time() in self.quiet:
            return next_occurrence(self.quiet.end, self.timezone, moment)
        return moment

    def in_mode(self, mode: Mode) -> "CampaignSettings":
        """The mode's presets, with the settings that no mode speaks of left as they are."""
        preset = PRESETS[mode]
        # A crew that has chosen its advice keeps it.
        advice = preset.advice if self.advice is PRESETS[self.mode].advice else self.advice
        kept = {name: getattr(self, name) for name in ("decider", "role", "standing", "quiet", "timezone", "tally")}
        return replace(preset, advice=advice, **kept)


PRESETS = {
    Mode.GROUP: CampaignSettings(
        Mode.GROUP, timedelta(hours=24), timedelta(minutes=30), pings=True, pace=Pace.BRISK, waits_for_time_zones=True
    ),
    Mode.LIVE: CampaignSettings(Mode.LIVE, timedelta(minutes=3), timedelta(seconds=10), pings=False, pace=Pace.BRISK),
    Mode.SOLO: CampaignSettings(Mode.SOLO, None, timedelta(), pings=False, pace=Pace.FULL, advice=Advising.ODDS),
}
