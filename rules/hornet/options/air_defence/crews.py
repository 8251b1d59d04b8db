"""AD.1, AD.14: crew quality."""

from collections.abc import Iterator

from rules.core.rolls import Modifier
from rules.core.scores import grade
from rules.hornet.model.aircraft import Aviator
from rules.hornet.options.air_defence.tables import CREWS, Crew, CrewTables


def crew_of(tables: CrewTables, aviator: Aviator) -> Crew:
    """An aviator's crew quality. It falls when he is Shaken, and rises with his skill markers."""
    return CREWS[grade(tables.ladder, aviator.air + aviator.ground + aviator.cool)]


def enemy_crew(tables: CrewTables, quality: str) -> Crew:
    return tables.enemy.get(quality, Crew.REGULAR)


def outclassing(tables: CrewTables, shooter: Crew, victim: Crew) -> Iterator[Modifier]:
    """The shooter's bonus for each level by which his crew quality is better than the victim's."""
    if (levels := CREWS.index(shooter) - CREWS.index(victim)) > 0:
        yield Modifier("better crew", levels * tables.per_level)
