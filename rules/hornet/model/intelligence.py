"""§6.2, §8.1, §8.2: what the cards give away about the enemy, before it is rolled for."""

from rules.hornet.model.areas import Area
from rules.hornet.model.effects import FewerSams, Intelligence
from rules.hornet.model.mission import Mission
from rules.hornet.model.vocabulary import DENSITIES, Density


def sam_density(mission: Mission, area: Area) -> Density:
    """§6.2: the Target card's density, as the campaign and the cards in force shift it."""
    density = mission.target.target_sams if area is Area.TARGET else mission.target.approach_sams
    density = mission.setup.enemy.sams.get(density, density)
    for _, fewer in mission.in_force(FewerSams):
        density = DENSITIES[max(density.level - fewer.levels, min(density.level, Density.MINIMAL.level))]
    return density


def certainty(mission: Mission) -> int:
    """The top of the Certainty range."""
    changes = sum(effect.value for _, effect in mission.in_force(Intelligence))
    return min(max(mission.setup.briefing.certainty + changes, 0), 10)


def expected_forces(mission: Mission) -> list[list[str]]:
    """Each force that the Target card may send, as aircraft types after the campaign's swaps."""
    swaps = mission.setup.enemy.migs
    return [[swaps.get(kind, kind) for kind in force] for force in mission.target.enemies or ()]
