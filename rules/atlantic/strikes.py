"""Air strikes on ships, airfields and troops. Who flies where is a house rule."""

from collections import Counter
from collections.abc import Sequence

from rules.atlantic import events
from rules.atlantic.air_cover import cap_over, fight_through, planes_in, shoot_down, sorties
from rules.atlantic.damage import hit, pick_ship
from rules.atlantic.missiles import alerted, fire_salvo, sam_kills
from rules.atlantic.percentile_rolls import Purpose
from rules.atlantic.referee import WarReferee
from rules.atlantic.theatre import Field, Flight, Theatre
from rules.atlantic.vocabulary import ISLANDS, BaseId, Role, Side
from rules.atlantic.war import Force, Raid

Support = Counter[tuple[BaseId, Side]]
"""This turn's ground support points from the air."""


def strike_from(theatre: Theatre, field: Field, role: Role, area: str) -> list[Flight]:
    """The aircraft of one role that a field would send against an area."""
    flights = [
        flight
        for flight in theatre.flights(field, role)
        if theatre.card.aircraft[flight.model].reach >= theatre.distance[field.area][area]
    ]
    share = min(1, theatre.card.air.largest_strike / max(planes_in(flights), 1))
    sent = [
        flight._replace(planes=min(flight.planes, sorties(theatre, field.side, flight.planes * share)))
        for flight in flights
    ]
    return [flight for flight in sent if flight.planes]


def fuel(referee: WarReferee, field: Field) -> bool:
    """SUPPLIES 5: pay for a strike from an airbase. False if it cannot. A carrier's strike is free."""
    cost = referee.card.supplies.strike
    if field.base is None:
        return True
    return referee.war.bases[field.base].supplies[field.side] >= cost and referee.spend(field.base, field.side, cost)


def bombing_chance(theatre: Theatre, model: str) -> float:
    """GROUND SUPPORT AND BOMBARDMENT 4: radar counts on P.M. turns only."""
    aircraft = theatre.card.aircraft[model]
    return aircraft.bombing * (aircraft.radar if theatre.war.night else 10)


def bomb_hits(referee: WarReferee, flights: Sequence[Flight], target: str) -> int:
    hits = 0
    for field, model, planes in flights:
        chance = referee.aim(field.side, bombing_chance(referee, model))
        hits += referee.roll(Purpose.BOMBING, f"{referee.card.aircraft[model].name}s at {target}", chance, planes)
    return hits


def attack_ships(referee: WarReferee, strike: Sequence[Flight], force: Force) -> None:
    field = strike[0].field
    attack = events.AirAttack(field.side, field.name, planes_in(strike), referee.name(force), 0)
    referee.record(attack)
    through = fight_through(referee, strike, force.area)
    attack.shot_down = planes_in(strike) - planes_in(through)
    for flight in through:
        model = referee.card.aircraft[flight.model]
        if model.missile:
            fire_salvo(referee, referee.card.missiles[model.missile], flight.planes * model.missiles, force)
        elif flight.planes and force.ships:
            survivors = shoot_down(referee, [flight], sam_kills(referee, force) if alerted(referee, force) else 0)
            attack.shot_down += flight.planes - planes_in(survivors)
            for _ in range(bomb_hits(referee, survivors, attack.target)):
                if force.ships:
                    hit(referee, force, pick_ship(referee, force), referee.card.damage.bomb)


def wreck_aircraft(referee: WarReferee, field: Field, roles: Sequence[Role], count: int) -> int:
    """Destroy up to `count` aircraft on the ground, in the order of `roles`. Returns how many."""
    flights = [flight for role in roles for flight in referee.flights(field, role)]
    wrecked = 0
    for flight in flights:
        wrecked += referee.lose_aircraft(field.aircraft, flight.model, count - wrecked)
    return wrecked


