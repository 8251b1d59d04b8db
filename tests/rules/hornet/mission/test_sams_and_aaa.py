"""§12.0, §13.0: the defences' fire, and what hits do to them."""

import pytest

from rules.hornet.mission.ground_attack import AAA, SAMS, TARGET
from rules.hornet.model import events
from rules.hornet.model.areas import APPROACHES, Area
from rules.hornet.model.effects import Modify
from rules.hornet.model.orders import Attack, Evade
from rules.hornet.model.phase import Phase
from rules.hornet.model.sams import Sams, Site
from rules.hornet.model.vocabulary import Condition, Density, Result, Store, Threat
from tests.rules.hornet.position_builder import Position, briefing, hornet

LOCKED, NOT_LOCKED = 6, 5


def under_fire(flight, sams=None, **values):
    return Position(flight, phase=Phase.LOCK_ON, sams=sams, **values)


def over_target(count, **state):
    return [hornet(number, area=Area.TARGET, **state) for number in range(300, 300 + count)]


def tracked(at):
    return [(lock.site, lock.hornet.id) for lock in at.seen(events.LockOnRolled)]


@pytest.mark.parametrize("area", Area)
@pytest.mark.parametrize(
    ("site", "sams", "covered"),
    [
        (Area.NORTH, Sams(Site.VERY_LARGE), {Area.NORTH}),
        (Area.NORTH, Sams(long=Site.LONG), {Area.NORTH, Area.TARGET, Area.EAST, Area.WEST, Area.NORTH_PRE}),
        (Area.TARGET, Sams(long=Site.LARGE_LONG), {Area.TARGET, *APPROACHES}),
    ],
    ids=["normal", "long in an approach", "long at the target"],
)
def test_which_areas_a_site_covers(site, sams, covered, area):
    at = under_fire([hornet(300, area=area)], {site: sams}).play(rolls=[1] * (area in covered))
    assert len(tracked(at)) == (area in covered)


@pytest.mark.parametrize(("site", "value"), [(Site.SMALL, 1), (Site.MEDIUM, 2), (Site.LARGE, 3), (Site.VERY_LARGE, 4)])
def test_a_site_tries_as_many_hornets_as_its_value_and_picks_them_at_random(site, value):
    at = under_fire(over_target(6), {Area.TARGET: Sams(site)}).play(rolls=[1] * value, picks=[2] * value)
    assert [number for _, number in tracked(at)] == ["302", "303", "304", "305"][:value]


def test_a_site_that_can_try_everyone_tries_each_once_in_every_step():
    at = under_fire(over_target(2), {Area.TARGET: Sams(Site.MEDIUM)})
    for _step in (2, 3):
        assert tracked(at.play(rolls=[1, 1])) == [(Site.MEDIUM, "300"), (Site.MEDIUM, "301")]


def test_several_sites_lock_the_same_hornet_and_all_lock_before_any_fires():
    at = under_fire(over_target(1), {Area.TARGET: Sams(Site.SMALL, Site.LONG)}).play(rolls=[LOCKED, LOCKED, 8, 8, 10])
    assert at.totals(events.LockOnRolled) == [LOCKED, LOCKED]
    assert at.mission.hornet(300).condition is Condition.DESTROYED


def test_a_kill_frees_no_missile_for_another_hornet():
    at = under_fire(over_target(2), {Area.TARGET: Sams(Site.SMALL, Site.LONG)})
    at.play(rolls=[LOCKED, LOCKED, 10, 10], picks=[0, 0])
    assert [fired.hornet.id for fired in at.seen(events.SamFired)] == ["300"]


@pytest.mark.parametrize(
    ("stores", "state", "change"),
    [
        ([], {}, 0),
        ([], {"high_visibility": True}, 2),
        ([], {"high_visibility": True, "evasive": True}, 2),
        ([], {"did_not_move": True}, 1),
        ([], {"condition": Condition.DAMAGED}, 3),
        ([Store.E_POD], {}, -2),
        ([Store.E_POD, Store.E_POD], {}, -2),
    ],
)
def test_what_modifies_a_lock_on(stores, state, change):
    at = under_fire([hornet(300, *stores, area=Area.TARGET, **state)], {Area.TARGET: Sams(Site.SMALL)})
    assert at.play(rolls=[1]).totals(events.LockOnRolled) == [1 + change]


def test_a_lock_on_in_the_next_area_is_harder_and_a_card_can_change_it():
    at = under_fire(over_target(1), {Area.EAST: Sams(long=Site.LONG)}, effects=[Modify(roll="lock-on", value=-2)])
    assert at.play(rolls=[5]).totals(events.LockOnRolled) == [5 - 1 - 2]


