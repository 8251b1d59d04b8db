"""SUBMARINE COMBAT, MISSILE RESOLUTION 5."""

from rules.hornet.atlantic.damage import pick_ship, sink, torpedo_hit
from rules.hornet.atlantic.events import TorpedoesFired
from rules.hornet.atlantic.hardware import UnderwaterWeapon
from rules.hornet.atlantic.search import give_away
from rules.hornet.atlantic.terms import Hull, Task
from rules.hornet.atlantic.theatre import Theatre
from rules.hornet.atlantic.throws import Purpose
from rules.hornet.atlantic.war import Force, Ship
from rules.hornet.atlantic.watch import Watch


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
    """A submarine's speed and EW rating count against a weapon's accuracy."""
    tables, model = theatre.card.submarines, theatre.model(target)
    if model.hull is not Hull.SUBMARINE:
        return 10 * weapon.accuracy
    return max(0, 10 * weapon.accuracy - model.ew * tables.per_ew - model.speed // tables.knots_to_evade)


def hunt(watch: Watch) -> None:
    """Each boat on patrol gets at most one attack a turn."""
    war = watch.war
    for pack in war.afloat():
        if pack.task is not Task.SUBMARINE or pack.endurance <= 0:
            continue
        for boat in list(pack.ships):
            torpedo = watch.model(boat).torpedo
            if not torpedo or not boat.torpedoes:
                continue
            for prey in war.afloat(pack.side.enemy):
                chance = engagement_chance(watch, pack, boat, prey)
                if chance and watch.chance("contact", chance):
                    attack(watch, pack, boat, watch.card.underwater[torpedo], prey)
                    break


def attack(watch: Watch, pack: Force, boat: Ship, torpedo: UnderwaterWeapon, prey: Force) -> None:
    tables, target = watch.card.submarines, pick_ship(watch, prey)
    chance = watch.aim(pack.side, chance_to_hit(watch, torpedo, target))
    hits = watch.throw(Purpose.TORPEDO, f"{boat.name}'s {torpedo.name} at {target.name}", chance, tables.salvo)
    watch.record(TorpedoesFired(pack.side, target.name, hits))
    for _ in range(hits):
        torpedo_hit(watch, prey, target)
    boat.torpedoes = not watch.throw(Purpose.TORPEDOES_SPENT, boat.name, tables.runs_out)
    give_away(watch, pack)
    miles = watch.dice.roll("firing range", torpedo.range)
    for hunter, weapon in _hunters(watch, prey):
        ranged = f"{hunter.name}, range {miles}"
        fires = weapon.range >= miles and watch.throw(Purpose.COUNTERATTACK, ranged, tables.counterattack)
        chance = watch.aim(prey.side, chance_to_hit(watch, weapon, boat))
        if fires and watch.throw(Purpose.ASW, f"{weapon.name} at {boat.name}", chance):
            sink(watch, pack, boat)
            return
