"""How long data is kept."""

from dataclasses import dataclass
from datetime import timedelta

DAYS_AFTER_REMOVAL = 30


@dataclass(frozen=True, slots=True)
class Retention:
    finished: timedelta | None = None
    """For a finished campaign, with all that it adds to the records. None keeps it for good."""
    removed: timedelta = timedelta(days=DAYS_AFTER_REMOVAL)
    """For all of a server that has removed the bot."""

    @classmethod
    def of_days(cls, finished: int | None, removed: int) -> "Retention":
        return cls(timedelta(days=finished) if finished else None, timedelta(days=removed))
