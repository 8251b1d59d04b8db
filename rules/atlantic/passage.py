"""How fast a force steams, and how long it needs to get home."""

from math import ceil

from rules.atlantic.theatre import TURNS_A_DAY, Theatre
from rules.atlantic.war import Force

HOURS_A_TURN = 24 // TURNS_A_DAY


def speed(theatre: Theatre, force: Force) -> int:
    """A force's speed, which is its slowest ship's. No damage makes a ship slower than one out of fuel."""
    tables, knots = theatre.card.movement, []
    for ship in force.ships:
        model = theatre.model(ship)
        dry = force.endurance <= 0 and not model.nuclear
        knots.append(tables.dry_speed if dry else max(model.speed - ship.knots_lost, tables.dry_speed))
    return min(knots)


def turns_from_home(theatre: Theatre, force: Force) -> int:
    areas = theatre.distance[force.area][theatre.area_of(theatre.port(force))]
    return ceil(areas * theatre.card.movement.miles_per_area / (speed(theatre, force) * HOURS_A_TURN))
