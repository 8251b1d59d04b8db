"""Forces steam as ordered, work their cargo, and turn for home when they must."""

from dataclasses import replace

from rules.atlantic.cargo import spare_troops, unload
from rules.atlantic.command.model import events
from rules.atlantic.command.model.state import Alert, ForceOrders
from rules.atlantic.command.model.theatre import CommandTheatre
from rules.atlantic.command.model.vocabulary import LOADS, Cargo, Cause, Homeward
from rules.atlantic.command.turn.forming import give_back_points, next_number, take_aboard
from rules.atlantic.command.turn.referee import CommandReferee
from rules.atlantic.damage import is_unfit
from rules.atlantic.passage import speed, turns_from_home
from rules.atlantic.ports import dock, has_core
from rules.atlantic.sailing import advance
from rules.atlantic.vocabulary import ISLANDS, BaseId, Duty, Hull, Task
from rules.atlantic.war import Force, Ship, laden


def steam(referee: CommandReferee) -> None:
    """Escorts move last, so as to know where their charges have gone."""
    forces = referee.war.afloat()
    began = {force.number: force.area for force in forces}
    for force in sorted(forces, key=lambda force: bool(referee.orders(force).escorts)):
        orders = referee.orders(force)
        force.active_ew = orders.active_ew
        if charge := referee.charge(force):
            _keep_company(referee, force, charge, began[charge.number])
            continue
        _pass_waypoint(force, orders)
        moved = advance(referee, force, orders.via or _quarry(referee, force) or force.goal)
        _pass_waypoint(force, orders)
        if force.area != force.goal or orders.via:
            continue
        if force.task is Task.RETURN:
            _dock(referee, force)
        elif moved and not referee.hunts(force):
            referee.record(events.ForceArrived(force.side, force.name, force.area))
            referee.alert(force.side, Alert(Cause.ARRIVAL, force.name, force.area))


def _keep_company(theatre: CommandTheatre, force: Force, charge: Force, came_from: str) -> None:
    """An escort that is with its charge, and no slower, stays with it."""
    force.goal = charge.area
    if force.area == came_from and speed(theatre, force) >= speed(theatre, charge):
        force.area, force.miles, force.halted = charge.area, charge.miles, charge.halted
        force.endurance = max(0, force.endurance - 1)
    else:
        advance(theatre, force, charge.area)


def _pass_waypoint(force: Force, orders: ForceOrders) -> None:
    if force.area == orders.via:
        orders.via = ""


def _quarry(theatre: CommandTheatre, force: Force) -> str | None:
    """The area of the richest surface contact in or beside a hunter's destination. Laden ships come first."""
    if not theatre.hunts(force):
        return None
    near = [
        contact
        for contact in theatre.commands[force.side].contacts.values()
        if contact.seen == theatre.war.turn - 1 and contact.duty is not Duty.PATROL
        if theatre.distance[force.goal][contact.area] <= 1
    ]
    return max(near, key=lambda contact: (contact.laden, theatre.contact_worth(contact))).area if near else None


def _dock(referee: CommandReferee, force: Force) -> None:
    port, ships = referee.port(force), force.ships
    unload(referee, force, port)
    dock(referee, force)
    for ship in ships:
        ship.port = port
    referee.record(events.ForceDocked(force.side, force.name, port, min(ship.ready for ship in ships)))


def work_cargo(referee: CommandReferee) -> None:
    """After the turn's fighting at sea, forces at their destinations load or unload."""
    for force in referee.war.afloat():
        orders = referee.orders(force)
        key = referee.base_in(force.area) if force.area == force.goal and not orders.via else None
        if key is None:
            continue
        is_friendly = referee.war.bases[key].holder is force.side
        if force.task is Task.EVACUATION:
            _evacuate(referee, force, key)
        elif force.task is Task.TRANSPORT and orders.cargo in LOADS and is_friendly:
            _load(referee, force, key)
        elif force.task is Task.TRANSPORT and orders.cargo is Cargo.UNLOAD and _can_unload(referee, force, key):
            unload(referee, force, key)
            if key in referee.ports(force.side) and referee.scenario.cargo_points:
                force.port = key
            referee.turn_home(force, Homeward.UNLOADED)


