"""Situational Awareness: a point lets a pilot attack in the step that is not his own."""

from rules.core.decisions import Refusal
from rules.cthulhu import phobias
from rules.cthulhu.content import Content
from rules.cthulhu.mission import Flier, Mission
from rules.cthulhu.terms import Occasion

Points = dict[str, int]
"""What each pilot has left."""


def points_of(mission: Mission) -> Points:
    return {flier.pilot.id: flier.awareness for flier in mission.flying}


def own_step(flier: Flier, occasion: Occasion) -> bool:
    return flier.fast == (occasion is Occasion.FAST)


def flight_leader(content: Content, mission: Mission) -> Flier | None:
    """The highest rank that took off in a fighting aircraft; of equals, the first in the flight."""
    pilots = [one for one in mission.flight if not (one.pilot.drone or content.aircraft[one.pilot.aircraft].support)]
    return max(pilots, key=lambda flier: flier.pilot.rank.level, default=None)


def payer(content: Content, mission: Mission, flier: Flier, points: Points) -> Flier | None:
    """Whose point he would spend: his own, or else an E-2C's, or else the Flight Leader's."""
    if points[flier.pilot.id] and phobias.uses_awareness(flier.pilot):
        return flier
    if not phobias.shares_awareness(flier.pilot):
        return None
    rich = [one for one in mission.flying if points[one.pilot.id] and phobias.shares_awareness(one.pilot)]
    givers = [one for one in rich if content.aircraft[one.pilot.aircraft].support]
    if rich and not givers:
        leader = flight_leader(content, mission)
        givers = [one for one in rich if one is leader]
    return givers[0] if givers else None


def step_refusal(
    content: Content, mission: Mission, flier: Flier, occasion: Occasion, points: Points
) -> Refusal | None:
    if own_step(flier, occasion) or payer(content, mission, flier, points):
        return None
    if not phobias.shares_awareness(flier.pilot):
        return phobias.forbids(flier.pilot, "denies him the Situational Awareness to attack out of turn")
    speed = "Fast" if flier.fast else "Slow"
    return Refusal(f"{flier.name} is {speed}, and no Situational Awareness is left for him.", "Attacks")


def reserve(content: Content, mission: Mission, flier: Flier, occasion: Occasion, points: Points) -> None:
    """Take the point that his attack would cost, if any, out of a tally."""
    if not own_step(flier, occasion) and (giver := payer(content, mission, flier, points)):
        points[giver.pilot.id] -= 1
