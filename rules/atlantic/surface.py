"""SURFACE COMBAT, TF MISSIONS 5 and 6, TF ENDURANCE 3."""

from rules.atlantic.damage import hit, pick_ship, torpedo_hit
from rules.atlantic.events import SurfaceBattle
from rules.atlantic.percentile_rolls import Purpose
from rules.atlantic.referee import WarReferee
from rules.atlantic.theatre import Theatre
from rules.atlantic.vocabulary import Duty, Hull, Side, Task
from rules.atlantic.war import Force, Ship


def _attacks(theatre: Theatre, force: Force, enemy: Force) -> bool:
    """Only a combat force starts a battle, and only with a force that it has found. Carriers prefer to stand off."""
    return force.task is Task.COMBAT and enemy.tracked > 0 and theatre.duty(force) is not Duty.CARRIER


def can_fight(theatre: Theatre, one: Force, other: Force) -> bool:
    if one.area != other.area or not one.ships or not other.ships:
        return False
    if min(one.endurance, other.endurance) < theatre.card.surface.least_endurance:
        return False
    return _attacks(theatre, one, other) or _attacks(theatre, other, one)


def fight_on_the_surface(referee: WarReferee) -> None:
    for soviet in referee.surface_forces(Side.SOVIET):
        for nato in referee.surface_forces(Side.NATO):
            if can_fight(referee, soviet, nato):
                battle(referee, soviet, nato)


def battle(referee: WarReferee, soviet: Force, nato: Force) -> None:
    area = referee.card.map.areas[nato.area].name
    names = {force.side: referee.name(force) for force in (soviet, nato)}
    referee.record(SurfaceBattle(area, names[Side.NATO], names[Side.SOVIET]))
    defense = {force.side: sum(referee.model(ship).defense for ship in force.ships) for force in (soviet, nato)}
    if soviet.task is Task.COMBAT:
        _broadside(referee, soviet, nato)
    _broadside(referee, nato, soviet)
    if nato.task is Task.COMBAT:
        _broadside(referee, nato, soviet)
    _broadside(referee, soviet, nato)

    tables = referee.card.surface
    attacker = soviet if _attacks(referee, soviet, nato) else nato
    for force in (soviet, nato):
        referee.sight(force)
        # The manual multiplies the Defense Factors by a random fraction. This is the same chance, as a die.
        faced, name = defense[force.side.enemy], names[force.side]
        lasts = referee.roll(Purpose.AMMUNITION, f"{name}, against Defense {faced}", 100 * tables.heavy_defense / faced)
        if not lasts and force.endurance > tables.defender_endurance:
            force.endurance = tables.attacker_endurance if force is attacker else tables.defender_endurance
        if force.task is Task.BOMBARDMENT and referee.roll(Purpose.ABORT, name, tables.abort):
            referee.drive_off(force)


def _broadside(referee: WarReferee, force: Force, enemy: Force) -> None:
    for ship in list(force.ships):
        if enemy.ships:
            _fire(referee, force.side, ship, enemy, pick_ship(referee, enemy))


def _fire(referee: WarReferee, side: Side, ship: Ship, enemy: Force, target: Ship) -> None:
    """One ship fires torpedoes, main guns and light guns. With no missiles left she adds one SAM, except in a storm."""
    model, tables, damage = referee.model(ship), referee.card.surface, referee.card.damage
    duel = f"{ship.name} at {target.name}"
    if side is Side.SOVIET and model.torpedo == tables.torpedo:
        accuracy = referee.card.underwater[tables.torpedo].accuracy
        if referee.roll(Purpose.TORPEDO, duel, referee.aim(side, 10 * accuracy)):
            torpedo_hit(referee, enemy, target)
    main_gun = damage.battleship_gun if model.hull is Hull.BATTLESHIP else damage.cruiser_gun
    sams = min(model.sams, 0 if ship.missiles or referee.war.stormy else 1)
    for weapon, shots, points in (
        ("main guns", model.main_guns, main_gun),
        ("light guns", model.light_guns, damage.light_gun),
        ("SAM", sams, damage.sam),
    ):
        for _ in range(referee.roll(Purpose.GUNNERY, f"{duel}, {weapon}", referee.aim(side, tables.gunnery), shots)):
            hit(referee, enemy, target, points)
