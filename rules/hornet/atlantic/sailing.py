"""Movement, which is a house rule, under TF ENDURANCE 1 and 4 and WEATHER 3 and 4."""

from rules.hornet.atlantic.cargo import embark, unload
from rules.hornet.atlantic.ports import dock
from rules.hornet.atlantic.terms import ISLANDS, Duty, Task
from rules.hornet.atlantic.theatre import TURNS_A_DAY, Theatre
from rules.hornet.atlantic.war import Force
from rules.hornet.atlantic.watch import Watch

HOURS_A_TURN = 24 // TURNS_A_DAY


def speed(theatre: Theatre, force: Force) -> int:
    """That of its slowest ship. No damage makes a ship slower than one out of fuel."""
    tables, knots = theatre.card.movement, []
    for ship in force.ships:
        model = theatre.model(ship)
        dry = force.endurance <= 0 and not model.nuclear
        knots.append(tables.dry_speed if dry else max(model.speed - ship.knots_lost, tables.dry_speed))
    return min(knots)


def steam(watch: Watch) -> None:
    for force in watch.war.afloat():
        _advance(watch, force)
        force.endurance = max(0, force.endurance - 1)
        if force.task is Task.RETURN and force.area == force.goal:
            dock(watch, force)


def _advance(watch: Watch, force: Force) -> None:
    tables = watch.card.movement
    if force.halted or force.area == force.goal:
        force.halted, force.miles = False, 0
        return
    knots = speed(watch, force)
    force.miles += HOURS_A_TURN * (min(knots, tables.storm_speed) if watch.war.stormy else knots)
    if force.miles >= tables.miles_per_area:
        force.miles -= tables.miles_per_area
        force.area = watch.chart.toward(force.area, force.goal)
        force.halted = watch.iced(force.area) and not watch.submerged(force)
        _drop_off(watch, force)


def _drop_off(watch: Watch, force: Force) -> None:
    """A convoy that passes a friendly island leaves it a share of its cargo."""
    if force.task is Task.TRANSPORT and watch.group(force).duty is Duty.CONVOY:
        for key in ISLANDS:
            if watch.area_of(key) == force.area and watch.war.bases[key].holder is force.side:
                unload(watch, force, key, watch.card.supplies.dropped_off)


def work_cargo(watch: Watch) -> None:
    """After the turn's fighting at sea, forces that have arrived load or unload."""
    for force in watch.war.afloat():
        if force.landing and force.area == watch.area_of(force.landing):
            if force.task is Task.TRANSPORT:
                unload(watch, force, force.landing)
            elif force.task is Task.EVACUATION:
                embark(watch, force, force.landing)