def _can_unload(theatre: CommandTheatre, force: Force, key: BaseId) -> bool:
    """A landing on an enemy island needs troops, aboard or ashore."""
    base = theatre.war.bases[key]
    has_troops = any(ship.troops for ship in force.ships) or base.troops[force.side] > 0
    return laden(force) and (base.holder is force.side or (key in ISLANDS and has_troops))


def _load(referee: CommandReferee, force: Force, key: BaseId) -> None:
    orders = referee.orders(force)
    referee.record(events.CargoLoaded(force.side, force.name, key, *take_aboard(referee, force, key, orders.cargo)))
    orders.cargo = Cargo.WAIT
    referee.alert(force.side, Alert(Cause.ARRIVAL, force.name, force.area, urgent=True))


def evacuees(theatre: CommandTheatre, key: BaseId) -> int:
    """The companies that a base would give up: all of them, if it is being abandoned."""
    base = theatre.war.bases[key]
    return base.troops[base.holder] if key in theatre.commands[base.holder].abandoned else spare_troops(theatre, key)


def _evacuate(referee: CommandReferee, force: Force, key: BaseId) -> None:
    """TF MISSIONS 7: the amphibious ships fill with infantry, and become a transport force. It makes for home."""
    base, taken = referee.war.bases[key], 0
    for ship in force.ships if base.holder is force.side else ():
        model = referee.model(ship)
        if model.hull is Hull.AMPHIBIOUS:
            troops = min(model.capacity - ship.troops - ship.supplies, evacuees(referee, key))
            ship.troops += troops
            base.troops[force.side] -= troops
            taken += troops
    if not taken:
        referee.turn_home(force, Homeward.NOBODY)
        return
    give_back_points(referee, key, taken)
    referee.record(events.CargoLoaded(force.side, force.name, key, taken, 0))
    referee.turn_home(force, Homeward.EVACUATED)
    force.task, referee.orders(force).cargo = Task.TRANSPORT, Cargo.UNLOAD


def send_home_the_spent(referee: CommandReferee) -> None:
    for force in referee.war.afloat():
        if force.task is Task.RETURN:
            continue
        unfit = [ship for ship in force.ships if is_unfit(referee, ship)]
        if why := must_return(referee, force):
            referee.turn_home(force, why)
            continue
        if unfit:
            _detach(referee, force, unfit)
        if (why := _should_return(referee, force)) and why is not referee.orders(force).why:
            referee.turn_home(force, why)


def _unfitness(ships: list[Ship]) -> Homeward:
    return Homeward.DAMAGE if any(ship.torpedoes for ship in ships) else Homeward.TORPEDOES


def must_return(theatre: CommandTheatre, force: Force) -> Homeward | None:
    """Why a force cannot be given any other mission, if it cannot."""
    fit = [ship for ship in force.ships if not is_unfit(theatre, ship)]
    if force.detached or not has_core(theatre, theatre.duty(force), fit):
        return _unfitness(force.ships)
    return Homeward.DRIVEN_OFF if theatre.orders(force).why is Homeward.DRIVEN_OFF else None


def _should_return(theatre: CommandTheatre, force: Force) -> Homeward | None:
    """A reason that its commander may overrule. A laden force delivers first, as does one that is evacuating."""
    if laden(force) or force.task is Task.EVACUATION:
        return None
    lasts_the_war = force.endurance >= theatre.scenario.turns - theatre.war.turn
    if not lasts_the_war and force.endurance <= turns_from_home(theatre, force) + theatre.card.movement.reserve:
        return Homeward.FUEL
    is_armed = any(theatre.model(ship).missile for ship in force.ships)
    is_spent = is_armed and not any(ship.missiles for ship in force.ships)
    return Homeward.MISSILES if is_spent and theatre.duty(force) is Duty.SURFACE else None


def _detach(referee: CommandReferee, force: Force, unfit: list[Ship]) -> None:
    """Unfit ships go home as a force of their own, and the rest carry on."""
    name = unfit[0].name if len(unfit) == 1 else f"{unfit[0].name} detachment"
    number, duty = next_number(referee, force.side), referee.duty_of(unfit)
    part = replace(force, number=number, name=name, duty=duty, ships=unfit, fuel=0, detached=True, active_ew=False)
    force.ships = [ship for ship in force.ships if ship not in unfit]
    referee.war.forces.append(part)
    referee.commands[force.side].forces[name] = ForceOrders()
    referee.turn_home(part, _unfitness(unfit), parent=force.name)
