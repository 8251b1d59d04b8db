"""Strikes, ground support, transfers and the airlift, as each field has been ordered."""

from collections import Counter
from collections.abc import Sequence

from rules.atlantic.air_cover import fight_through, planes_in
from rules.atlantic.basing import can_land, fill_deck, transfer
from rules.atlantic.command.model import events
from rules.atlantic.command.model.state import AirOrders, Target
from rules.atlantic.command.model.theatre import CommandTheatre
from rules.atlantic.command.model.vocabulary import Lift, Strike
from rules.atlantic.command.turn.intelligence import observe
from rules.atlantic.command.turn.referee import CommandReferee
from rules.atlantic.strikes import Support, attack_ships, bomb_airfield, bomb_hits, fuel, strike_from
from rules.atlantic.supplies import airlift_as_needed, fly_loads
from rules.atlantic.theatre import Field, Flight
from rules.atlantic.vocabulary import ISLANDS, REAR, BaseId, Role, Side
from rules.atlantic.war import Force, laden


def fly_strikes(referee: CommandReferee) -> Support:
    """The sides take turns to strike first. A field that an earlier strike has closed flies nothing."""
    support: Support = Counter()
    sides = list(Side)[:: 1 if referee.war.night else -1]
    for side in () if referee.war.stormy else sides:
        for field in referee.fields(side):
            orders = referee.air_orders(field)
            for role, target in ((Role.BOMBER, orders.bombers), (Role.ATTACK, orders.attack)):
                is_armed = orders.rearmed.get(role, 0) <= referee.war.turn
                if is_armed and target.strike is not Strike.NONE and referee.flights(field, role):
                    _fly(referee, field, role, target, support)
    return support


def _fly(referee: CommandReferee, field: Field, role: Role, target: Target, support: Support) -> None:
    """With no battle to support, or no airfield in reach, the aircraft look for lightly covered ships."""
    if target.strike in (Strike.SUPPORT, Strike.AIRFIELD):
        key = BaseId(target.subject)
        base, strike = referee.war.bases[key], strike_from(referee, field, role, referee.area_of(key))
        if strike and target.strike is Strike.SUPPORT and base.contested:
            support[key, field.side] += _support(referee, strike, key) if fuel(referee, field) else 0
            return
        if strike and target.strike is Strike.AIRFIELD and base.holder is not field.side:
            if _launch(referee, field, role):
                _raid(referee, strike, key)
            return
    if (force := _choose_ships(referee, field, role, target)) and _launch(referee, field, role):
        attack_ships(referee, strike_from(referee, field, role, force.area), force)


def _launch(referee: CommandReferee, field: Field, role: Role) -> bool:
    if not fuel(referee, field):
        return False
    orders = referee.commands[field.side].fields.setdefault(field.id, AirOrders())
    orders.rearmed[role.value] = referee.war.turn + referee.card.command.rearm[role]
    return True


def _choose_ships(theatre: CommandTheatre, field: Field, role: Role, target: Target) -> Force | None:
    """It goes only by what the side knows of each contact and its cover."""
    is_bold = target.strike is Strike.SHIPS
    choices = []
    for force in theatre.contacts(field.side.enemy):
        is_wanted = laden(force) if target.strike is Strike.TRANSPORTS else force.name == target.subject
        planes = planes_in(strike_from(theatre, field, role, force.area))
        if planes and (is_wanted or is_bold or planes >= theatre.known_cover(field.side, force.area)):
            choices.append((is_wanted, sum(map(theatre.worth, force.ships)), force.name, force))
    return max(choices, key=lambda choice: choice[:-1])[-1] if choices else None


def _support(referee: CommandReferee, strike: Sequence[Flight], key: BaseId) -> int:
    field, through = strike[0].field, fight_through(referee, strike, referee.area_of(key))
    points = bomb_hits(referee, through, key.label) * referee.card.land.bomb_points
    lost = planes_in(strike) - planes_in(through)
    referee.record(events.GroundSupported(field.side, key, field.name, planes_in(strike), lost, points))
    return points


def _raid(referee: CommandReferee, strike: Sequence[Flight], key: BaseId) -> None:
    field, through = strike[0].field, fight_through(referee, strike, referee.area_of(key))
    lost = planes_in(strike) - planes_in(through)
    referee.record(events.AirfieldRaided(field.side, key, field.name, planes_in(strike), lost))
    bomb_airfield(referee, through, key)
    observe(referee, field.side, key)


def fly_transfers(referee: CommandReferee) -> None:
    """The transfers that were ordered, and then the flight from any island that is being abandoned."""
    for side in () if referee.war.stormy else Side:
        fields = {field.id: field for field in referee.fields(side)}
        for key, orders in referee.commands[side].fields.items():
            ferry, orders.ferry = orders.ferry, None
            if ferry and key in fields and ferry.to in fields:
                _ferry(referee, fields[key], fields[ferry.to], ferry.model, ferry.planes)
        for island in referee.commands[side].abandoned:
            if island in fields:
                haven = referee.airbase(refuge(referee, side, island))
                for model, count in list(fields[island].aircraft.items()):
                    _ferry(referee, fields[island], haven, model, count)


def refuge(theatre: CommandTheatre, side: Side, island: BaseId) -> BaseId:
    """The nearest base on the mainland."""
    bases = [key for key, base in theatre.war.bases.items() if base.holder is side and key not in ISLANDS]
    return min(bases, key=lambda key: theatre.distance[theatre.area_of(island)][theatre.area_of(key)])


def _ferry(referee: CommandReferee, origin: Field, field: Field, model: str, count: int) -> None:
    if can_land(referee, model, field) and (arrived := transfer(referee, origin, field, model, count)):
        name = referee.card.aircraft[model].name
        referee.record(events.AircraftTransferred(origin.side, name, arrived, origin.name, field.name))


def fill_decks(referee: CommandReferee, side: Side) -> None:
    """Carriers make good their losses from the bases on the mainland."""
    fields = list(referee.fields(side))
    bases = [field for field in fields if field.base and field.base not in ISLANDS]
    for field in fields:
        if field.hull:
            fill_deck(referee, field, bases)


def airlift(referee: CommandReferee, side: Side) -> None:
    """The day's loads, between working airfields. Taking troops off an abandoned island comes before all else."""
    war, command = referee.war, referee.commands[side]
    working = [field.base for field in referee.fields(side) if field.base]
    rear = war.bases[REAR[side]]
    leaving = [key for key in command.abandoned if key in working and war.bases[key].troops[side]]
    if leaving:
        haven = war.bases[refuge(referee, side, leaving[0])]
        fly_loads(referee, side, war.bases[leaving[0]].troops, haven.troops, war.troops)
    elif command.lift is Lift.AS_NEEDED:
        airlift_as_needed(referee, side, [key for key in working if key in ISLANDS and key not in command.abandoned])
    elif command.lift is Lift.TROOPS and command.lift_to in working:
        fly_loads(referee, side, rear.troops, war.bases[command.lift_to].troops, war.troops)
    elif command.lift is Lift.SUPPLIES and command.lift_to in working:
        fly_loads(referee, side, rear.supplies, war.bases[command.lift_to].supplies, war.supplies)
