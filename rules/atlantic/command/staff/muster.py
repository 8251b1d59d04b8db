"""Which forces the staff has at its disposal: those at sea that it may redirect, and those that are worth sending."""

from rules.atlantic.cargo import spare_troops
from rules.atlantic.command.decisions.forces import as_if_at_sea, mission_refusal
from rules.atlantic.command.model.theatre import CommandTheatre, Formation
from rules.atlantic.command.model.vocabulary import LOADS, Cargo, Homeward
from rules.atlantic.command.staff.errands import is_at_sea
from rules.atlantic.command.turn.at_sea import must_return
from rules.atlantic.command.turn.forming import aboard, cost_to_sail
from rules.atlantic.passage import turns_from_home
from rules.atlantic.theatre import TURNS_A_DAY
from rules.atlantic.vocabulary import TASK_OF, TRANSPORTS, BaseId, Duty, Hull, Side, Task
from rules.atlantic.war import Force


def troops_of(theatre: CommandTheatre, force: Force) -> int:
    """The companies aboard, or those that a landing force would load if it sailed now."""
    if is_at_sea(force):
        return aboard(force)[0]
    room = sum(model.capacity for model in map(theatre.model, force.ships) if model.hull in TRANSPORTS)
    return room * theatre.troop_share(Cargo.MOSTLY_TROOPS) // 100


def is_on_call(theatre: CommandTheatre, force: Force) -> bool:
    """The staff leaves alone what it would never order itself, since that is a commander's own plan.

    A force that turned for fuel is sent back if the war would be over before it could return.
    """
    orders = theatre.orders(force)
    if force.task is Task.RETURN:
        round_trip = 2 * turns_from_home(theatre, force) + theatre.card.ports.refit_days * TURNS_A_DAY
        is_needed = theatre.scenario.turns - theatre.war.turn <= round_trip + 2
        is_warship = force.duty not in (Duty.CONVOY, Duty.LANDING)
        return orders.why is Homeward.FUEL and is_needed and is_warship and not must_return(theatre, force)
    is_own_making = force.name != theatre.group(force).name and force.area != force.goal
    is_fetching = force.task is Task.EVACUATION or orders.cargo in LOADS
    return not (is_own_making or is_fetching or (orders.why is Homeward.EVACUATED and aboard(force)[0]))


def stray_escorts(theatre: CommandTheatre, side: Side) -> dict[str, str]:
    """Escorts whose own force is at sea or has no flagship join a convoy or landing force that is in their port."""
    formations = [each for each in theatre.formations(side) if theatre.has(each.ships, *TRANSPORTS)]
    forming = {each.name for each in theatre.formations(side) if _has_its_flagship(theatre, each)}
    assigned = {}
    for ship in theatre.ready_ships(side):
        is_stray = theatre.formation_of(ship) not in forming and not ship.formation
        if is_stray and theatre.model(ship).hull is Hull.ESCORT:
            hosts = [each for each in formations if each.port is theatre.port(ship) and each.name in forming]
            if hosts:
                assigned[ship.name] = hosts[0].name
    return assigned


def _has_its_flagship(theatre: CommandTheatre, formation: Formation) -> bool:
    """False for the escorts of a group that has lost what they were escorting."""
    groups = [group for group in theatre.card.groups.values() if group.name == formation.name]
    return not groups or theatre.duty_of(formation.ships) is groups[0].duty


def sailings(theatre: CommandTheatre, side: Side, assigned: dict[str, str]) -> list[Force]:
    """The formations that are worth sending, and that their ports can pay for. Convoys are paid for first."""
    stores, forces = {key: theatre.war.bases[key].supplies[side] for key in theatre.ports(side)}, []
    formations = theatre.formations(side, assigned)
    for formation in sorted(formations, key=lambda each: not theatre.has(each.ships, Hull.CARGO)):
        force = as_if_at_sea(theatre, side, formation)
        force.task = TASK_OF[theatre.duty(force)]
        cost = cost_to_sail(theatre, formation.port, formation.ships)
        cargo = theatre.card.supplies.forward_stock if force.task is Task.TRANSPORT else 0
        is_paid_for = stores[formation.port] >= cost + cargo
        if is_paid_for and _has_its_flagship(theatre, formation) and _is_fit_to_sail(theatre, force):
            stores[formation.port] -= cost
            forces.append(force)
    return forces


def _is_fit_to_sail(theatre: CommandTheatre, force: Force) -> bool:
    port = theatre.port(force)
    if len(force.ships) > theatre.card.command.largest_force or mission_refusal(theatre, force, force.task):
        return False
    if force.duty is Duty.CONVOY and port is BaseId.SCAPA_FLOW:
        return False
    if force.duty is Duty.LANDING and 2 * spare_troops(theatre, port) < troops_of(theatre, force):
        return False
    return force.duty in (Duty.PATROL, Duty.CARRIER) or 3 * len(force.ships) >= len(theatre.group(force).roster)