def bomb_airfield(referee: WarReferee, through: Sequence[Flight], key: BaseId) -> None:
    """The aircraft that got through bomb an airfield. Half of the hits destroy aircraft, and half supplies."""
    base, field = referee.war.bases[key], referee.airbase(key)
    hits = bomb_hits(referee, through, key.label)
    burnt = min(hits // 2, base.supplies[base.holder])
    referee.spend(key, base.holder, burnt)
    wrecked = wreck_aircraft(referee, field, list(Role), hits - hits // 2)
    if hits:
        referee.record(events.AirfieldBombed(key, wrecked, burnt))


def fly_strikes(referee: WarReferee) -> Support:
    """Each field's attack aircraft help troops in battle if they can, and otherwise may go for ships or airfields."""
    support: Support = Counter()
    if not referee.war.stormy:
        for side in Side:
            for field in referee.fields(side):
                if referee.flights(field, Role.ATTACK):
                    _fly_from(referee, field, support)
    return support


def _fly_from(referee: WarReferee, field: Field, support: Support) -> None:
    tables, bases = referee.card.air, referee.war.bases

    def strike_at(area: str) -> list[Flight]:
        return strike_from(referee, field, Role.ATTACK, area)

    def worth_flying(area: str) -> bool:
        """Whether the strike would be at least as large as the CAP that it meets."""
        planes = planes_in(strike_at(area))
        return planes > 0 and planes >= planes_in(cap_over(referee, field.side.enemy, area))

    battles = [key for key in ISLANDS if bases[key].contested and strike_at(referee.area_of(key))]
    contacts = [force for force in referee.contacts(field.side.enemy) if worth_flying(force.area)]
    airfields = [
        key for key, base in bases.items() if base.holder is not field.side and worth_flying(referee.area_of(key))
    ]
    if battles:
        area = referee.area_of(battles[0])
        if fuel(referee, field):
            hits = bomb_hits(referee, fight_through(referee, strike_at(area), area), battles[0].label)
            support[battles[0], field.side] += hits * referee.card.land.bomb_points
    elif contacts:
        if referee.chance("strike", tables.strike) and fuel(referee, field):
            target = max(contacts, key=lambda force: _prize(referee, force))
            attack_ships(referee, strike_at(target.area), target)
    elif airfields and referee.chance("airfield strike", tables.airfield_strike) and fuel(referee, field):
        key = referee.dice.pick("airfield", airfields)
        area = referee.area_of(key)
        bomb_airfield(referee, fight_through(referee, strike_at(area), area), key)


def _prize(theatre: Theatre, force: Force) -> int:
    return sum(theatre.worth(ship) + 2 * ship.troops + ship.supplies for ship in force.ships)


def raiders(theatre: Theatre) -> tuple[list[Flight], Force] | None:
    """The bombers of the raid that is massing and their target, while it can still be flown."""
    raid = theatre.war.raid
    if raid is None or (force := theatre.war.force(raid.force)) is None:
        return None
    field = next((field for field in theatre.fields(Side.SOVIET) if field.base is raid.base), None)
    strike = strike_from(theatre, field, Role.BOMBER, force.area) if field else []
    return (strike, force) if strike else None


def raid(referee: WarReferee) -> None:
    """Soviet bombers mass against one contact for some turns, and then strike it."""
    war = referee.war
    massed = raiders(referee)
    if war.raid and massed:
        if war.turn < war.raid.turn or war.stormy:
            return
        strike, force = massed
        if fuel(referee, strike[0].field):
            attack_ships(referee, strike, force)
    plans = [
        (planes, Raid(field.base, force.number, war.turn + referee.card.air.raid_turns))
        for force in referee.contacts(Side.NATO)
        for field in referee.fields(Side.SOVIET)
        if field.base and (planes := planes_in(strike_from(referee, field, Role.BOMBER, force.area)))
    ]
    most = max((planes for planes, _ in plans), default=0)
    strongest = [plan for planes, plan in plans if planes == most]
    war.raid = referee.dice.pick("raid", strongest) if strongest else None
