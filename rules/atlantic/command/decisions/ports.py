"""The questions about ships in port: which task force each sails with."""

from collections.abc import Generator
from itertools import count
from typing import Any

from rules.atlantic.command.model.orders import AssignShip
from rules.atlantic.command.model.theatre import CommandTheatre
from rules.atlantic.command.model.vocabulary import RESERVE
from rules.atlantic.vocabulary import BaseId, Side, Task, may_perform
from rules.atlantic.war import Ship
from rules.core.decisions import Label, Question, Subject, Topic
from rules.core.prose import counted


def new_names(theatre: CommandTheatre, side: Side) -> Generator[str, None, None]:
    """The names that no force or ship of the side has."""
    ships = [*theatre.in_port(side), *(ship for force in theatre.war.afloat(side) for ship in force.ships)]
    taken = {*map(theatre.formation_of, ships), *theatre.commands[side].forces}
    kind = "Task Force" if side is Side.NATO else "Task Group"
    return (name for number in count(1) if (name := f"{kind} {number}") not in taken)


def assignments(theatre: CommandTheatre, side: Side) -> Generator[Question, Any, dict[str, str]]:
    """Each ready ship may join any formation in her port, or begin a new one."""
    assigned: dict[str, str] = {}
    unused = new_names(theatre, side)
    for port in theatre.ports(side):
        ships = [ship for ship in theatre.ready_ships(side) if theatre.port(ship) is port]
        names = [name for name in map(theatre.formation_of, ships) if name not in theatre.commands[side].forces]
        new = next(unused) if ships else ""
        for ship in ships:
            offered = [theatre.formation_of(ship), *names, new, theatre.group(ship).name, RESERVE]
            mates = {each.name: assigned.get(each.name, theatre.formation_of(each)) for each in ships}
            answer = yield _question(theatre, side, port, ship, offered, [(each, mates[each.name]) for each in ships])
            assigned[ship.name] = answer.formation
            if answer.formation == new:
                names.append(new)
                new = next(unused)
    return assigned


def _question(
    theatre: CommandTheatre, side: Side, port: BaseId, ship: Ship, names: list[str], mates: list[tuple[Ship, str]]
) -> Question:
    def describe(order: AssignShip) -> Label:
        model, is_unchanged = theatre.model(ship), order.formation == theatre.formation_of(ship)
        kind = f"{model.hull.label}, Defense {model.defense}"
        if order.formation == RESERVE:
            return Label(RESERVE, f"{kind} · she stays in port", aliases=("stay",), idle=is_unchanged)
        if order.formation in theatre.commands[side].forces:
            return Label(order.formation, f"{kind} · it is at sea, so she waits for it", idle=is_unchanged)
        others = [mate for mate, name in mates if name == order.formation and mate is not ship]
        hulls = [theatre.model(each).hull for each in (ship, *others)]
        can_sail = any(all(may_perform(hull, task) for hull in hulls) for task in Task if task is not Task.RETURN)
        company = f"with {counted(len(others), 'other ship')}" if others else "a force of her own"
        warning = "" if can_sail else f"No mission suits all the ships of {order.formation}"
        return Label(order.formation, f"{kind} · {company}", warning=warning, idle=is_unchanged)

    subject = Subject(f"{side}.port.{port}", f"Ships at {port.label}", side.value)
    candidates = [AssignShip(side, ship.name, name) for name in dict.fromkeys(names)]
    return Question(Topic.PLAN, subject, ship.name, candidates, describe)
