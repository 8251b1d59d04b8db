"""REINFORCEMENT ARRIVAL, NATO CARRIER EARLY ARRIVAL."""

from rules.atlantic import events
from rules.atlantic.referee import WarReferee
from rules.atlantic.tables import Reinforcement
from rules.atlantic.theatre import TURNS_A_DAY, Theatre
from rules.atlantic.vocabulary import Hull


def aircraft_left(theatre: Theatre, models: tuple[str, ...]) -> int:
    return sum(base.aircraft.get(model, 0) for base in theatre.war.bases.values() for model in models)


def reinforce(referee: WarReferee) -> None:
    tables = referee.card.arrivals
    surge = tables.surge_from.date <= referee.today <= tables.surge_to.date
    for reinforcement in referee.card.reinforcements.values():
        emergency = reinforcement.emergency
        faces = tables.surge if surge and reinforcement.surges else 1
        if emergency and aircraft_left(referee, emergency.aircraft) < emergency.fewer_than:
            _deliver(referee, reinforcement, emergency.points)
        elif referee.campaign_game and referee.dice.roll("reinforcement", tables.one_in) <= faces:
            _deliver(referee, reinforcement, 0)


def _deliver(referee: WarReferee, reinforcement: Reinforcement, penalty: int) -> None:
    """Aircraft beyond a base's capacity never arrive."""
    war, side = referee.war, reinforcement.side
    war.penalties[side] += penalty
    for shipment in reinforcement.shipments:
        base = war.bases[shipment.base]
        base.troops[side] += shipment.troops
        base.supplies[side] += shipment.supplies
        war.troops.gained += shipment.troops
        war.supplies.gained += shipment.supplies
        for model, count in shipment.aircraft.items():
            landed = min(count, referee.airbase(shipment.base).room)
            base.aircraft[model] = base.aircraft.get(model, 0) + landed
            war.aircraft.gained += landed
    referee.record(events.Reinforced(side, reinforcement.shipments[0].base, penalty))


def hurry_carrier(referee: WarReferee) -> None:
    tables, war = referee.card.arrivals, referee.war
    soon = war.turn + tables.early_days * TURNS_A_DAY
    waiting = [ship for ship in war.in_port if ship.group == tables.early_group and ship.ready > soon]
    if war.hurried or not waiting or not tables.early_from.date <= referee.today <= tables.early_to.date:
        return
    at_hand = [ship for force in war.afloat() for ship in force.ships]
    at_hand += [ship for ship in war.in_port if ship.ready <= soon]
    if sum(referee.model(ship).hull is Hull.CARRIER for ship in at_hand) < tables.early_carriers:
        for ship in waiting:
            ship.ready = soon
        group = referee.card.groups[tables.early_group]
        war.hurried = True
        war.penalties[group.side] += tables.early_points
        referee.record(events.CarrierHurried(group.name, tables.early_points))
