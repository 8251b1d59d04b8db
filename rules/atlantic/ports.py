"""REPAIR AND REFIT OF SHIPS, SUPPLIES 3 and 4: forming task forces and docking them."""

from math import ceil

from rules.atlantic.cargo import load
from rules.atlantic.events import Sailed
from rules.atlantic.referee import WarReferee
from rules.atlantic.theatre import TURNS_A_DAY, Theatre
from rules.atlantic.vocabulary import CARRIERS, MAJOR_PORTS, TASK_OF, TRANSPORTS, Duty, Side, Task
from rules.atlantic.war import Force, Ship

_CORE = {Duty.CARRIER: CARRIERS, Duty.CONVOY: TRANSPORTS, Duty.LANDING: TRANSPORTS}
"""The ships without which a group does not sail."""


def fuel_for(theatre: Theatre, ships: list[Ship]) -> int:
    return ceil(sum(theatre.model(ship).defense for ship in ships) / theatre.card.ports.defense_per_supply)


def form(theatre: Theatre, key: str, ships: list[Ship], area: str) -> Force:
    """Ships leave port as a task force."""
    war, group = theatre.war, theatre.card.groups[key]
    task = TASK_OF[group.duty]
    war.in_port = [ship for ship in war.in_port if ship not in ships]
    war.forces_formed += 1
    force = Force(war.forces_formed, key, group.side, task, area, ships, theatre.card.movement.endurance[task])
    war.forces.append(force)
    if task is Task.TRANSPORT:
        load(theatre, force, group.port)
    return force


def has_core(theatre: Theatre, duty: Duty, ships: list[Ship]) -> bool:
    return any(theatre.model(ship).hull in _CORE[duty] for ship in ships) if duty in _CORE else bool(ships)


def sail(referee: WarReferee) -> None:
    """A group that is not at sea sails with all its ships that are ready, once a third of them are."""
    war = referee.war
    out = [force.group for force in war.afloat() if force.task is not Task.RETURN]
    for key, group in referee.card.groups.items():
        ready = [] if key in out else [ship for ship in war.in_port if ship.group == key and ship.ready <= war.turn]
        if 3 * len(ready) < len(group.roster) or not has_core(referee, group.duty, ready):
            continue
        fuel = fuel_for(referee, ready) if group.port in MAJOR_PORTS else 0
        cargo = referee.card.supplies.forward_stock if group.duty is Duty.CONVOY else 0
        if war.bases[group.port].supplies[group.side] >= fuel + cargo:
            referee.spend(group.port, group.side, fuel)
            form(referee, key, ready, referee.area_of(group.port)).fuel = fuel
            if group.side is Side.NATO:
                referee.record(Sailed(group.name, group.port))


def dock(referee: WarReferee, force: Force) -> None:
    tables, war, port = referee.card.ports, referee.war, referee.port(force)
    base = war.bases[port]
    if force.endurance > tables.refund_above:
        full = referee.card.movement.endurance[TASK_OF[referee.duty(force)]]
        unused = force.fuel * force.endurance // max(full, force.endurance)
        base.supplies[force.side] += unused
        war.supplies.gained += unused
    for ship in force.ships:
        refits = ship.damage > 0 or force.endurance <= tables.no_refit_above
        refit_turns = tables.refit_days * TURNS_A_DAY if refits else 0
        ship.ready = war.turn + _repair_turns(referee, ship) + refit_turns
        base.troops[force.side] += ship.troops
        base.supplies[force.side] += ship.supplies
        ship.damage, ship.knots_lost, ship.troops, ship.supplies = 0, 0, 0, 0
        ship.missiles, ship.torpedoes = referee.model(ship).missiles, True
    war.in_port += force.ships
    force.ships = []


def _repair_turns(referee: WarReferee, ship: Ship) -> int:
    tables = referee.card.ports
    turns = ceil(tables.repair_turns * ship.damage)
    doubled = turns > 0 and referee.chance("repair", 100 * tables.doubled_repair / referee.model(ship).defense)
    return 2 * turns if doubled else turns
