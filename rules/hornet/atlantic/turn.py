"""One turn of the war: half a day. The order of its parts is a house rule."""

from rules.hornet.atlantic import admirals, basing, land, ports, reinforcements, sailing, strikes, supplies
from rules.hornet.atlantic.damage import control_damage
from rules.hornet.atlantic.events import MoraleFell
from rules.hornet.atlantic.missiles import exchange_missiles
from rules.hornet.atlantic.search import search
from rules.hornet.atlantic.submarines import hunt
from rules.hornet.atlantic.surface import fight_on_the_surface
from rules.hornet.atlantic.terms import Side
from rules.hornet.atlantic.victory import britain_wants
from rules.hornet.atlantic.watch import Watch
from rules.hornet.atlantic.weather import change_weather


def play_turn(watch: Watch) -> None:
    war = watch.war
    war.turn += 1
    change_weather(watch)
    ports.sail(watch)
    admirals.give_orders(watch)
    sailing.steam(watch)
    search(watch)

    strikes.raid(watch)
    support = strikes.fly_strikes(watch)
    exchange_missiles(watch)
    fight_on_the_surface(watch)
    hunt(watch)
    sailing.work_cargo(watch)
    land.fight_ashore(watch, support)

    control_damage(watch)
    if war.night:
        _end_day(watch)
    reinforcements.reinforce(watch)
    reinforcements.hurry_carrier(watch)
    basing.berth_squadron(watch)
    try_morale(watch)
    war.forces = war.afloat()
    watch.record_throws()


def _end_day(watch: Watch) -> None:
    supplies.feed(watch)
    if not watch.war.stormy:
        basing.transfer_aircraft(watch)
        for side in Side:
            supplies.airlift(watch, side)


def try_morale(watch: Watch) -> None:
    """NATO MORALE 2 and 3: it only ever falls."""
    war = watch.war
    if war.morale and britain_wants(watch):
        war.morale -= 1
        watch.record(MoraleFell(war.morale))
