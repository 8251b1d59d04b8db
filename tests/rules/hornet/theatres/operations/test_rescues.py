"""Going back for a captured aviator."""

import pytest

from rules.core.decisions import Aim
from rules.core.rolls import total_of
from rules.hornet.maps.orders import StrikeSite
from rules.hornet.mission.postflight import search_modifiers
from rules.hornet.model.tables import CrashSite
from rules.hornet.model.vocabulary import Range
from rules.hornet.ruleset import HORNET
from tests.rules.hornet.position_builder import hornet
from tests.rules.hornet.theatres.operations.small_operation import Flown

RESCUE = "rescue = { gain = 2, cost = 3, lasts = 2, search = -5 }"


def names(aviators):
    return [who.name for who in aviators]


@pytest.fixture
def flown():
    return Flown(RESCUE, radar='range = "long"').fly("radar", captured=1)


def test_a_capture_makes_a_mission_where_he_was_lost(flown):
    assert names(HORNET.awaiting_rescue(flown.state)) == names(HORNET.fallen(flown.state)) == ["Leader"]
    setup = flown.brief("rescue")
    assert (setup.target.name, setup.briefing.range) == ("Rescue Leader", Range.LONG)


@pytest.mark.parametrize("first", [[], ["depot"]])
def test_success_returns_him_shaken_and_calls_off_his_replacement(flown, first):
    for key in (*first, "rescue"):
        flown.fly(key)
    squadron = flown.state.squadron
    assert (HORNET.fallen(flown.state), flown.awards, "rescue" in flown.choices) == ([], {"Rescue Leader": 2}, False)
    assert (len(squadron.aviators), squadron.replacements) == (len(flown.content.aviators), [])
    leader = flown.brief("port").aviators[0]
    assert (leader.call_sign, leader.shaken) == ("Leader", True)


def test_an_aviator_for_whom_nobody_comes_is_lost_for_good(flown):
    assert "rescue" in flown.fly("depot").choices
    assert "rescue" not in flown.fly("bridge").choices
    assert (names(HORNET.fallen(flown.state)), HORNET.awaiting_rescue(flown.state)) == (["Leader"], [])
    assert flown.awards == {"Leader was left behind": -3}


def test_one_mission_frees_everyone_even_those_lost_in_an_attempt_that_failed(flown):
    flown.fly("rescue", hits=2, captured=1).fly("rescue")
    assert (HORNET.fallen(flown.state), flown.awards) == ([], {"Rescue Leader and Wedge": 4})


def test_a_rescue_competes_even_with_the_finale():
    flown = Flown(RESCUE).fly("radar").fly("depot").fly("bridge").fly("port", captured=1)
    assert flown.choices == ["fort", "rescue"]
    assert (HORNET.finished(flown.fly("rescue").state), HORNET.fallen(flown.state)) == (True, [])


def test_nobody_can_go_back_after_the_last_mission_and_nothing_is_charged():
    flown = Flown(RESCUE).fly("radar").fly("depot").fly("bridge").fly("port").fly("fort", captured=1)
    assert (HORNET.awaiting_rescue(flown.state), flown.awards) == ([], {})


@pytest.mark.parametrize(("site", "change"), [(CrashSite.APPROACH, -5), (CrashSite.CARRIER, 0)])
def test_enemy_country_makes_a_capture_likelier(flown, site, change):
    flown.brief("depot")
    modifiers = search_modifiers(flown.content, flown.state.current, hornet(300, crash_site=site))
    assert total_of(modifiers) - flown.content.post_flight.rescue_from[site] == change


def test_the_staff_always_proposes_the_rescue_though_the_war_may_come_first():
    flown = Flown(depot="gain = 20").fly("radar", captured=1)
    first, *others = flown.advice
    assert first.orders == [StrikeSite("depot")]
    assert [advice.aim for advice in others if advice.orders == [StrikeSite("rescue")]] == [Aim.SAFETY]
