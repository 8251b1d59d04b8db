"""LAND COMBAT, GROUND SUPPORT AND BOMBARDMENT, AIRFIELD REPAIR."""

from rules.hornet.atlantic import events
from rules.hornet.atlantic.strikes import Support
from rules.hornet.atlantic.terms import ISLANDS, BaseId, Hull, Side, Task
from rules.hornet.atlantic.theatre import TURNS_A_DAY, Theatre
from rules.hornet.atlantic.throws import Purpose
from rules.hornet.atlantic.war import Ship
from rules.hornet.atlantic.watch import Watch


def gunfire(theatre: Theatre, ship: Ship) -> float:
    tables, model = theatre.card.land, theatre.model(ship)
    main_gun = tables.battleship_gun if model.hull is Hull.BATTLESHIP else tables.cruiser_gun
    return model.main_guns * main_gun + model.light_guns * tables.light_gun


def bombard(watch: Watch, key: BaseId, side: Side) -> float:
    """The points of the bombardment forces off the island, which pay for it in endurance (TF ENDURANCE 2)."""
    points = 0.0
    for force in watch.war.afloat(side):
        if force.task is Task.BOMBARDMENT and force.area == watch.area_of(key):
            points += sum(gunfire(watch, ship) for ship in force.ships)
            force.endurance = force.endurance * (100 - watch.card.land.bombarding) // 100
    return points


def fight_ashore(watch: Watch, from_the_air: Support) -> None:
    war = watch.war
    for key in ISLANDS:
        if war.bases[key].contested:
            support = {side: from_the_air[key, side] + bombard(watch, key, side) for side in Side}
            support[Side.NATO] += 0 if war.stormy else war.close_support.get(key, 0)
            assault(watch, key, attack_level(watch, key, support), support)


def attack_level(theatre: Theatre, key: BaseId, support: dict[Side, float]) -> int:
    """A house rule: the better the odds, the harder the attack."""
    base = theatre.war.bases[key]
    attack, defence = (base.troops[side] + support[side] for side in (base.holder.enemy, base.holder))
    return min(1 + int(attack / max(defence, 1)), theatre.card.land.most_level)


def firepower(theatre: Theatre, companies: int, support: float, enemy_support: float) -> float:
    tables = theatre.card.land
    return max(0, companies - enemy_support * tables.suppresses) + support * tables.adds_fire


def assault(watch: Watch, key: BaseId, level: int, support: dict[Side, float]) -> None:
    tables, base = watch.card.land, watch.war.bases[key]
    defender, attacker = base.holder, base.holder.enemy
    attacker_supplied = watch.spend(key, attacker, level * watch.card.supplies.per_level)
    defender_supplied = watch.spend(key, defender, watch.card.supplies.defending)

    def fire(side: Side, effect: float, toll: int) -> int:
        points = firepower(watch, base.troops[side], support[side], support[side.enemy]) * effect
        firing = f"{side.label} on {key.label}, level {level}"
        casualties = toll * watch.throw(Purpose.LAND_FIRE, firing, watch.aim(side, level * tables.fire), int(points))
        return _kill(watch, key, side.enemy, casualties)

    effect = 1 if defender_supplied else tables.unsupplied_fire / 100
    losses = {attacker: fire(defender, effect, 1 if attacker_supplied else tables.unsupplied_casualties)}
    losses[defender] = fire(attacker, 1, 1) if base.troops[attacker] else 0
    watch.record(events.LandBattle(key, losses))
    if not base.troops[attacker]:
        watch.spend(key, attacker, base.supplies[attacker])
        return
    if level == tables.most_level:
        base.opens = max(base.opens, watch.war.turn + 2)
    # The manual multiplies the attack by a random fraction. This is the same chance, as a die.
    attack, defence = (base.troops[side] + support[side] for side in (attacker, defender))
    holds = watch.throw(Purpose.ASSAULT, f"{key.label}, {attack:g} against {defence:g}", 100 * defence / attack)
    if not holds or not base.troops[defender]:
        _capture(watch, key)


def _kill(watch: Watch, key: BaseId, side: Side, companies: int) -> int:
    troops = watch.war.bases[key].troops
    killed = min(companies, troops[side])
    troops[side] -= killed
    watch.war.troops.lost += killed
    return killed


def _capture(watch: Watch, key: BaseId) -> None:
    """The garrison surrenders with its supplies, and its aircraft are lost."""
    tables, base = watch.card.land, watch.war.bases[key]
    loser, base.holder = base.holder, base.holder.enemy
    watch.record(events.IslandTaken(base.holder, key, _kill(watch, key, loser, base.troops[loser])))
    base.supplies[base.holder] += base.supplies[loser]
    base.supplies[loser] = 0
    for model, count in base.aircraft.items():
        watch.lose_aircraft(base.aircraft, model, count)
    spread = max(0, tables.most_repair_days - tables.least_repair_days)
    days = tables.least_repair_days + watch.dice.roll("airfield repair", spread + 1) - 1
    base.opens = watch.war.turn + days * TURNS_A_DAY + 1
