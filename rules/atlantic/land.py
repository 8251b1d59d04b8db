"""LAND COMBAT, GROUND SUPPORT AND BOMBARDMENT, AIRFIELD REPAIR."""

from rules.atlantic import events
from rules.atlantic.percentile_rolls import Purpose
from rules.atlantic.referee import WarReferee
from rules.atlantic.strikes import Support
from rules.atlantic.theatre import TURNS_A_DAY, Theatre
from rules.atlantic.vocabulary import ISLANDS, BaseId, Hull, Side, Task
from rules.atlantic.war import Ship


def gunfire(theatre: Theatre, ship: Ship) -> float:
    tables, model = theatre.card.land, theatre.model(ship)
    main_gun = tables.battleship_gun if model.hull is Hull.BATTLESHIP else tables.cruiser_gun
    return model.main_guns * main_gun + model.light_guns * tables.light_gun


def bombard(referee: WarReferee, key: BaseId, side: Side) -> float:
    """The support points of the bombardment forces off an island. It costs them endurance (TF ENDURANCE 2)."""
    points = 0.0
    for force in referee.war.afloat(side):
        if force.task is Task.BOMBARDMENT and force.area == referee.area_of(key):
            points += sum(gunfire(referee, ship) for ship in force.ships)
            force.endurance = force.endurance * (100 - referee.card.land.bombarding) // 100
    return points


def fight_ashore(referee: WarReferee, from_the_air: Support) -> None:
    war = referee.war
    for key in ISLANDS:
        if war.bases[key].contested:
            support = {side: from_the_air[key, side] + bombard(referee, key, side) for side in Side}
            support[Side.NATO] += 0 if war.stormy else war.close_support.get(key, 0)
            assault(referee, key, attack_level(referee, key, support), support)


def attack_level(theatre: Theatre, key: BaseId, support: dict[Side, float]) -> int:
    """The level of an attack, by a house rule: the better the odds, the higher it is."""
    base = theatre.war.bases[key]
    attack, defence = (base.troops[side] + support[side] for side in (base.holder.enemy, base.holder))
    return min(1 + int(attack / max(defence, 1)), theatre.card.land.most_level)


def firepower(theatre: Theatre, companies: int, support: float, enemy_support: float) -> float:
    tables = theatre.card.land
    return max(0, companies - enemy_support * tables.suppresses) + support * tables.adds_fire


def assault(referee: WarReferee, key: BaseId, level: int, support: dict[Side, float]) -> None:
    """LAND COMBAT: one turn's battle on an island. The defender fires, then the attacker, and the island may fall."""
    tables, base = referee.card.land, referee.war.bases[key]
    defender, attacker = base.holder, base.holder.enemy
    attacker_supplied = referee.spend(key, attacker, level * referee.card.supplies.per_level)
    defender_supplied = referee.spend(key, defender, referee.card.supplies.defending)

    def fire(side: Side, effect: float, toll: int) -> int:
        points = firepower(referee, base.troops[side], support[side], support[side.enemy]) * effect
        firing = f"{side.label} on {key.label}, level {level}"
        casualties = toll * referee.roll(Purpose.LAND_FIRE, firing, referee.aim(side, level * tables.fire), int(points))
        return _kill(referee, key, side.enemy, casualties)

    effect = 1 if defender_supplied else tables.unsupplied_fire / 100
    losses = {attacker: fire(defender, effect, 1 if attacker_supplied else tables.unsupplied_casualties)}
    losses[defender] = fire(attacker, 1, 1) if base.troops[attacker] else 0
    referee.record(events.LandBattle(key, losses))
    if not base.troops[attacker]:
        referee.spend(key, attacker, base.supplies[attacker])
        return
    if level == tables.most_level:
        base.opens = max(base.opens, referee.war.turn + 2)
    # The manual multiplies the attack by a random fraction. This is the same chance, as a die.
    attack, defence = (base.troops[side] + support[side] for side in (attacker, defender))
    holds = referee.roll(Purpose.ASSAULT, f"{key.label}, {attack:g} against {defence:g}", 100 * defence / attack)
    if not holds or not base.troops[defender]:
        _capture(referee, key)


def _kill(referee: WarReferee, key: BaseId, side: Side, companies: int) -> int:
    troops = referee.war.bases[key].troops
    killed = min(companies, troops[side])
    troops[side] -= killed
    referee.war.troops.lost += killed
    return killed


def _capture(referee: WarReferee, key: BaseId) -> None:
    """The garrison surrenders with its supplies, and its aircraft are lost."""
    tables, base = referee.card.land, referee.war.bases[key]
    loser, base.holder = base.holder, base.holder.enemy
    referee.record(events.IslandTaken(base.holder, key, _kill(referee, key, loser, base.troops[loser])))
    base.supplies[base.holder] += base.supplies[loser]
    base.supplies[loser] = 0
    for model, count in base.aircraft.items():
        referee.lose_aircraft(base.aircraft, model, count)
    spread = max(0, tables.most_repair_days - tables.least_repair_days)
    days = tables.least_repair_days + referee.dice.roll("airfield repair", spread + 1) - 1
    base.opens = referee.war.turn + days * TURNS_A_DAY + 1
