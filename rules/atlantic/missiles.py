"""MISSILE RESOLUTION 1 to 4, and the missiles that ships fire."""

from collections import Counter

from rules.atlantic.air_cover import cap_over, planes_in
from rules.atlantic.damage import hit, pick_ship
from rules.atlantic.events import SalvoFired
from rules.atlantic.hardware import Missile
from rules.atlantic.percentile_rolls import Purpose
from rules.atlantic.referee import WarReferee
from rules.atlantic.search import reveal
from rules.atlantic.theatre import Theatre
from rules.atlantic.vocabulary import Task
from rules.atlantic.war import Force, Ship


def fire_salvo(referee: WarReferee, missile: Missile, count: int, force: Force) -> None:
    """Resolve a salvo against fighters, SAMs, guns and jamming in turn, and then against the ships."""
    if not count or not force.ships:
        return
    tables, side = referee.card.missile_combat, force.side
    salvo = SalvoFired(side.enemy, missile.name, referee.name(force), count)
    referee.record(salvo)
    fighters = planes_in(cap_over(referee, side, force.area))
    aimed = f"{count} {missile.name} at {salvo.target}"
    salvo.fighters = min(count, referee.roll(Purpose.CAP, aimed, referee.aim(side, tables.cap), fighters))
    left = count - salvo.fighters
    if alerted(referee, force) and not missile.skims:
        salvo.sams = min(left, sam_kills(referee, force))
        left -= salvo.sams
    while left and force.ships:
        group = min(left, referee.dice.roll("missile group", tables.largest_group))
        _run_in(referee, missile, group, force, salvo)
        left -= group
    salvo.missed += left


def alerted(referee: WarReferee, force: Force) -> bool:
    """Whether a force may fire its SAMs. A passive one must be warned, or switch to active as the attack comes in."""
    tables = referee.card.missile_combat
    if force.active_ew or referee.roll(Purpose.WARNING, referee.name(force), tables.warning):
        return True
    if referee.roll(Purpose.SWITCH, referee.name(force), tables.switch):
        force.active_ew = True
        reveal(referee, force)
    return force.active_ew


def sam_kills(referee: WarReferee, force: Force) -> int:
    launchers = sum(referee.model(ship).sams for ship in force.ships if not referee.crippled(ship))
    chance = referee.aim(force.side, referee.card.missile_combat.sam)
    return referee.roll(Purpose.SAM, referee.name(force), chance, launchers)


def jamming_chance(theatre: Theatre, missile: Missile, force: Force, ship: Ship) -> int:
    tables = theatre.card.missile_combat
    edge = theatre.model(ship).ew + tables.active_jamming * force.active_ew + tables.jamming_edge - missile.accuracy
    return max(0, edge * tables.jamming)


def _run_in(referee: WarReferee, missile: Missile, group: int, force: Force, salvo: SalvoFired) -> None:
    """One group of missiles picks a ship, and faces her guns and jamming."""
    tables, ship = referee.card.missile_combat, pick_ship(referee, force)
    model, aimed = referee.model(ship), f"{missile.name} at {ship.name}"
    gun, defense = (referee.aim(force.side, chance) for chance in (tables.light_gun, tables.point_defense))
    stopped = referee.roll(Purpose.LIGHT_GUNS, f"{group} {aimed}", gun, model.light_guns)
    stopped += referee.roll(Purpose.POINT_DEFENSE, f"{group} {aimed}", defense, model.point_defense)
    left = max(0, group - stopped)
    jammed = referee.roll(Purpose.JAMMING, aimed, jamming_chance(referee, missile, force, ship), left)
    hits = referee.roll(Purpose.MISSILE, aimed, referee.aim(salvo.side, 10 * missile.accuracy), left - jammed)
    salvo.guns += group - left
    salvo.jammed += jammed
    salvo.missed += left - jammed - hits
    salvo.hits += hits
    for _ in range(hits):
        hit(referee, force, ship, missile.damage)


def exchange_missiles(referee: WarReferee) -> None:
    """Combat forces and submarines fire half a load at the richest contact in reach. Nobody does in a storm."""
    if referee.war.stormy:
        return
    shooters = [force for force in referee.war.afloat() if force.task in (Task.COMBAT, Task.SUBMARINE)]
    for force in referee.dice.sample("first to fire", shooters, len(shooters)):
        contacts = referee.contacts(force.side.enemy)
        distance = referee.distance[force.area]
        reach = max((_reach(referee, ship) for ship in force.ships), default=-1)
        if targets := [contact for contact in contacts if distance[contact.area] <= reach]:
            target = max(targets, key=lambda contact: sum(map(referee.worth, contact.ships)))
            _launch(referee, force, target)


def _reach(theatre: Theatre, ship: Ship) -> int:
    model = theatre.model(ship)
    return theatre.card.missiles[model.missile].reach if model.missile and ship.missiles else -1


def _launch(referee: WarReferee, force: Force, target: Force) -> None:
    salvos: Counter[str] = Counter()
    for ship in force.ships:
        model = referee.model(ship)
        if model.missile and _reach(referee, ship) >= referee.distance[force.area][target.area]:
            fired = min(ship.missiles, (model.missiles + 1) // 2)
            ship.missiles -= fired
            salvos[model.missile] += fired
    reveal(referee, force)
    for missile, count in salvos.items():
        fire_salvo(referee, referee.card.missiles[missile], count, target)
