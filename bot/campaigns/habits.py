"""The time of day at which a member plays, learned from their visits, so that nobody has to state a time zone."""

from collections.abc import Sequence
from datetime import datetime, timedelta

DAY = timedelta(days=1)
VISITS_KEPT = 6
LEEWAY = timedelta(hours=3)
"""Actions this close together are one visit, and a member may come this much before or after their usual time."""


def with_visit(visits: Sequence[datetime], now: datetime) -> list[datetime]:
    """The last few visits, with the present one added or brought up to date."""
    earlier = [visit for visit in visits if now - visit > LEEWAY]
    return [*earlier, now][-VISITS_KEPT:]


def expected_by(visits: Sequence[datetime], opened: datetime, agreed: datetime) -> datetime | None:
    """By when a member should have seen a vote. None if their time of day came between its opening and `agreed`.

    Their times of day are that of their last visit, and any that two visits bear out. One odd hour counts for nothing.
    """
    if not visits:
        return None
    earliest = opened - LEEWAY
    returns = [earliest + (visit - earliest) % DAY for visit in visits]
    second_soonest = sorted(returns)[1:2]
    usual = min([returns[-1], *second_soonest])
    return usual + LEEWAY if usual > agreed + LEEWAY else None
