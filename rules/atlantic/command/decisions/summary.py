"""A side's orders in a few phrases. They give what changes, since the rest stands."""

from collections.abc import Iterator

from rules.atlantic.command.decisions.air import CAP_WORDS, commanded_fields, planes_words, strike_words
from rules.atlantic.command.decisions.ashore import PRIORITY_WORDS, REPORT_WORDS, lift_words
from rules.atlantic.command.model import orders
from rules.atlantic.command.model.state import ForceOrders, Target
from rules.atlantic.command.model.theatre import CommandTheatre
from rules.atlantic.command.model.vocabulary import LOADS, Cargo
from rules.atlantic.vocabulary import ISLANDS, Role, Side, Task
from rules.atlantic.war import Force
from rules.core.decisions import Aim, Orders, of_kind
from rules.core.prose import grouped, listed

STAND = "All orders stand"


def summary(theatre: CommandTheatre, side: Side, given: Orders) -> list[str]:
    own = [order for order in given if isinstance(order, orders.SideOrder) and order.side is side]
    phrases = [*_ashore(theatre, side, own), *_forces(theatre, side, own), *_assignments(theatre, side, own)]
    phrases += [f"{listed(names)}: {words}" for words, names in grouped(_air(theatre, side, own))]
    return [*(phrases or [STAND]), *_priority(theatre, side, own)]


def _priority(theatre: CommandTheatre, side: Side, own: Orders) -> Iterator[str]:
    """It is given even where it stands, so that it shows, and does not mark out the favourite."""
    for order in of_kind(own, orders.SetPriority):
        if order.aim is not Aim.JOB or theatre.commands[side].priority is not Aim.JOB:
            yield f"Priority: {_lowered(PRIORITY_WORDS[order.aim])}"


def _ashore(theatre: CommandTheatre, side: Side, own: Orders) -> Iterator[str]:
    command = theatre.commands[side]
    for order in own:
        match order:
            case orders.SetGarrison() if order.abandon != (order.island in command.abandoned):
                yield f"{'Abandon' if order.abandon else 'Hold'} {order.island.place}"
            case orders.SetAttackLevel() if order.level != command.attack_levels.get(order.island, 0):
                yield f"Attack on {order.island.place} {f'at level {order.level}' if order.level else 'by the odds'}"
            case orders.SetAirlift() if (order.lift, order.to) != (command.lift, command.lift_to):
                yield lift_words(order)
            case orders.SetReports() if order.every != command.report_every:
                yield f"Report {REPORT_WORDS[order.every].lower()}"


def _assignments(theatre: CommandTheatre, side: Side, own: Orders) -> Iterator[str]:
    now = {ship.name: theatre.formation_of(ship) for ship in theatre.ready_ships(side)}
    moves = [(o.ship, o.formation) for o in of_kind(own, orders.AssignShip) if o.formation != now[o.ship]]
    for formation, ships in grouped(moves):
        yield f"{listed(ships)} to {formation}"


def _forces(theatre: CommandTheatre, side: Side, own: Orders) -> Iterator[str]:
    at_sea = {force.name: force for force in theatre.war.afloat(side)}
    changes = []
    for mission in of_kind(own, orders.SetMission):
        theirs = [order for order in own if isinstance(order, orders.ForceOrder) and order.force == mission.force]
        if mission.task and (words := list(_changes(theatre, at_sea.get(mission.force), mission.task, theirs))):
            changes.append((mission.force, ", ".join(words)))
    for phrase, names in grouped(changes):
        yield f"{listed(names)}: {phrase}"


def _changes(theatre: CommandTheatre, force: Force | None, task: Task, theirs: Orders) -> Iterator[str]:
    was = theatre.orders(force) if force else ForceOrders()
    for load in of_kind(theirs, orders.LoadShips):
        yield f"sail with {load.cargo}" if load.cargo in LOADS else "sail empty"
    if errand := _new_errand(theatre, force, was, task, theirs):
        yield f"sail to {errand.removeprefix('to ')}" if force is None and task is not Task.TRANSPORT else errand
    if (active := of_kind(theirs, orders.SetEwMode)[0].active) != was.active_ew:
        yield "active EW" if active else "passive EW"


def _new_errand(theatre: CommandTheatre, force: Force | None, was: ForceOrders, task: Task, theirs: Orders) -> str:
    [destination] = of_kind(theirs, orders.SetDestination)
    if destination.escorts:
        return "" if destination.escorts == was.escorts else f"escort {destination.escorts}"
    goal, via = destination.area, of_kind(theirs, orders.SetRoute)[0].via
    hunts = any(posture.hunts for posture in of_kind(theirs, orders.SetPosture))
    cargo = next((order.cargo for order in of_kind(theirs, orders.SetCargoWork)), was.cargo)
    before = force and (force.task, force.goal, was.via, was.hunts, was.cargo, was.escorts)
    if before == (task, goal, via, hunts, cargo, ""):
        return ""
    errand = _errand(theatre, task, goal, hunts, cargo, force is not None and force.area == goal)
    return f"{errand} via {theatre.area_name(via)}" if via else errand


def _errand(theatre: CommandTheatre, task: Task, goal: str, hunts: bool, cargo: Cargo, is_there: bool) -> str:
    area, key = theatre.area_name(goal), theatre.base_in(goal)
    if key and task is Task.RETURN:
        return f"dock at {key.place}"
    if key and task is Task.EVACUATION:
        return f"take troops off {key.place}"
    if key in ISLANDS and task is Task.BOMBARDMENT:
        return f"bombard {key.place}"
    if key and task is Task.TRANSPORT and cargo is not Cargo.WAIT:
        if cargo in LOADS:
            return f"load {cargo} at {key.place}"
        return f"land on {key.place}" if key in ISLANDS else f"unload at {key.place}"
    if task is Task.TRANSPORT:
        return f"wait at {area}"
    if hunts:
        return f"hunt around {area}"
    return f"hold {area}" if is_there else f"to {area}"


def _air(theatre: CommandTheatre, side: Side, own: Orders) -> Iterator[tuple[str, str]]:
    fields = {field.id: field for field in commanded_fields(theatre, side)}
    bound_for = {order.field: fields[order.to].name for order in of_kind(own, orders.TransferTo)}
    for order in own:
        if not isinstance(order, orders.FieldOrder):
            continue
        field = fields[order.field]
        was, words = theatre.air_orders(field), ""
        match order:
            case orders.SetCap() if order.cap is not was.cap:
                words = CAP_WORDS[order.cap]
            case orders.SetSearch() if order.area != was.search:
                words = f"Search {theatre.area_name(order.area) if order.area else 'all round'}"
            case orders.SetStrike(role=Role.BOMBER) if (order.strike, order.subject) != was.bombers:
                words = strike_words(Role.BOMBER, Target(order.strike, order.subject))
            case orders.SetStrike(role=Role.ATTACK) if (order.strike, order.subject) != was.attack:
                words = strike_words(Role.ATTACK, Target(order.strike, order.subject))
            case orders.TransferAircraft() if order.model:
                words = f"{planes_words(theatre, order.model, order.planes)} to {bound_for[order.field]}"
        if words:
            yield field.name, _lowered(words)


def _lowered(words: str) -> str:
    return words if words.startswith("CAP") else words[0].lower() + words[1:]
