"""How the staff argues for a site: its own mission, and the motives that the map adds."""

from collections.abc import Iterable
from typing import NamedTuple

from rules.core.decisions import Advice, Aim
from rules.hornet.maps.orders import StrikeSite
from rules.hornet.staff.dilemmas import Course, Forecast, Scale
from rules.hornet.staff.prospects import Prospects

SCALE = Scale(Forecast(job=0.08, loss=0.06, points=0.15, wear=0.8), max_cost=1.2, unit="")
"""In Campaign Points."""
REWARD = 0.2
"""Campaign Points that a destroyed site's reward is thought to add to each later mission."""


class Motive(NamedTuple):
    """One reason to strike a site."""

    points: float
    title: str
    why: str


NO_MOTIVE = Motive(0, "Take the easy points", "Nothing urgent here, only the mission's own points.")


def course_to(key: str, name: str, promise: Prospects, motives: Iterable[Motive]) -> Course:
    """Flying to a site, named after its strongest motive and worth all of them."""
    ranked = sorted([NO_MOTIVE, *motives], reverse=True)
    worth = promise.points + sum(motive.points for motive in ranked)
    advice = Advice(f"strike.{key}", f"{ranked[0].title}: {name}", ranked[0].why, [StrikeSite(key)], aim=Aim.POINTS)
    return Course(advice, promise.forecast._replace(points=worth), worth)


def scale_for(later: int) -> Scale:
    """Nobody needs sparing when there is no later mission."""
    return SCALE if later else SCALE.without(Aim.REST)
