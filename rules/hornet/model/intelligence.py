"""§8.2: what an air-only mission's Target card gives away about the enemy, before it is rolled for."""

from dataclasses import dataclass

from rules.hornet.model.cards import AircraftType
from rules.hornet.model.content import BaseContent
from rules.hornet.model.mission import Mission


@dataclass(slots=True)
class Expected:
    """One type of aircraft that may come."""

    type_id: str
    type: AircraftType
    fewest: int
    most: int
    points: int
    """For each one damaged or destroyed, on an air-only mission."""


def expected_types(content: BaseContent, mission: Mission) -> list[Expected]:
    """The types of aircraft that the Target card may send, after the campaign's swaps."""
    target, swaps = mission.target, mission.setup.enemy.migs
    forces = [[swaps.get(kind, kind) for kind in force] for force in target.enemies or ()]
    expected = []
    for kind in dict.fromkeys(kind for force in forces for kind in force):
        counts = [force.count(kind) for force in forces]
        points = target.values.get(kind, target.points)
        expected.append(Expected(kind, content.aircraft[kind], min(counts), max(counts), points))
    return expected
