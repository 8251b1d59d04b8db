"""Movement, which is a house rule, under TF ENDURANCE 1 and 4 and WEATHER 3 and 4."""

from rules.atlantic.cargo import embark, unload
from rules.atlantic.passage import HOURS_A_TURN, speed
from rules.atlantic.ports import dock
from rules.atlantic.referee import WarReferee
from rules.atlantic.theatre import Theatre
from rules.atlantic.vocabulary import ISLANDS, Duty, Task
from rules.atlantic.war import Force


def steam(referee: WarReferee) -> None:
    for force in referee.war.afloat():
        if advance(referee, force, force.goal):
            _drop_off(referee, force)
        if force.task is Task.RETURN and force.area == force.goal:
            dock(referee, force)


def advance(theatre: Theatre, force: Force, goal: str) -> bool:
    """A force's turn at sea. True if it enters another area."""
    tables, knots = theatre.card.movement, speed(theatre, force)
    force.endurance = max(0, force.endurance - 1)
    if force.halted or force.area == goal:
        force.halted, force.miles = False, 0
        return False
    force.miles += HOURS_A_TURN * (min(knots, tables.storm_speed) if theatre.war.stormy else knots)
    if force.miles < tables.miles_per_area:
        return False
    force.miles -= tables.miles_per_area
    force.area = theatre.chart.toward(force.area, goal)
    force.halted = theatre.iced(force.area) and not theatre.submerged(force)
    return True


def _drop_off(referee: WarReferee, force: Force) -> None:
    """A convoy that passes a friendly island leaves it a share of its cargo."""
    if force.task is Task.TRANSPORT and referee.group(force).duty is Duty.CONVOY:
        for key in ISLANDS:
            if referee.area_of(key) == force.area and referee.war.bases[key].holder is force.side:
                unload(referee, force, key, referee.card.supplies.dropped_off)


def work_cargo(referee: WarReferee) -> None:
    """After the turn's fighting at sea, forces that have arrived load or unload."""
    for force in referee.war.afloat():
        if force.landing and force.area == referee.area_of(force.landing):
            if force.task is Task.TRANSPORT:
                unload(referee, force, force.landing)
            elif force.task is Task.EVACUATION:
                embark(referee, force, force.landing)
