"""Air strikes on ships, airfields and troops. Who flies where is a house rule."""

from collections import Counter
from collections.abc import Sequence

from rules.hornet.atlantic import events
from rules.hornet.atlantic.cover import cap_over, fight_through, planes_in, shoot_down, sorties
from rules.hornet.atlantic.damage import hit, pick_ship
from rules.hornet.atlantic.missiles import alerted, fire_salvo, sam_kills
from rules.hornet.atlantic.terms import ISLANDS, BaseId, Role, Side
from rules.hornet.atlantic.theatre import Field, Flight, Theatre
from rules.hornet.atlantic.throws import Purpose
from rules.hornet.atlantic.war import Force, Raid
from rules.hornet.atlantic.watch import Watch

Support = Counter[tuple[BaseId, Side]]
"""This turn's ground support points from the air."""


def strike_from(theatre: Theatre, field: Field, role: Role, area: str) -> list[Flight]:
    """The aircraft that a field would send so far."""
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


def fuel(watch: Watch, field: Field) -> bool:
    """SUPPLIES 5. Carriers bring their own."""
    cost = watch.card.supplies.strike
    if field.base is None:
        return True
    return watch.war.bases[field.base].supplies[field.side] >= cost and watch.spend(field.base, field.side, cost)


def bombing_chance(theatre: Theatre, model: str) -> float:
    """GROUND SUPPORT AND BOMBARDMENT 4: radar counts on P.M. turns only."""
    aircraft = theatre.card.aircraft[model]
    return aircraft.bombing * (aircraft.radar if theatre.war.night else 10)


def _bomb_hits(watch: Watch, flights: Sequence[Flight], target: str) -> int:
    hits = 0
    for field, model, planes in flights:
        chance = watch.aim(field.side, bombing_chance(watch, model))
        hits += watch.throw(Purpose.BOMBING, f"{watch.card.aircraft[model].name}s at {target}", chance, planes)
    return hits


def attack_ships(watch: Watch, strike: Sequence[Flight], force: Force) -> None:
    field = strike[0].field
    attack = events.AirAttack(field.side, field.name, planes_in(strike), watch.name(force), 0)
    watch.record(attack)
    through = fight_through(watch, strike, force.area)
    attack.shot_down = planes_in(strike) - planes_in(through)
    for flight in through:
        model = watch.card.aircraft[flight.model]
        if model.missile:
            fire_salvo(watch, watch.card.missiles[model.missile], flight.planes * model.missiles, force)
        elif flight.planes and force.ships:
            survivors = shoot_down(watch, [flight], sam_kills(watch, force) if alerted(watch, force) else 0)
            attack.shot_down += flight.planes - planes_in(survivors)
            for _ in range(_bomb_hits(watch, survivors, attack.target)):
                if force.ships:
                    hit(watch, force, pick_ship(watch, force), watch.card.damage.bomb)


def wreck_aircraft(watch: Watch, field: Field, roles: Sequence[Role], count: int) -> int:
    """On the ground, the first kinds named first."""
    flights = [flight for role in roles for flight in watch.flights(field, role)]
    wrecked = 0
    for flight in flights:
        wrecked += watch.lose_aircraft(field.aircraft, flight.model, count - wrecked)
    return wrecked


def _attack_airfield(watch: Watch, strike: Sequence[Flight], key: BaseId) -> None:
    """Hits fall in turn on aircraft and supplies."""
    base, field = watch.war.bases[key], watch.airbase(key)
    hits = _bomb_hits(watch, fight_through(watch, strike, field.area), key.label)
    burnt = min(hits // 2, base.supplies[base.holder])
    watch.spend(key, base.holder, burnt)
    wrecked = wreck_aircraft(watch, field, list(Role), hits - hits // 2)
    if hits:
        watch.record(events.AirfieldBombed(key, wrecked, burnt))


def fly_strikes(watch: Watch) -> Support:
    """Each field's attack aircraft help troops in battle if they can, and otherwise may go for ships or airfields."""
    support: Support = Counter()
    if not watch.war.stormy:
        for side in Side:
            for field in watch.fields(side):
                if watch.flights(field, Role.ATTACK):
                    _fly_from(watch, field, support)
    return support


def _fly_from(watch: Watch, field: Field, support: Support) -> None:
    tables, bases = watch.card.air, watch.war.bases

    def strike_at(area: str) -> list[Flight]:
        return strike_from(watch, field, Role.ATTACK, area)

    def worth_flying(area: str) -> bool:
        """Only a land battle is worth meeting more fighters than there are aircraft in the strike."""
        planes = planes_in(strike_at(area))
        return planes > 0 and planes >= planes_in(cap_over(watch, field.side.enemy, area))

    battles = [key for key in ISLANDS if bases[key].contested and strike_at(watch.area_of(key))]
    contacts = [force for force in watch.contacts(field.side.enemy) if worth_flying(force.area)]
    airfields = [
        key for key, base in bases.items() if base.holder is not field.side and worth_flying(watch.area_of(key))
    ]
    if battles:
        area = watch.area_of(battles[0])
        if fuel(watch, field):
            hits = _bomb_hits(watch, fight_through(watch, strike_at(area), area), battles[0].label)
            support[battles[0], field.side] += hits * watch.card.land.bomb_points
    elif contacts:
        if watch.chance("strike", tables.strike) and fuel(watch, field):
            target = max(contacts, key=lambda force: _prize(watch, force))
            attack_ships(watch, strike_at(target.area), target)
    elif airfields and watch.chance("airfield strike", tables.airfield_strike) and fuel(watch, field):
        key = watch.dice.pick("airfield", airfields)
        _attack_airfield(watch, strike_at(watch.area_of(key)), key)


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


def raid(watch: Watch) -> None:
    """Soviet bombers mass against one contact for some turns, and then strike it."""
    war = watch.war
    massed = raiders(watch)
    if war.raid and massed:
        if war.turn < war.raid.turn or war.stormy:
            return
        strike, force = massed
        if fuel(watch, strike[0].field):
            attack_ships(watch, strike, force)
    plans = [
        (planes, Raid(field.base, force.number, war.turn + watch.card.air.raid_turns))
        for force in watch.contacts(Side.NATO)
        for field in watch.fields(Side.SOVIET)
        if field.base and (planes := planes_in(strike_from(watch, field, Role.BOMBER, force.area)))
    ]
    most = max((planes for planes, _ in plans), default=0)
    strongest = [plan for planes, plan in plans if planes == most]
    war.raid = watch.dice.pick("raid", strongest) if strongest else None
