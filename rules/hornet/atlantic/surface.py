"""SURFACE COMBAT, TF MISSIONS 5 and 6, TF ENDURANCE 3."""

from rules.hornet.atlantic.damage import hit, pick_ship, torpedo_hit
from rules.hornet.atlantic.events import SurfaceBattle
from rules.hornet.atlantic.terms import Duty, Hull, Side, Task
from rules.hornet.atlantic.theatre import Theatre
from rules.hornet.atlantic.throws import Purpose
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
    names = {force.side: watch.name(force) for force in (soviet, nato)}
    watch.record(SurfaceBattle(area, names[Side.NATO], names[Side.SOVIET]))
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
        # The manual multiplies the Defense Factors by a random fraction. This is the same chance, as a die.
        faced, name = defense[force.side.enemy], names[force.side]
        lasts = watch.throw(Purpose.AMMUNITION, f"{name}, against Defense {faced}", 100 * tables.heavy_defense / faced)
        if not lasts and force.endurance > tables.defender_endurance:
            force.endurance = tables.attacker_endurance if force is attacker else tables.defender_endurance
        if force.task is Task.BOMBARDMENT and watch.throw(Purpose.ABORT, name, tables.abort):
            force.task = Task.RETURN


def _broadside(watch: Watch, force: Force, enemy: Force) -> None:
    for ship in list(force.ships):
        if enemy.ships:
            _fire(watch, force.side, ship, enemy, pick_ship(watch, enemy))


def _fire(watch: Watch, side: Side, ship: Ship, enemy: Force, target: Ship) -> None:
    """Torpedoes, main guns and light guns. A ship that has no anti-ship missiles left adds one SAM, storms apart."""
    model, tables, damage = watch.model(ship), watch.card.surface, watch.card.damage
    duel = f"{ship.name} at {target.name}"
    if side is Side.SOVIET and model.torpedo == tables.torpedo:
        accuracy = watch.card.underwater[tables.torpedo].accuracy
        if watch.throw(Purpose.TORPEDO, duel, watch.aim(side, 10 * accuracy)):
            torpedo_hit(watch, enemy, target)
    main_gun = damage.battleship_gun if model.hull is Hull.BATTLESHIP else damage.cruiser_gun
    sams = min(model.sams, 0 if ship.missiles or watch.war.stormy else 1)
    for weapon, shots, points in (
        ("main guns", model.main_guns, main_gun),
        ("light guns", model.light_guns, damage.light_gun),
        ("SAM", sams, damage.sam),
    ):
        for _ in range(watch.throw(Purpose.GUNNERY, f"{duel}, {weapon}", watch.aim(side, tables.gunnery), shots)):
            hit(watch, enemy, target, points)
