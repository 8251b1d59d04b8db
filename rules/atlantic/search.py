"""Finding the enemy. The chances are house rules; WEATHER 2 lowers them."""

from rules.atlantic.referee import WarReferee
from rules.atlantic.theatre import Theatre
from rules.atlantic.vocabulary import Side
from rules.atlantic.war import Force


def spotting_chance(theatre: Theatre, force: Force, distance: int) -> float:
    return chance_at(theatre, distance, force.active_ew, theatre.submerged(force))


def chance_at(theatre: Theatre, distance: int, active_ew: bool = False, submerged: bool = False) -> float:
    tables = theatre.card.search
    if distance >= len(tables.chances):
        return 0
    chance: float = tables.chances[distance] + tables.active * active_ew
    if submerged:
        chance *= tables.submarine / 100
    if distance * theatre.card.movement.spaces_per_area > tables.close_spaces:
        chance *= (3 - tables.thirds_lost.get(theatre.war.weather, 0)) / 3
    return chance


def search(referee: WarReferee) -> None:
    war = referee.war
    for side in Side:
        patrols = [] if war.stormy else [field.area for field in referee.fields(side) if any(field.aircraft.values())]
        lookouts = [force.area for force in war.afloat(side)]
        for force in war.afloat(side.enemy):
            force.tracked = max(0, force.tracked - 1)
            distances = [0] if force.area in lookouts else [referee.distance[force.area][area] for area in patrols]
            if distances and referee.chance("search", spotting_chance(referee, force, min(distances))):
                reveal(referee, force)


def reveal(theatre: Theatre, force: Force) -> None:
    """The enemy finds this force, and tracks it for some turns."""
    force.tracked = theatre.card.search.track
