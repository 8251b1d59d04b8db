"""A commander's orders take effect. No die is rolled, and an order that is left out stands as it was."""

from rules.atlantic.command.model import events, orders
from rules.atlantic.command.model.state import AirOrders, Ferry, Target
from rules.atlantic.command.model.vocabulary import FIGHTING, LOADS, Homeward
from rules.atlantic.command.turn.forming import aboard, cost_to_sail, put_to_sea, take_aboard
from rules.atlantic.command.turn.referee import CommandReferee
from rules.atlantic.vocabulary import Role, Side, Task
from rules.atlantic.war import Force
from rules.core.decisions import Orders, of_kind


def carry_out(referee: CommandReferee, side: Side, given: Orders) -> None:
    own = [order for order in given if isinstance(order, orders.SideOrder) and order.side is side]
    assigned = {order.ship: order.formation for order in of_kind(own, orders.AssignShip)}
    for ship in referee.in_port(side):
        if assigned.get(ship.name) not in (None, referee.formation_of(ship)):
            ship.formation = assigned[ship.name]
    sailed = _sail(referee, side, own)
    for force in referee.war.afloat(side):
        _order_force(referee, force, [o for o in own if isinstance(o, orders.ForceOrder) and o.force == force.name])
    for force in sailed:
        port, cargo = referee.port(force), aboard(force)
        referee.record(events.ForceSailed(side, force.name, port, force.task, len(force.ships), force.goal, *cargo))
    for order in own:
        if isinstance(order, orders.FieldOrder):
            _order_field(referee.commands[side].fields.setdefault(order.field, AirOrders()), order)
        else:
            _order_side(referee, order)
    referee.commands[side].alerts = []


def _sail(referee: CommandReferee, side: Side, own: Orders) -> list[Force]:
    """Every force is fuelled before any is loaded, so that cargo never takes another's fuel."""
    missions = {order.force: order.task for order in of_kind(own, orders.SetMission)}
    sailed = []
    for name, port, ships in referee.formations(side):
        if task := missions.get(name):
            fuel = cost_to_sail(referee, port, ships)
            referee.spend(port, side, fuel)
            sailed.append(put_to_sea(referee, name, ships, task, referee.area_of(port)))
            sailed[-1].fuel = fuel
    loads = {order.force: order.cargo for order in of_kind(own, orders.LoadShips)}
    for force in sailed:
        if (cargo := loads.get(force.name)) in LOADS:
            take_aboard(referee, force, referee.port(force), cargo)
    return sailed


def _order_force(referee: CommandReferee, force: Force, own: Orders) -> None:
    standing, was_homeward = referee.orders(force), force.task is Task.RETURN
    for order in own:
        match order:
            case orders.SetMission(task=task) if task:
                force.task = task
            case orders.SetDestination():
                force.goal, standing.escorts = order.area, order.escorts
            case orders.SetRoute():
                standing.via = order.via
            case orders.SetCargoWork():
                standing.cargo = order.cargo
            case orders.SetPosture():
                standing.hunts = order.hunts
            case orders.SetEwMode():
                standing.active_ew = order.active
    if force.task not in FIGHTING:
        standing.hunts, standing.escorts = False, ""
    if charge := referee.charge(force):
        force.goal, standing.via, standing.hunts = charge.area, "", False
    if force.task is Task.RETURN:
        force.port, via = referee.base_in(force.goal), standing.via
        if not was_homeward:
            referee.turn_home(force, Homeward.ORDERED)
            standing.via = via


def _order_field(standing: AirOrders, order: orders.FieldOrder) -> None:
    match order:
        case orders.SetCap():
            standing.cap = order.cap
        case orders.SetSearch():
            standing.search = order.area
        case orders.SetStrike(role=Role.BOMBER):
            standing.bombers = Target(order.strike, order.subject)
        case orders.SetStrike():
            standing.attack = Target(order.strike, order.subject)
        case orders.TransferAircraft():
            standing.ferry = Ferry(order.model, order.planes) if order.model else None
        case orders.TransferTo() if standing.ferry:
            standing.ferry = standing.ferry._replace(to=order.to)


def _order_side(referee: CommandReferee, order: orders.SideOrder) -> None:
    command = referee.commands[order.side]
    match order:
        case orders.SetReports():
            command.report_every = order.every
        case orders.SetPriority():
            command.priority = order.aim
        case orders.SetAirlift():
            command.lift, command.lift_to = order.lift, order.to
        case orders.SetAttackLevel(level=0):
            command.attack_levels.pop(order.island, None)
        case orders.SetAttackLevel():
            command.attack_levels[order.island] = order.level
        case orders.SetGarrison(abandon=True) if order.island not in command.abandoned:
            command.abandoned.append(order.island)
            referee.record(events.IslandAbandoned(order.side, order.island))
        case orders.SetGarrison(abandon=False) if order.island in command.abandoned:
            command.abandoned.remove(order.island)
