"""Where each task force goes. Both sides' admirals are automatic, and follow house rules."""

from dataclasses import replace

from rules.atlantic.cargo import spare_troops
from rules.atlantic.damage import is_unfit
from rules.atlantic.events import TurnedHome
from rules.atlantic.passage import turns_from_home
from rules.atlantic.ports import has_core
from rules.atlantic.referee import WarReferee
from rules.atlantic.theatre import Theatre
from rules.atlantic.vocabulary import ISLANDS, BaseId, Duty, Hull, Side, Task, may_perform
from rules.atlantic.war import Force, laden


def give_orders(referee: WarReferee) -> None:
    for force in referee.war.afloat():
        if force.task is not Task.RETURN:
            _detach_the_unfit(referee, force)
            if reason := _reason_to_return(referee, force):
                force.task = Task.RETURN
                if force.side is Side.NATO and referee.group(force).duty is Duty.CARRIER:
                    referee.record(TurnedHome(referee.name(force), reason))
    _set_courses(referee)


def _set_courses(theatre: Theatre) -> None:
    host = theatre.host()
    for force in theatre.war.afloat():
        group = theatre.group(force)
        force.active_ew = theatre.war.active_ew if force is host else force.task is Task.COMBAT
        if force.task is Task.RETURN:
            force.goal = theatre.area_of(group.port)
        elif force is host:
            force.goal = theatre.war.station
        elif group.duty is Duty.CONVOY:
            _route_convoy(theatre, force)
        elif group.duty is Duty.LANDING:
            _direct_landing(theatre, force)
        else:
            force.goal = _hunting_ground(theatre, force) or group.station


def _detach_the_unfit(theatre: Theatre, force: Force) -> None:
    """Unfit ships go home as a force of their own, if the rest can carry on without them."""
    unfit = [ship for ship in force.ships if is_unfit(theatre, ship)]
    fit = [ship for ship in force.ships if ship not in unfit]
    if unfit and has_core(theatre, theatre.group(force).duty, fit):
        war = theatre.war
        war.forces_formed += 1
        war.forces.append(
            replace(force, number=war.forces_formed, task=Task.RETURN, ships=unfit, fuel=0, detached=True)
        )
        force.ships = fit


def _reason_to_return(theatre: Theatre, force: Force) -> str | None:
    """Why a force must go home, if it must."""
    tables, group = theatre.card.movement, theatre.group(force)
    if not has_core(theatre, group.duty, [ship for ship in force.ships if not is_unfit(theatre, ship)]):
        return "too badly hurt to go on"
    if force.endurance <= turns_from_home(theatre, force) + tables.reserve and not laden(force):
        return "short of fuel and ammunition"
    if group.duty is Duty.SURFACE and not any(ship.missiles for ship in force.ships):
        return "out of missiles"
    return None


def _route_convoy(theatre: Theatre, force: Force) -> None:
    """A laden convoy makes for its route's turning point until that lies astern, and then for Scapa Flow."""
    port, via = theatre.area_of(BaseId.SCAPA_FLOW), theatre.card.map.routes[theatre.war.route].via
    to_port = theatre.distance[port]
    force.routed |= force.area == via or to_port[force.area] < to_port[via]
    force.goal = port if force.routed else via
    force.landing = BaseId.SCAPA_FLOW
    if not laden(force):
        force.task, force.goal = Task.RETURN, theatre.area_of(theatre.group(force).port)


def objective(theatre: Theatre, side: Side, troops: int) -> BaseId:
    """The island to land on: a battle, else an enemy island, else the weaker own. NATO attacks only with more men."""
    bases = theatre.war.bases

    def urgency(key: BaseId) -> tuple[bool, bool, int]:
        base = bases[key]
        garrison = base.troops[base.holder]
        takeable = base.holder is not side and (side is Side.SOVIET or troops > garrison)
        too_strong = base.holder is not side and not takeable
        weakness = -garrison - (1000 if too_strong else 0)
        return base.contested, takeable, weakness

    return max(ISLANDS, key=urgency)


def _direct_landing(theatre: Theatre, force: Force) -> None:
    """A laden landing group makes for an island. An empty one fetches infantry from a near base, or goes home."""
    home, distance = theatre.area_of(theatre.group(force).port), theatre.distance[force.area]
    if troops := sum(ship.troops for ship in force.ships):
        force.landing = objective(theatre, force.side, troops)
    else:
        hulls = [theatre.model(ship) for ship in force.ships]
        lift = sum(model.capacity for model in hulls if model.hull is Hull.AMPHIBIOUS)
        able = all(may_perform(model.hull, Task.EVACUATION) for model in hulls)
        sources = [
            key
            for key, base in theatre.war.bases.items()
            if able and base.holder is force.side and 2 * spare_troops(theatre, key) > lift
            if key is not objective(theatre, force.side, lift) and distance[theatre.area_of(key)] < distance[home]
        ]
        force.landing = min(sources, key=lambda key: distance[theatre.area_of(key)], default=None)
        force.task = Task.EVACUATION if force.landing else Task.RETURN
    force.goal = theatre.area_of(force.landing) if force.landing else home


def _hunting_ground(theatre: Theatre, force: Force) -> str | None:
    """Gunfire groups go to a land battle. Surface groups and submarines close on a contact near their station."""
    group = theatre.group(force)
    if group.duty is Duty.GUNFIRE:
        return next((theatre.area_of(key) for key in ISLANDS if theatre.war.bases[key].contested), None)
    if group.duty is Duty.CARRIER:
        return None
    near = [each for each in theatre.contacts(force.side.enemy) if theatre.distance[group.station][each.area] <= 1]
    return max(near, key=lambda each: (laden(each), len(each.ships))).area if near else None
