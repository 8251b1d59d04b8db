"""SUBMARINE COMBAT, MISSILE RESOLUTION 5."""

from rules.atlantic.damage import pick_ship, sink, torpedo_hit
from rules.atlantic.events import TorpedoesFired
from rules.atlantic.hardware import UnderwaterWeapon
from rules.atlantic.percentile_rolls import Purpose
from rules.atlantic.referee import WarReferee
from rules.atlantic.search import reveal
from rules.atlantic.theatre import Theatre
from rules.atlantic.vocabulary import Hull, Task
from rules.atlantic.war import Force, Ship


def _hunters(theatre: Theatre, force: Force) -> list[tuple[Ship, UnderwaterWeapon]]:
    """A force's ASW ships, each with its weapon."""
    armed = [(ship, theatre.model(ship).asw) for ship in force.ships if not theatre.crippled(ship)]
    return [(ship, theatre.card.underwater[key]) for ship, key in armed if key and _can_fire(theatre, force, ship, key)]


def _can_fire(theatre: Theatre, force: Force, ship: Ship, weapon: str) -> bool:
    """WEATHER 2 grounds anti-submarine missiles. SUBMARINE COMBAT 4 and TF ENDURANCE 5 stop a boat's torpedoes."""
    if weapon in theatre.card.submarines.asw_missiles:
        return not theatre.war.stormy
    return not theatre.submerged(force) or (ship.torpedoes and force.endurance > 0)


def engagement_chance(theatre: Theatre, pack: Force, boat: Ship, prey: Force) -> float:
    tables, model = theatre.card.submarines, theatre.model(boat)
    if theatre.spaces(pack.area, prey.area) > tables.patrol_spaces:
        return 0
    chance: float = (
        model.sonar * tables.per_sonar + model.speed // tables.knots_per_point + tables.active * prey.active_ew
    )
    if prey.area != pack.area:
        chance *= tables.distant / 100
    if pack.tracked:
        chance *= (3 - tables.detected_thirds_lost) / 3
    if theatre.submerged(prey):
        return chance / tables.submarine_one_in
    return chance * (1 - tables.per_escort / 100) ** len(_hunters(theatre, prey))


def chance_to_hit(theatre: Theatre, weapon: UnderwaterWeapon, target: Ship) -> int:
    """A weapon's chance to hit. A submarine's speed and EW rating count against it."""
    tables, model = theatre.card.submarines, theatre.model(target)
    if model.hull is not Hull.SUBMARINE:
        return 10 * weapon.accuracy
    return max(0, 10 * weapon.accuracy - model.ew * tables.per_ew - model.speed // tables.knots_to_evade)


def hunt(referee: WarReferee) -> None:
    """Each boat on patrol gets at most one attack a turn."""
    war = referee.war
    for pack in war.afloat():
        if pack.task is not Task.SUBMARINE or pack.endurance <= 0:
            continue
        for boat in list(pack.ships):
            torpedo = referee.model(boat).torpedo
            if not torpedo or not boat.torpedoes:
                continue
            for prey in war.afloat(pack.side.enemy):
                chance = engagement_chance(referee, pack, boat, prey)
                if chance and referee.chance("contact", chance):
                    attack(referee, pack, boat, referee.card.underwater[torpedo], prey)
                    break


def attack(referee: WarReferee, pack: Force, boat: Ship, torpedo: UnderwaterWeapon, prey: Force) -> None:
    tables, target = referee.card.submarines, pick_ship(referee, prey)
    chance = referee.aim(pack.side, chance_to_hit(referee, torpedo, target))
    hits = referee.roll(Purpose.TORPEDO, f"{boat.name}'s {torpedo.name} at {target.name}", chance, tables.salvo)
    fired = TorpedoesFired(pack.side, target.name, hits)
    referee.record(fired)
    for _ in range(hits):
        torpedo_hit(referee, prey, target)
    boat.torpedoes = not referee.roll(Purpose.TORPEDOES_SPENT, boat.name, tables.runs_out)
    reveal(referee, pack)
    referee.sight(prey)
    miles = referee.dice.roll("firing range", torpedo.range)
    for hunter, weapon in _hunters(referee, prey):
        ranged = f"{hunter.name}, range {miles}"
        fires = weapon.range >= miles and referee.roll(Purpose.COUNTERATTACK, ranged, tables.counterattack)
        chance = referee.aim(prey.side, chance_to_hit(referee, weapon, boat))
        if fires and referee.roll(Purpose.ASW, f"{weapon.name} at {boat.name}", chance):
            fired.boat_lost = boat.name
            sink(referee, pack, boat)
            return
