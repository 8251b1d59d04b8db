"""Tests for a strike's decisions that matter too little to be worth a vote."""

from collections.abc import Iterable

from rules.hornet.mission.defences import covers
from rules.hornet.model.areas import ADJACENT, PRE_APPROACHES, RANGE, Area
from rules.hornet.model.mission import Mission
from rules.hornet.model.vocabulary import STEPS, Density, Store


def _job_is_done(mission: Mission) -> bool:
    """Whether no MiG is left and the Target is destroyed, or out of reach: in Step 4 only a missile can hit it."""
    if mission.air_only or mission.battle.present:
        return False
    if mission.target_destroyed:
        return True
    return mission.step == STEPS and not any(
        hornet.carries(Store.MAVERICK) or hornet.carries(Store.HARPOON) for hornet in mission.flying
    )


def _under_sams(mission: Mission, areas: Iterable[Area]) -> bool:
    return any(
        covers(mission, site, at, area) for area in areas for at, sams in mission.sams.items() for site in sams.sites
    )


def position_matters(mission: Mission) -> bool:
    """Whether a move can gain anything. It cannot once the job is done and nobody is under fire."""
    if not _job_is_done(mission):
        return True
    areas = [hornet.area for hornet in mission.strikers]
    if Area.TARGET in areas:
        return mission.aaa is not Density.NONE or any(sams.size for sams in mission.sams.values())
    return _under_sams(mission, areas)


def egress(mission: Mission) -> str | None:
    """The id of the standing order that brings the flight out, once that is all there is left to do."""
    if _job_is_done(mission):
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
    return not _under_sams(mission, lane)
