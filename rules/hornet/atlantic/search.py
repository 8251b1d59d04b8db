"""Finding the enemy. The chances are house rules; WEATHER 2 lowers them."""

from rules.hornet.atlantic.terms import Side
from rules.hornet.atlantic.theatre import Theatre
from rules.hornet.atlantic.war import Force
from rules.hornet.atlantic.watch import Watch


def spotting_chance(theatre: Theatre, force: Force, distance: int) -> float:
    tables = theatre.card.search
    if distance >= len(tables.chances):
        return 0
    chance: float = tables.chances[distance] + tables.active * force.active_ew
    if theatre.submerged(force):
        chance *= tables.submarine / 100
    if distance * theatre.card.movement.spaces_per_area > tables.close_spaces:
        chance *= (3 - tables.thirds_lost.get(theatre.war.weather, 0)) / 3
    return chance


def search(watch: Watch) -> None:
    war = watch.war
    for side in Side:
        patrols = [] if war.stormy else [field.area for field in watch.fields(side) if any(field.aircraft.values())]
        lookouts = [force.area for force in war.afloat(side)]
        for force in war.afloat(side.enemy):
            force.tracked = max(0, force.tracked - 1)
            distances = [0] if force.area in lookouts else [watch.distance[force.area][area] for area in patrols]
            if distances and watch.chance("search", spotting_chance(watch, force, min(distances))):
                give_away(watch, force)


def give_away(theatre: Theatre, force: Force) -> None:
    force.tracked = theatre.card.search.track
