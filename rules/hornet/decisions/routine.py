"""Tests for a strike's decisions that matter too little to be worth a vote."""

from rules.hornet.mission.position import nothing_left_to_attack, position_matters, under_sams
from rules.hornet.model.areas import ADJACENT, PRE_APPROACHES, RANGE, Area
from rules.hornet.model.mission import Mission


def egress(mission: Mission) -> str | None:
    """The id of the standing order that brings the flight out, once that is all there is left to do."""
    if nothing_left_to_attack(mission):
        return "egress" if position_matters(mission) else None
    # With MiGs about, the choice is whether to join the fight, and nobody can from over the Target.
    areas = {hornet.area for hornet in mission.strikers}
    return "egress" if mission.target_destroyed and areas == {Area.TARGET} else None


def lane_is_clear(mission: Mission) -> bool:
    """Whether no SAM can reach the strikers where they are, or on their straight way to the Target."""
    lane = [Area.TARGET]
    for hornet in mission.strikers:
        lane.append(hornet.area)
        if hornet.area in PRE_APPROACHES:
            lane += [area for area in ADJACENT[hornet.area] if area in RANGE and area not in PRE_APPROACHES]
    return not under_sams(mission, lane)
