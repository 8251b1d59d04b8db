"""SUPPLIES 3: ships leave port as a task force."""

from rules.atlantic.cargo import stow
from rules.atlantic.command.model.state import ForceOrders
from rules.atlantic.command.model.theatre import CommandTheatre
from rules.atlantic.command.model.vocabulary import Cargo
from rules.atlantic.ports import fuel_for
from rules.atlantic.vocabulary import MAJOR_PORTS, BaseId, Side, Task
from rules.atlantic.war import Force, Ship


def cost_to_sail(theatre: CommandTheatre, port: BaseId, ships: list[Ship]) -> int:
    return fuel_for(theatre, ships) if port in MAJOR_PORTS else 0


def aboard(force: Force) -> tuple[int, int]:
    """Its companies and its supplies."""
    return sum(ship.troops for ship in force.ships), sum(ship.supplies for ship in force.ships)


def take_aboard(theatre: CommandTheatre, force: Force, key: BaseId, cargo: Cargo) -> tuple[int, int]:
    """Returns the companies and the supplies that it loaded."""
    before = aboard(force)
    stow(theatre, force, key, theatre.troop_share(cargo))
    troops, supplies = (now - was for now, was in zip(aboard(force), before, strict=True))
    give_back_points(theatre, key, troops + supplies)
    return troops, supplies


def give_back_points(theatre: CommandTheatre, key: BaseId, units: int) -> None:
    """Cargo taken from Scapa Flow costs what it scores, or it could be landed again and again."""
    if key is BaseId.SCAPA_FLOW:
        theatre.war.delivered -= units * theatre.scenario.cargo_points


def next_number(theatre: CommandTheatre, side: Side) -> int:
    """Each side counts its own forces, so that a number says nothing of the enemy's."""
    command = theatre.commands[side]
    command.formed += 1
    return 2 * command.formed + (side is Side.SOVIET)


def put_to_sea(theatre: CommandTheatre, name: str, ships: list[Ship], task: Task, area: str) -> Force:
    """A force that holds its area until it is given a destination. Its home is the port where its ships lay."""
    war, flagship = theatre.war, theatre.flagship(ships)
    side, endurance = theatre.group(flagship).side, theatre.card.movement.endurance[task]
    force = Force(next_number(theatre, side), flagship.group, side, task, area, ships, endurance, goal=area)
    force.name, force.duty, force.port = name, theatre.duty_of(ships), theatre.port(flagship)
    war.in_port = [ship for ship in war.in_port if ship not in ships]
    war.forces.append(force)
    theatre.commands[side].forces[name] = ForceOrders()
    return force
