"""WEATHER 1: one step at a time, and storms only out of heavy overcast."""

from rules.hornet.atlantic.terms import Weather
from rules.hornet.atlantic.watch import Watch

_STEPS = list(Weather)


def change_weather(watch: Watch) -> None:
    tables, war = watch.card.weather, watch.war
    better, worse = tables.clears, tables.thickens
    if war.stormy:
        better, worse = tables.storm_ends, 0
    elif war.weather is Weather.HEAVY_OVERCAST:
        worse = tables.winter_storm if watch.today >= tables.winter.date else tables.autumn_storm
    die = watch.dice.roll("weather", 100)
    step = 1 if die <= worse else -1 if die > 100 - better else 0
    war.weather = _STEPS[max(_STEPS.index(war.weather) + step, 0)]
