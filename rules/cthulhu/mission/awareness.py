"""Situational Awareness: a point lets a pilot attack in the step that is not his own."""

from rules.core.decisions import Refusal
from rules.cthulhu.mission import phobias
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.mission import Flier, Mission
from rules.cthulhu.model.vocabulary import Occasion

AwarenessPoints = dict[str, int]
"""The points that each pilot has left, by his id."""

_FAST = Occasion.FAST
"""A shortcut for speed: Python 3.11 is slow to find a member of an Enum, and every step tests this for each pilot."""


def points_of(mission: Mission) -> AwarenessPoints:
    return {flier.pilot.id: flier.awareness for flier in mission.flight if flier.present}


def own_step(flier: Flier, occasion: Occasion) -> bool:
    """Whether this is the step in which he attacks for free: Fast for a Fast pilot, Slow for a Slow one."""
    return flier.fast == (occasion is _FAST)


def flight_leader(content: Content, mission: Mission) -> Flier | None:
    """The highest rank that took off in a fighting aircraft; of equals, the first in the flight."""
    pilots = [one for one in mission.flight if not (one.pilot.drone or content.aircraft[one.pilot.aircraft].support)]
    return max(pilots, key=lambda flier: flier.pilot.rank.level, default=None)


def payer(content: Content, mission: Mission, flier: Flier, points: AwarenessPoints) -> Flier | None:
    """Who pays for his attack out of turn: he himself, or else an E-2C, or else the Flight Leader."""
    if points[flier.pilot.id] and phobias.uses_awareness(flier.pilot):
        return flier
    if not phobias.shares_awareness(flier.pilot):
        return None
    givers = [one for one in mission.flying if points[one.pilot.id] and phobias.shares_awareness(one.pilot)]
    for giver in givers:
        if content.aircraft[giver.pilot.aircraft].support:
            return giver
    leader = flight_leader(content, mission) if givers else None
    return leader if any(giver is leader for giver in givers) else None


def step_refusal(
    content: Content, mission: Mission, flier: Flier, occasion: Occasion, points: AwarenessPoints
) -> Refusal | None:
    if own_step(flier, occasion) or payer(content, mission, flier, points):
        return None
    if not phobias.shares_awareness(flier.pilot):
        return phobias.forbids(flier.pilot, "denies him the Situational Awareness to attack out of turn")
    speed = "Fast" if flier.fast else "Slow"
    return Refusal(f"{flier.name} is {speed}, and no Situational Awareness is left for him.", "Attacks")


def reserve(content: Content, mission: Mission, flier: Flier, occasion: Occasion, points: AwarenessPoints) -> None:
    """Take the point that his attack would cost, if any, out of `points`. The mission is not changed."""
    if not own_step(flier, occasion) and (giver := payer(content, mission, flier, points)):
        points[giver.pilot.id] -= 1
