"""MISSILE RESOLUTION 1 to 4, and the missiles that ships fire."""

from collections import Counter

from rules.hornet.atlantic.cover import cap_over, planes_in
from rules.hornet.atlantic.damage import hit, pick_ship
from rules.hornet.atlantic.events import SalvoFired
from rules.hornet.atlantic.hardware import Missile
from rules.hornet.atlantic.search import give_away
from rules.hornet.atlantic.terms import Task
from rules.hornet.atlantic.theatre import Theatre
from rules.hornet.atlantic.throws import Purpose
from rules.hornet.atlantic.war import Force, Ship
from rules.hornet.atlantic.watch import Watch


def fire_salvo(watch: Watch, missile: Missile, count: int, force: Force) -> None:
    """Through fighters, SAMs, guns and jamming to the ships."""
    if not count or not force.ships:
        return
    tables, side = watch.card.missile_combat, force.side
    salvo = SalvoFired(side.enemy, missile.name, watch.name(force), count)
    watch.record(salvo)
    fighters = planes_in(cap_over(watch, side, force.area))
    aimed = f"{count} {missile.name} at {salvo.target}"
    salvo.fighters = min(count, watch.throw(Purpose.CAP, aimed, watch.aim(side, tables.cap), fighters))
    left = count - salvo.fighters
    if alerted(watch, force) and not missile.skims:
        salvo.sams = min(left, sam_kills(watch, force))
        left -= salvo.sams
    while left and force.ships:
        group = min(left, watch.dice.roll("missile group", tables.largest_group))
        _run_in(watch, missile, group, force, salvo)
        left -= group
    salvo.missed += left


def alerted(watch: Watch, force: Force) -> bool:
    """A passive force holds its SAMs unless it is warned, or switches to active as the attack comes in."""
    tables = watch.card.missile_combat
    if force.active_ew or watch.throw(Purpose.WARNING, watch.name(force), tables.warning):
        return True
    if watch.throw(Purpose.SWITCH, watch.name(force), tables.switch):
        force.active_ew = True
        give_away(watch, force)
    return force.active_ew


def sam_kills(watch: Watch, force: Force) -> int:
    launchers = sum(watch.model(ship).sams for ship in force.ships if not watch.crippled(ship))
    chance = watch.aim(force.side, watch.card.missile_combat.sam)
    return watch.throw(Purpose.SAM, watch.name(force), chance, launchers)


def jamming_chance(theatre: Theatre, missile: Missile, force: Force, ship: Ship) -> int:
    tables = theatre.card.missile_combat
    edge = theatre.model(ship).ew + tables.active_jamming * force.active_ew + tables.jamming_edge - missile.accuracy
    return max(0, edge * tables.jamming)


def _run_in(watch: Watch, missile: Missile, group: int, force: Force, salvo: SalvoFired) -> None:
    tables, ship = watch.card.missile_combat, pick_ship(watch, force)
    model, aimed = watch.model(ship), f"{missile.name} at {ship.name}"
    gun, defense = (watch.aim(force.side, chance) for chance in (tables.light_gun, tables.point_defense))
    stopped = watch.throw(Purpose.LIGHT_GUNS, f"{group} {aimed}", gun, model.light_guns)
    stopped += watch.throw(Purpose.POINT_DEFENSE, f"{group} {aimed}", defense, model.point_defense)
    left = max(0, group - stopped)
    jammed = watch.throw(Purpose.JAMMING, aimed, jamming_chance(watch, missile, force, ship), left)
    hits = watch.throw(Purpose.MISSILE, aimed, watch.aim(salvo.side, 10 * missile.accuracy), left - jammed)
    salvo.guns += group - left
    salvo.jammed += jammed
    salvo.missed += left - jammed - hits
    salvo.hits += hits
    for _ in range(hits):
        hit(watch, force, ship, missile.damage)


def exchange_missiles(watch: Watch) -> None:
    """Combat forces and submarines fire half a load at the richest contact in reach. Nobody does in a storm."""
    if watch.war.stormy:
        return
    shooters = [force for force in watch.war.afloat() if force.task in (Task.COMBAT, Task.SUBMARINE)]
    for force in watch.dice.sample("first to fire", shooters, len(shooters)):
        contacts = watch.contacts(force.side.enemy)
        distance = watch.distance[force.area]
        reach = max((_reach(watch, ship) for ship in force.ships), default=-1)
        if targets := [contact for contact in contacts if distance[contact.area] <= reach]:
            target = max(targets, key=lambda contact: sum(map(watch.worth, contact.ships)))
            _launch(watch, force, target)


def _reach(theatre: Theatre, ship: Ship) -> int:
    model = theatre.model(ship)
    return theatre.card.missiles[model.missile].reach if model.missile and ship.missiles else -1


def _launch(watch: Watch, force: Force, target: Force) -> None:
    salvos: Counter[str] = Counter()
    for ship in force.ships:
        model = watch.model(ship)
        if model.missile and _reach(watch, ship) >= watch.distance[force.area][target.area]:
            fired = min(ship.missiles, (model.missiles + 1) // 2)
            ship.missiles -= fired
            salvos[model.missile] += fired
    give_away(watch, force)
    for missile, count in salvos.items():
        fire_salvo(watch, watch.card.missiles[missile], count, target)
