"""A view is played on by guessing what it hides, from the opening order of battle and the side's own plot."""

from rules.atlantic.cargo import load
from rules.atlantic.command.model.state import Alert, Outlook
from rules.atlantic.command.model.vocabulary import Cause
from rules.atlantic.command.turn import intelligence
from rules.atlantic.command.turn.forming import put_to_sea
from rules.atlantic.command.turn.opening import new_command, opening_bases, opening_ships
from rules.atlantic.command.turn.referee import CommandReferee
from rules.atlantic.opening import new_ship
from rules.atlantic.passage import HOURS_A_TURN
from rules.atlantic.search import spotting_chance
from rules.atlantic.vocabulary import ISLANDS, TASK_OF, BaseId, Duty, Side, Task
from rules.atlantic.war import Ship

AT_SEA = 65
"""The chance that a group which has not been seen for long is at sea."""


def guess_the_enemy(referee: CommandReferee, side: Side) -> None:
    """The enemy is then asked for orders at once, since his own are not known."""
    war, state, enemy = referee.war, referee.state, side.enemy
    until = min(referee.scenario.turns, war.turn + referee.card.command.look_ahead)
    islands = sum(war.bases[key].holder is Side.NATO for key in ISLANDS)
    state.outlook = Outlook(until, len(war.sunk), islands, war.morale)
    for key, opening in opening_bases(referee.card, war.scenario).items():
        base = war.bases[key]
        base.aircraft = dict(base.aircraft)
        if base.holder is enemy or base.troops[enemy]:
            base.supplies[enemy] = max(opening.supplies[enemy], referee.card.supplies.forward_stock)
    command = state.commands[enemy] = new_command(referee.card, war, enemy)
    command.last_stop, command.stops = war.turn, state.commands[side].stops
    command.alerts.append(Alert(Cause.ROUTINE))
    _place_contacts(referee, side)
    _place_the_rest(referee, enemy)
    for force in war.afloat(side):
        distance = min((referee.distance[force.area][field.area] for field in referee.fields(enemy)), default=99)
        force.tracked = int(referee.chance(f"found {force.name}", spotting_chance(referee, force, distance)))
    intelligence.update_plots(referee)
    state.asked = [enemy]


def _place_contacts(referee: CommandReferee, side: Side) -> None:
    for contact in referee.commands[side].contacts.values():
        ships = [new_ship(referee.card, ship.name, ship.model, ship.group) for ship in contact.ships]
        for ship, seen in zip(ships, contact.ships, strict=True):
            ship.damage = seen.damage
        force = put_to_sea(referee, contact.name, ships, TASK_OF[contact.duty], contact.area)
        force.tracked = referee.card.search.track - 1 if contact.seen == referee.war.turn else 0
        if contact.laden:
            load(referee, force, referee.port(force))


def _place_the_rest(referee: CommandReferee, enemy: Side) -> None:
    war = referee.war
    placed = {ship.name for ship in war.sunk} | {ship.name for force in war.forces for ship in force.ships}
    groups: dict[str, list[Ship]] = {}
    for ship in opening_ships(referee.card, war.scenario):
        if ship.name not in placed and referee.group(ship).side is enemy:
            groups.setdefault(ship.group, []).append(ship)
    for key, ships in groups.items():
        group = referee.card.groups[key]
        is_early = war.turn <= referee.card.movement.endurance[TASK_OF[group.duty]] // 2
        is_out = key in referee.scenario.at_sea if is_early else referee.chance(f"{key} is out", AT_SEA)
        if not is_out or ships[0].ready > war.turn or group.name in referee.commands[enemy].forces:
            war.in_port += ships
            continue
        area, has_arrived = _likely_area(referee, key, ships, is_early)
        force = put_to_sea(referee, group.name, ships, TASK_OF[referee.duty_of(ships)], area)
        has_delivered = war.delivered > 0 if group.duty is Duty.CONVOY else has_arrived
        if force.task is Task.TRANSPORT and not (is_early and has_delivered):
            load(referee, force, group.port)


def _likely_area(referee: CommandReferee, key: str, ships: list[Ship], is_early: bool) -> tuple[str, bool]:
    """Somewhere on the way to its usual station, and whether it could have got there."""
    group, scenario = referee.card.groups[key], referee.scenario
    starts = (scenario.at_sea[key], *scenario.elsewhere.get(key, ())) if is_early else (referee.area_of(group.port),)
    goal = referee.area_of(BaseId.ICELAND) if group.duty is Duty.LANDING else group.station
    course = referee.chart.course(referee.dice.pick(f"start of {key}", starts), goal)
    if not is_early:
        return referee.dice.pick(f"place of {key}", course), False
    knots = min(referee.model(ship).speed for ship in ships)
    sailed = referee.war.turn * HOURS_A_TURN * knots // referee.card.movement.miles_per_area
    return course[min(sailed, len(course) - 1)], sailed >= len(course)
