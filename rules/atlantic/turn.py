"""One turn of the war: half a day. The order of its parts is a house rule."""

from rules.atlantic import admirals, basing, land, ports, reinforcements, sailing, strikes, supplies
from rules.atlantic.damage import control_damage
from rules.atlantic.events import MoraleFell
from rules.atlantic.missiles import exchange_missiles
from rules.atlantic.referee import WarReferee
from rules.atlantic.search import search
from rules.atlantic.submarines import hunt
from rules.atlantic.surface import fight_on_the_surface
from rules.atlantic.victory import britain_is_short
from rules.atlantic.vocabulary import Side
from rules.atlantic.weather import change_weather


def play_turn(referee: WarReferee) -> None:
    war = referee.war
    war.turn += 1
    change_weather(referee)
    ports.sail(referee)
    admirals.give_orders(referee)
    sailing.steam(referee)
    search(referee)

    strikes.raid(referee)
    support = strikes.fly_strikes(referee)
    exchange_missiles(referee)
    fight_on_the_surface(referee)
    hunt(referee)
    sailing.work_cargo(referee)
    land.fight_ashore(referee, support)

    control_damage(referee)
    if war.night:
        _end_day(referee)
    reinforcements.reinforce(referee)
    reinforcements.hurry_carrier(referee)
    referee.berth_squadron()
    check_morale(referee)
    war.forces = war.afloat()
    referee.record_rolls()


def _end_day(referee: WarReferee) -> None:
    supplies.feed(referee)
    if not referee.war.stormy:
        basing.transfer_aircraft(referee)
        for side in Side:
            supplies.airlift(referee, side)


def check_morale(referee: WarReferee) -> None:
    """NATO MORALE 2 and 3: morale falls in each turn that Britain is short, and never rises."""
    war = referee.war
    if war.morale and britain_is_short(referee):
        war.morale -= 1
        referee.record(MoraleFell(war.morale))