def test_only_locked_hornets_choose_to_evade_sams_and_they_choose_before_the_result():
    at = under_fire(over_target(3), {Area.TARGET: Sams(Site.LARGE)})
    at.play(rolls=[LOCKED, NOT_LOCKED, LOCKED], until=Phase.EVADE_SAMS)
    assert list(at.questions()) == ["evade.300.sams", "evade.302.sams"]
    at.play(Evade(300, Threat.SAMS, True), rolls=[6, 6])
    assert [fired.result for fired in at.seen(events.SamFired)] == [Result.MISS, Result.NEAR_MISS]


def test_aaa_has_its_own_evasion_choice_for_those_not_yet_evasive_and_it_costs_the_attack():
    at = under_fire(over_target(3), {Area.TARGET: Sams(Site.LARGE)}, aaa=Density.MINIMAL)
    at.play(Evade(300, Threat.SAMS, True), rolls=[LOCKED, NOT_LOCKED, NOT_LOCKED, 1], until=Phase.EVADE_AAA)
    assert list(at.questions()) == ["evade.301.aaa", "evade.302.aaa"]
    at.play(Evade(301, Threat.AAA, True), rolls=[5, 5, 5], until=Phase.ATTACK)
    assert at.totals(events.AaaFired) == [5 - 3, 5 - 3, 5]
    assert [at.refusal(Attack(number, None, 0, TARGET)) is None for number in (300, 301, 302)] == [False, False, True]


def test_aaa_fires_once_at_each_hornet_in_the_target_area_and_at_no_other():
    at = under_fire([*over_target(2), hornet(302, area=Area.NORTH), hornet(304)], aaa=Density.HEAVY).play(rolls=[5, 7])
    assert [(fired.hornet.id, fired.result) for fired in at.seen(events.AaaFired)] == [
        ("300", Result.NEAR_MISS),
        ("301", Result.DAMAGED),
    ]
    assert at.mission.hornet(301).damaged


def test_eliminated_aaa_is_silent():
    at = Position(over_target(1), phase=Phase.EVADE_AAA, aaa=Density.NONE)
    assert (at.questions(), at.play().events) == ({}, [])


@pytest.mark.parametrize(
    ("state", "values", "change"),
    [
        ({}, {}, 0),
        ({"high_visibility": True}, {}, 1),
        ({"did_not_move": True}, {}, 2),
        ({}, {"day": briefing(night=True)}, -1),
        ({}, {"effects": [Modify(roll="aaa", value=-4)]}, -4),
    ],
)
def test_what_modifies_aaa_fire(state, values, change):
    at = under_fire(over_target(1, **state), aaa=Density.MODERATE, **values)
    assert at.play(rolls=[1]).totals(events.AaaFired) == [1 + 2 + change]


def test_each_hit_takes_one_level_from_the_long_range_site_and_then_from_the_normal_one():
    sams = Sams(Site.VERY_LARGE, Site.LARGE_LONG)
    assert [sams.after_hits(hits).label for hits in range(8)] == [
        "Very Large + Large Long",
        "Very Large + Long",
        "Very Large",
        "Large",
        "Medium",
        "Small",
        "none",
        "none",
    ]


def test_an_areas_sites_are_one_aim():
    at = Position(
        [hornet(300, Store.MK82, area=Area.EAST)], phase=Phase.ATTACK, sams={Area.EAST: Sams(Site.LARGE, Site.LONG)}
    )
    _, order = at.options("attack.300.mk82.0")
    assert order.aim == SAMS[Area.EAST]
    assert at.play(order, rolls=[9]).mission.sams[Area.EAST] == Sams(Site.MEDIUM)


@pytest.mark.parametrize(
    ("level", "penalty", "after"),
    [
        (Density.HEAVY, 0, Density.MODERATE),
        (Density.MODERATE, -1, Density.LIGHT),
        (Density.LIGHT, -2, Density.MINIMAL),
        (Density.MINIMAL, -3, Density.NONE),
    ],
)
def test_aaa_loses_a_level_a_hit_and_is_harder_to_hit_as_it_thins(level, penalty, after):
    at = Position(over_target(1, ground=3), phase=Phase.ATTACK, aaa=level).play(Attack(300, None, 0, AAA), rolls=[10])
    assert (at.totals(events.GroundAttacked), at.mission.aaa) == ([13 + penalty], after)


def test_the_penalty_is_frozen_until_all_the_steps_attacks_are_rolled():
    at = Position([hornet(300, Store.MK82, Store.MK82, area=Area.TARGET)], phase=Phase.ATTACK, aaa=Density.HEAVY)
    at.play(Attack(300, Store.MK82, 0, AAA), Attack(300, Store.MK82, 1, AAA), rolls=[9, 5])
    assert (at.totals(events.GroundAttacked), at.mission.aaa) == ([9, 5], Density.MINIMAL)


def test_a_lock_lasts_one_step():
    at = under_fire(over_target(1), {Area.TARGET: Sams(Site.SMALL)}).play(rolls=[LOCKED, 1])
    assert at.play(rolls=[1]).seen(events.SamFired) == []
