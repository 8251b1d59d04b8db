"""SHIP DAMAGE, SCORING 1, REPLACING CARGO SHIPS."""

from rules.atlantic import events
from rules.atlantic.basing import close_deck
from rules.atlantic.percentile_rolls import Purpose
from rules.atlantic.referee import WarReferee
from rules.atlantic.theatre import TURNS_A_DAY, Theatre
from rules.atlantic.vocabulary import CARRIERS, TRANSPORTS, Hull
from rules.atlantic.war import Force, Ship


def pick_ship(referee: WarReferee, force: Force) -> Ship:
    """A random ship of the force. The bigger a ship, the likelier she is to be picked."""
    die = referee.dice.roll("ship", sum(referee.model(ship).defense for ship in force.ships))
    for ship in force.ships:
        die -= referee.model(ship).defense
        if die <= 0:
            break
    return ship


def hit(referee: WarReferee, force: Force, ship: Ship, points: float) -> None:
    """One weapon strikes. A critical hit doubles it."""
    if ship not in force.ships:
        return
    if referee.roll(Purpose.CRITICAL, ship.name, referee.card.damage.critical):
        referee.record(events.Explosion(force.side, ship.name))
        points *= 2
    _suffer(referee, force, ship, points)


def torpedo_hit(referee: WarReferee, force: Force, ship: Ship) -> None:
    if referee.model(ship).hull is Hull.SUBMARINE:
        sink(referee, force, ship)
    else:
        ship.knots_lost += referee.card.damage.torpedo_knots
        hit(referee, force, ship, referee.card.damage.torpedo)


def _suffer(referee: WarReferee, force: Force, ship: Ship, points: float) -> None:
    flew, was_crippled = referee.flies(ship), referee.crippled(ship)
    ship.damage += points
    if flew and not referee.flies(ship):
        close_deck(referee, force, ship)
    if ship.damage > referee.model(ship).defense:
        sink(referee, force, ship)
    elif referee.crippled(ship) and not was_crippled:
        referee.record(events.ShipCrippled(force.side, ship.name))


def sink(referee: WarReferee, force: Force, ship: Ship) -> None:
    if ship not in force.ships:
        return
    war, transport = referee.war, referee.model(ship).hull in TRANSPORTS
    force.ships.remove(ship)
    war.sunk.append(ship)
    war.troops.lost += ship.troops
    war.supplies.lost += ship.supplies
    war.aircraft.lost += sum(ship.aircraft.values())
    ship.troops, ship.supplies, ship.aircraft = 0, 0, {}
    referee.record(events.ShipSunk(force.side, ship.name, referee.worth(ship), transport))
    if transport and referee.campaign_game:
        tables = referee.card.ports
        war.cargo_built += 1
        ready = war.turn + tables.replacement_days * TURNS_A_DAY
        war.in_port.append(Ship(f"Cargo {war.cargo_built}", tables.replacement, ship.group, ready=ready))


def mendable_deck(theatre: Theatre, ship: Ship) -> bool:
    """SHIP DAMAGE 7: whether she is an American carrier whose closed deck can be mended at sea."""
    tables = theatre.card.damage
    american = theatre.model(ship).hull is Hull.CARRIER
    return american and tables.deck_closed <= theatre.percent_damaged(ship) <= tables.deck_mendable


def is_unfit(theatre: Theatre, ship: Ship) -> bool:
    """Whether she must go home: crippled, with a deck that cannot be mended at sea, or a boat with no torpedoes."""
    deck_lost = theatre.model(ship).hull in CARRIERS and not theatre.flies(ship) and not mendable_deck(theatre, ship)
    return deck_lost or theatre.crippled(ship) or not ship.torpedoes


def control_damage(referee: WarReferee) -> None:
    """SHIP DAMAGE 5 and 7: a cripple may flood or mend, and a lightly hit American carrier may mend her deck."""
    tables = referee.card.damage
    for force in referee.war.afloat():
        for ship in list(force.ships):
            points = referee.model(ship).defense * tables.flood_or_mend / 100
            crippled = referee.crippled(ship)
            if crippled and referee.roll(Purpose.FLOODING, ship.name, tables.flooding):
                _suffer(referee, force, ship, points)
            elif (crippled or mendable_deck(referee, ship)) and referee.roll(
                Purpose.MENDING, ship.name, tables.mending
            ):
                ship.damage = max(0, ship.damage - points)
