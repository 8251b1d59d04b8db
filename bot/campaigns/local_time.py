"""Times of day and time zones, as players type and read them."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from bot.campaigns.durations import NO_TIME
from bot.campaigns.refusals import MAX_QUOTE_LENGTH, Refused
from rules.core.content import squash

CLOCK = re.compile(r"(?P<hour>\d{1,2})(?:[:.](?P<minute>\d\d))?\s*(?:(?P<half>[ap])\.?m\.?)?")
OFFSET = re.compile(r"(?:utc|gmt)?\s*(?P<sign>[-+−])\s*(?P<hours>\d{1,2})(?::?(?P<minutes>[0-5]\d))?", re.IGNORECASE)
MAX_OFFSET_HOURS = 14
NAMED_HOURS = {"noon": time(12), "midnight": time(0)}


@dataclass(frozen=True, slots=True)
class Hours:
    """A part of every day, which may run past midnight."""

    start: time
    end: time

    def __contains__(self, moment: time) -> bool:
        if self.start < self.end:
            return self.start <= moment < self.end
        return moment >= self.start or moment < self.end

    def __str__(self) -> str:
        return f"{self.start:%H:%M} to {self.end:%H:%M}"


def read_time_of_day(text: str) -> time | None:
    """Reads "20:00", "8pm" and the like. None for anything else."""
    typed = text.strip().casefold()
    found = CLOCK.fullmatch(typed)
    if found is None:
        return NAMED_HOURS.get(typed)
    hour, minute = int(found["hour"]), int(found["minute"] or 0)
    if found["half"]:
        if not 1 <= hour <= 12:
            return None
        hour = hour % 12 + (12 if found["half"] == "p" else 0)
    return time(hour % 24, minute) if (hour, minute) <= (24, 0) and minute < 60 else None


def read_hours(text: str) -> Hours | None:
    """Reads "22-7", "10pm to 7:30am" and the like. None for "none"."""
    typed = text.strip().casefold()
    if typed in NO_TIME:
        return None
    ends = [read_time_of_day(part) for part in re.split(r"[-–—]|to|until", typed)]
    match ends:
        case [time() as start, time() as end] if start != end:
            return Hours(start, end)
    raise Refused("Write quiet hours as two different times of day, such as `22-7` or `10pm to 7:30am`, or `none`.")


@cache
def zone_names() -> list[str]:
    """Without the Etc zones, whose signs are the reverse of what people expect."""
    return sorted(name for name in available_timezones() if name[0].isupper() and not name.startswith("Etc/"))


def read_zone(text: str) -> str:
    """Reads "Europe/Berlin", "new york" or "UTC+5:30", and gives the name that is stored."""
    offset = OFFSET.fullmatch(text.strip())
    if offset and int(offset["hours"]) <= MAX_OFFSET_HOURS:
        sign = "+" if offset["sign"] == "+" else "-"
        return f"UTC{sign}{int(offset['hours']):02}:{offset['minutes'] or '00'}"
    wanted = squash(text)
    by_name = [name for name in zone_names() if squash(name) == wanted]
    by_city = [name for name in zone_names() if squash(name.rpartition("/")[2]) == wanted]
    if found := by_name or by_city:
        return found[0]
    raise Refused(
        "I know no time zone called “{typed}”. Pick a city from the list, such as `Europe/Berlin`, "
        "or give an offset, such as `UTC+2`.",
        typed=text.strip()[:MAX_QUOTE_LENGTH],
    )


def zone(name: str) -> tzinfo:
    """From a name that `read_zone` gave."""
    offset = OFFSET.fullmatch(name)
    if offset is None:
        return ZoneInfo(name)
    ahead = timedelta(hours=int(offset["hours"]), minutes=int(offset["minutes"] or 0))
    return timezone(ahead if offset["sign"] == "+" else -ahead)


def next_occurrence(hour: time, zone_name: str, since: datetime) -> datetime:
    """The first moment from `since` on at which the zone's clocks show the hour."""
    local = zone(zone_name)
    today = since.astimezone(local).date()
    moments = (datetime.combine(today + timedelta(days=days), hour, local).astimezone(UTC) for days in range(3))
    return next(moment for moment in moments if moment >= since)
