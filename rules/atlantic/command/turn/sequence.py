"""One turn of the war under orders: half a day. The order of its parts is a house rule."""

from rules.atlantic import land, reinforcements, supplies
from rules.atlantic.command.model.events import TurnBegan
from rules.atlantic.command.model.scene import when
from rules.atlantic.command.model.state import Alert
from rules.atlantic.command.model.vocabulary import Cause
from rules.atlantic.command.turn import at_sea, in_the_air, intelligence
from rules.atlantic.command.turn.lapsing import lapse_orders
from rules.atlantic.command.turn.referee import CommandReferee
from rules.atlantic.damage import control_damage
from rules.atlantic.missiles import exchange_missiles
from rules.atlantic.strikes import Support
from rules.atlantic.submarines import hunt
from rules.atlantic.surface import fight_on_the_surface
from rules.atlantic.turn import check_morale
from rules.atlantic.victory import britain_is_short
from rules.atlantic.vocabulary import ISLANDS, BaseId, Side
from rules.atlantic.weather import change_weather


def play_turn(referee: CommandReferee) -> None:
    war, was_short = referee.war, britain_is_short(referee)
    war.turn += 1
    change_weather(referee)
    referee.record(TurnBegan(war.turn, when(referee.today, war.turn), war.weather))
    in_the_air.fly_transfers(referee)
    at_sea.steam(referee)
    intelligence.search(referee)
    intelligence.update_plots(referee)

    support = in_the_air.fly_strikes(referee)
    exchange_missiles(referee)
    fight_on_the_surface(referee)
    hunt(referee)
    at_sea.work_cargo(referee)
    _fight_ashore(referee, support)

    control_damage(referee)
    if war.night:
        _end_day(referee)
    reinforcements.reinforce(referee)
    reinforcements.hurry_carrier(referee)
    check_morale(referee)
    if war.morale and britain_is_short(referee) and not was_short:
        referee.alert(Side.NATO, Alert(Cause.SHORTAGE, BaseId.SCAPA_FLOW.label, referee.area_of(BaseId.SCAPA_FLOW)))
    at_sea.send_home_the_spent(referee)
    war.forces = war.afloat()
    intelligence.update_plots(referee)
    for side in Side:
        lapse_orders(referee, side)
    referee.record_rolls()


def _fight_ashore(referee: CommandReferee, from_the_air: Support) -> None:
    for key in ISLANDS:
        base = referee.war.bases[key]
        if base.contested:
            support = {side: from_the_air[key, side] + land.bombard(referee, key, side) for side in Side}
            ordered = referee.commands[base.holder.enemy].attack_levels.get(key)
            land.assault(referee, key, ordered or land.attack_level(referee, key, support), support)
            for side in Side:
                intelligence.observe(referee, side, key)


def _end_day(referee: CommandReferee) -> None:
    supplies.feed(referee)
    for side in () if referee.war.stormy else Side:
        in_the_air.fill_decks(referee, side)
        in_the_air.airlift(referee, side)
