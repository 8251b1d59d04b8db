"""Whether it still matters where the strikers are."""

from collections.abc import Iterable

from rules.hornet.mission.defences import covered
from rules.hornet.model.areas import Area
from rules.hornet.model.mission import Mission
from rules.hornet.model.vocabulary import STEPS, Density, Store


def nothing_left_to_attack(mission: Mission) -> bool:
    """Whether no MiG is left and the Target is destroyed, or out of reach: in Step 4 only a missile can hit it."""
    if mission.air_only or mission.battle.present:
        return False
    if mission.target_destroyed:
        return True
    return mission.step == STEPS and not any(
        hornet.carries(Store.MAVERICK) or hornet.carries(Store.HARPOON) for hornet in mission.flying
    )


def under_sams(mission: Mission, areas: Iterable[Area]) -> bool:
    reached = [area for at, sams in mission.sams.items() for site in sams.sites for area in covered(mission, site, at)]
    return any(area in reached for area in areas)


def position_matters(mission: Mission) -> bool:
    """Whether a move can gain anything. It cannot once the job is done and nobody is under fire."""
    if not nothing_left_to_attack(mission):
        return True
    areas = [hornet.area for hornet in mission.strikers]
    if Area.TARGET in areas:
        return mission.aaa is not Density.NONE or any(sams.size for sams in mission.sams.values())
    return under_sams(mission, areas)
