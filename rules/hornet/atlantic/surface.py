"""SURFACE COMBAT, TF MISSIONS 5 and 6, TF ENDURANCE 3."""

from rules.hornet.atlantic.damage import hit, pick_ship, torpedo_hit
from rules.hornet.atlantic.events import SurfaceBattle
from rules.hornet.atlantic.terms import Duty, Hull, Side, Task
from rules.hornet.atlantic.theatre import Theatre
from rules.hornet.atlantic.war import Force, Ship
from rules.hornet.atlantic.watch import Watch


def _attacks(theatre: Theatre, force: Force, enemy: Force) -> bool:
    """Only a combat force starts a battle, and only with a force that it has found. Carriers prefer to stand off."""
    return force.task is Task.COMBAT and enemy.tracked > 0 and theatre.group(force).duty is not Duty.CARRIER


def can_fight(theatre: Theatre, one: Force, other: Force) -> bool:
    if one.area != other.area or not one.ships or not other.ships:
        return False
    if min(one.endurance, other.endurance) < theatre.card.surface.least_endurance:
        return False
    return _attacks(theatre, one, other) or _attacks(theatre, other, one)


def fight_on_the_surface(watch: Watch) -> None:
    for soviet in watch.surface_forces(Side.SOVIET):
        for nato in watch.surface_forces(Side.NATO):
            if can_fight(watch, soviet, nato):
                battle(watch, soviet, nato)


def battle(watch: Watch, soviet: Force, nato: Force) -> None:
    area = watch.card.map.areas[nato.area].name
    watch.record(SurfaceBattle(area, watch.name(nato), watch.name(soviet)))
    defense = {force.side: sum(watch.model(ship).defense for ship in force.ships) for force in (soviet, nato)}
    if soviet.task is Task.COMBAT:
        _broadside(watch, soviet, nato)
    _broadside(watch, nato, soviet)
    if nato.task is Task.COMBAT:
        _broadside(watch, nato, soviet)
    _broadside(watch, soviet, nato)

    tables = watch.card.surface
    attacker = soviet if _attacks(watch, soviet, nato) else nato
    for force in (soviet, nato):
        spent = defense[force.side.enemy] * watch.fraction("ammunition") > tables.heavy_defense
        if spent and force.endurance > tables.defender_endurance:
            force.endurance = tables.attacker_endurance if force is attacker else tables.defender_endurance
        if force.task is Task.BOMBARDMENT and watch.chance("abort", tables.abort):
            force.task = Task.RETURN


def _broadside(watch: Watch, force: Force, enemy: Force) -> None:
    for ship in list(force.ships):
        if enemy.ships:
            _fire(watch, force.side, ship, enemy, pick_ship(watch, enemy))


def _fire(watch: Watch, side: Side, ship: Ship, enemy: Force, target: Ship) -> None:
    """Torpedoes, main guns and light guns. A ship that has no anti-ship missiles left adds one SAM, storms apart."""
    model, tables, damage = watch.model(ship), watch.card.surface, watch.card.damage
    if side is Side.SOVIET and model.torpedo == tables.torpedo:
        accuracy = watch.card.underwater[tables.torpedo].accuracy
        if watch.chance("torpedo", watch.aim(side, 10 * accuracy)):
            torpedo_hit(watch, enemy, target)
    main_gun = damage.battleship_gun if model.hull is Hull.BATTLESHIP else damage.cruiser_gun
    sams = min(model.sams, 0 if ship.missiles or watch.war.stormy else 1)
    for shots, points in ((model.main_guns, main_gun), (model.light_guns, damage.light_gun), (sams, damage.sam)):
        for _ in range(watch.successes("gunnery", shots, watch.aim(side, tables.gunnery))):
            hit(watch, enemy, target, points)
