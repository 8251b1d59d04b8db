"""SHIP DAMAGE, SCORING 1, REPLACING CARGO SHIPS."""

from rules.hornet.atlantic import events
from rules.hornet.atlantic.basing import close_deck
from rules.hornet.atlantic.terms import TRANSPORTS, Hull
from rules.hornet.atlantic.theatre import TURNS_A_DAY, Theatre
from rules.hornet.atlantic.throws import Purpose
from rules.hornet.atlantic.war import Force, Ship
from rules.hornet.atlantic.watch import Watch


def pick_ship(watch: Watch, force: Force) -> Ship:
    """The bigger a ship, the likelier she is to draw fire."""
    die = watch.dice.roll("ship", sum(watch.model(ship).defense for ship in force.ships))
    for ship in force.ships:
        die -= watch.model(ship).defense
        if die <= 0:
            break
    return ship


def hit(watch: Watch, force: Force, ship: Ship, points: float) -> None:
    """One weapon strikes. A critical hit doubles it."""
    if ship not in force.ships:
        return
    if watch.throw(Purpose.CRITICAL, ship.name, watch.card.damage.critical):
        watch.record(events.Explosion(force.side, ship.name))
        points *= 2
    _suffer(watch, force, ship, points)


def torpedo_hit(watch: Watch, force: Force, ship: Ship) -> None:
    if watch.model(ship).hull is Hull.SUBMARINE:
        sink(watch, force, ship)
    else:
        ship.knots_lost += watch.card.damage.torpedo_knots
        hit(watch, force, ship, watch.card.damage.torpedo)


def _suffer(watch: Watch, force: Force, ship: Ship, points: float) -> None:
    flew, was_crippled = watch.flies(ship), watch.crippled(ship)
    ship.damage += points
    if flew and not watch.flies(ship):
        close_deck(watch, force, ship)
    if ship.damage > watch.model(ship).defense:
        sink(watch, force, ship)
    elif watch.crippled(ship) and not was_crippled:
        watch.record(events.ShipCrippled(force.side, ship.name))


def sink(watch: Watch, force: Force, ship: Ship) -> None:
    if ship not in force.ships:
        return
    war, transport = watch.war, watch.model(ship).hull in TRANSPORTS
    force.ships.remove(ship)
    war.sunk.append(ship)
    war.troops.lost += ship.troops
    war.supplies.lost += ship.supplies
    war.aircraft.lost += sum(ship.aircraft.values())
    ship.troops, ship.supplies, ship.aircraft = 0, 0, {}
    watch.record(events.ShipSunk(force.side, ship.name, watch.worth(ship), transport))
    if transport and watch.campaign_game:
        tables = watch.card.ports
        war.cargo_built += 1
        ready = war.turn + tables.replacement_days * TURNS_A_DAY
        war.in_port.append(Ship(f"Cargo {war.cargo_built}", tables.replacement, ship.group, ready=ready))


def mendable_deck(theatre: Theatre, ship: Ship) -> bool:
    """SHIP DAMAGE 7."""
    tables = theatre.card.damage
    american = theatre.model(ship).hull is Hull.CARRIER
    return american and tables.deck_closed <= theatre.percent_damaged(ship) <= tables.deck_mendable


def control_damage(watch: Watch) -> None:
    """SHIP DAMAGE 5 and 7: a cripple may flood or mend, and a lightly hit American carrier may mend her deck."""
    tables = watch.card.damage
    for force in watch.war.afloat():
        for ship in list(force.ships):
            points = watch.model(ship).defense * tables.flood_or_mend / 100
            crippled = watch.crippled(ship)
            if crippled and watch.throw(Purpose.FLOODING, ship.name, tables.flooding):
                _suffer(watch, force, ship, points)
            elif (crippled or mendable_deck(watch, ship)) and watch.throw(Purpose.MENDING, ship.name, tables.mending):
                ship.damage = max(0, ship.damage - points)
