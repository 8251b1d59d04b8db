"""Standing orders that events have made impossible give way to the plain ones."""

from rules.atlantic.command.model.state import AirOrders, Alert, Target
from rules.atlantic.command.model.theatre import CommandTheatre
from rules.atlantic.command.model.vocabulary import LOADS, Cargo, Cause, Homeward, Lift, Strike
from rules.atlantic.command.turn.referee import CommandReferee
from rules.atlantic.vocabulary import BaseId, Hull, Side, Task
from rules.core.decisions import Aim


def lapse_orders(referee: CommandReferee, side: Side) -> None:
    war, command = referee.war, referee.commands[side]
    command.forces = {force.name: command.forces[force.name] for force in war.afloat(side)}
    held = [key for key, base in war.bases.items() if base.holder is side]
    command.abandoned = [key for key in command.abandoned if key in held]
    command.attack_levels = {key: level for key, level in command.attack_levels.items() if key not in held}
    if any(alert.cause in (Cause.LANDING, Cause.ISLAND) for alert in command.alerts):
        command.priority = Aim.JOB
    if command.lift_to and command.lift_to not in held:
        command.lift, command.lift_to = Lift.AS_NEEDED, None
    for force in war.afloat(side):
        orders, is_friendly = referee.orders(force), referee.base_in(force.goal) in held
        if orders.escorts and not referee.charge(force):
            orders.escorts, force.goal = "", force.area
            referee.alert(side, Alert(Cause.ARRIVAL, force.name, force.area))
        if orders.cargo in LOADS and not is_friendly:
            orders.cargo = Cargo.WAIT
        if force.task is Task.EVACUATION and not (is_friendly and referee.has(force.ships, Hull.AMPHIBIOUS)):
            referee.turn_home(force, Homeward.NOBODY)
    for standing in command.fields.values():
        _lapse_air_orders(referee, side, standing)


def _lapse_air_orders(theatre: CommandTheatre, side: Side, orders: AirOrders) -> None:
    def stands(target: Target) -> bool:
        if target.strike is Strike.AIRFIELD:
            return theatre.war.bases[BaseId(target.subject)].holder is not side
        return target.strike is not Strike.FORCE or target.subject in theatre.commands[side].contacts

    if not stands(orders.attack):
        orders.attack = AirOrders().attack
    if not stands(orders.bombers):
        orders.bombers = AirOrders().bombers
