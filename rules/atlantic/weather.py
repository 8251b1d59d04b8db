"""WEATHER 1: one step at a time, and storms only out of heavy overcast."""

from rules.atlantic.referee import WarReferee
from rules.atlantic.vocabulary import Weather

_STEPS = list(Weather)


def change_weather(referee: WarReferee) -> None:
    tables, war = referee.card.weather, referee.war
    better, worse = tables.clears, tables.thickens
    if war.stormy:
        better, worse = tables.storm_ends, 0
    elif war.weather is Weather.HEAVY_OVERCAST:
        worse = tables.winter_storm if referee.today >= tables.winter.date else tables.autumn_storm
    die = referee.dice.roll("weather", 100)
    if die <= worse:
        step = 1
    elif die > 100 - better:
        step = -1
    else:
        step = 0
    war.weather = _STEPS[max(_STEPS.index(war.weather) + step, 0)]
