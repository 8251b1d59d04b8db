"""SHIP DAMAGE 6, AIRCRAFT RETURNING TO BASE: where a carrier's aircraft and the squadron go when her deck closes."""

from rules.atlantic import damage, events
from rules.atlantic.vocabulary import BaseId, Weather
from tests.rules.atlantic.empty_ocean import at_sea, ocean, seen


def struck_carrier(area, points=26, consort=None, weather=Weather.CLEAR):
    referee = ocean(air={"airborne": 50}, squadron={"ditched": 4})
    referee.war.weather = weather
    force = at_sea(referee, "nimitz", "flattop", *filter(None, [consort]), area=area)
    carrier = force.ships[0]
    carrier.aircraft, referee.war.deck = {"f-14": 20, "av-8": 4}, carrier.name
    damage.hit(referee, force, carrier, points)
    return referee, force


def test_a_carrier_flies_at_25_percent_damage():
    referee, force = struck_carrier("azores", points=25)
    assert referee.flies(force.ships[0])
    assert referee.events == []


def test_at_26_percent_her_aircraft_and_the_squadron_divert_to_a_base_within_three_spaces():
    referee, _ = struck_carrier("cape-farewell")
    assert referee.war.bases[BaseId.ICELAND].aircraft == {"f-14": 10, "av-8": 2}
    assert (referee.war.deck, sum(jet.lost for jet in referee.squadron.jets)) == ("iceland", 0)


def test_with_no_base_in_reach_they_ditch_and_a_jump_carrier_takes_only_harriers():
    referee, force = struck_carrier("azores", consort="jump")
    [closed] = seen(referee, events.DeckClosed)
    assert (closed.diverted, closed.ditched, force.ships[1].aircraft) == (2, 10, {"av-8": 2})
    assert (referee.war.deck, sum(jet.lost for jet in referee.squadron.jets)) == ("scapa-flow", 4)


def test_in_a_storm_no_aircraft_is_up_to_ditch():
    referee, _ = struck_carrier("azores", weather=Weather.STORM)
    [closed] = seen(referee, events.DeckClosed)
    assert (closed.diverted, closed.ditched, sum(jet.lost for jet in referee.squadron.jets)) == (0, 0, 0)


def test_the_squadron_leaves_an_airfield_that_is_closed():
    referee, _ = struck_carrier("cape-farewell")
    referee.war.bases[BaseId.ICELAND].opens = referee.war.turn + 2
    referee.berth_squadron()
    assert referee.war.deck == "scapa-flow"


def test_the_squadron_goes_back_aboard_once_the_deck_is_mended():
    referee, force = struck_carrier("cape-farewell")
    referee.berth_squadron()
    assert referee.host() is None
    force.ships[0].damage = 25
    referee.berth_squadron()
    assert referee.host() is force
