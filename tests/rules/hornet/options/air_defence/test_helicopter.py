"""AD.6, AD.10, AD.13: the rescue helicopter."""

import pytest

from rules.hornet.model.areas import Area
from rules.hornet.model.events import RescueRolled
from rules.hornet.model.phase import Phase
from rules.hornet.model.tables import CrashSite
from rules.hornet.model.vocabulary import Condition, Fate, Store
from rules.hornet.options.air_defence import events
from rules.hornet.options.air_defence.orders import SendHelicopter
from rules.hornet.options.air_defence.tables import Approach
from tests.rules.hornet.options.positions import defended
from tests.rules.hornet.position_builder import hornet

FAILS = 10


def down(area=Area.NORTH, site=CrashSite.APPROACH, **state):
    return hornet(300, area=area, condition=Condition.DESTROYED, present=False, crash_site=site, **state)


def homebound(aviator, *args, **values):
    return defended([aviator], *args, phase=Phase.HOMEBOUND, step=4, **values).play(until=Phase.RESCUE)


@pytest.mark.parametrize(
    ("system", "flares", "low", "very_low", "pop_up"),
    [
        ("sa-9", [FAILS], 2, None, None),
        ("sa-14", [FAILS], 2 * 2, 2, 2),
        ("roland", [], 2 * 2 + 1, 2 - 1, 2 - 1),
        ("rbs-70", [], 2 * 2, 2 * 2, 2),
    ],
)
def test_each_guidances_hit_number_against_a_helicopter(system, flares, low, very_low, pop_up):
    for approach, number in zip(Approach, (low, very_low, pop_up), strict=True):
        at = homebound(down(), {Area.NORTH: system})
        at.play(SendHelicopter(300, approach), rolls=[*flares, 1] if number else [], until=Phase.RECOVERY)
        assert at.totals(events.MissileFired) == ([1 + number] if number else [])


@pytest.mark.parametrize(("approach", "cut"), list(zip(Approach, [0, -1, -3], strict=True)))
def test_the_guns_rate_of_fire_against_a_helicopter(approach, cut):
    at = homebound(down(Area.TARGET, CrashSite.TARGET), guns={"20-30 mm": 5})
    assert at.play(SendHelicopter(300, approach), rolls=[1], until=Phase.RECOVERY).totals(events.GunsFired) == [
        1 + 5 + cut
    ]


@pytest.mark.parametrize(
    ("rolls", "change"),
    [([1], 0), ([10, 3], -1), ([10, 4], -3), ([10, 8], -6)],
    ids=["miss", "near miss", "damaged", "down"],
)
def test_what_befalls_the_helicopter_bears_on_the_rescue(rolls, change):
    at = homebound(down(), {Area.NORTH: "rbs-70"}, guns={"20-30 mm": 5}).play(rolls=[*rolls, 7], until=Phase.DONE)
    # An Approach is -1, and a Low search +1.
    assert at.totals(RescueRolled) == [7 - 1 + 1 + change]


@pytest.mark.parametrize(
    "aviator",
    [down(fate=Fate.KILLED), down(site=CrashSite.EN_ROUTE), down(Area.AIR_COMBAT, CrashSite.OUTSKIRTS)],
    ids=["killed", "on the way", "in air combat"],
)
def test_it_runs_no_gauntlet_for_anyone_else(aviator):
    assert homebound(aviator, {Area.NORTH: "roland"}).play(until=Phase.RECOVERY).events == []


@pytest.mark.parametrize(("systems", "approach"), [({}, Approach.LOW), ({Area.NORTH: "roland"}, Approach.VERY_LOW)])
def test_the_staff_goes_in_low_only_where_it_is_safe_and_only_then_is_nobody_asked(systems, approach):
    at = homebound(down(), systems)
    assert at.game.proposals()[0].orders == (SendHelicopter(300, approach),)
    assert at.decision.matters == bool(systems)


@pytest.mark.parametrize("someone_is_down", [True, False])
def test_a_shot_at_the_sams_in_step_4_matters_if_the_helicopter_will_have_to_face_them(someone_is_down):
    flight = [hornet(302, Store.MAVERICK, area=Area.NORTH), *[down()] * someone_is_down]
    at = defended(flight, {Area.NORTH: "roland"}, phase=Phase.ATTACK, step=4)
    at.mission.hits = at.mission.hits_needed
    assert at.decision.matters is someone_is_down
