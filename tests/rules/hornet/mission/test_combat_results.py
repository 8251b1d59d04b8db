"""§10.0, §14.0: Near Misses, damage and destruction."""

import pytest

from rules.hornet.mission.ground_attack import SAMS, TARGET
from rules.hornet.model import events
from rules.hornet.model.areas import Area
from rules.hornet.model.orders import Attack, Engage, Move
from rules.hornet.model.phase import Phase
from rules.hornet.model.sams import Sams, Site
from rules.hornet.model.vocabulary import Condition, Fate, Store, Style
from tests.rules.hornet.options.positions import defended
from tests.rules.hornet.position_builder import Position, hornet, mig, shooters

A, N, D = Style.AGGRESSIVE, Style.NORMAL, Style.DEFENSIVE
LOCK = 10
NEAR_MISS, DAMAGED, DESTROYED = 6, 7, 9
"""Result dice for a MiG-21 or a cannon, which add nothing."""


def forfeits(at):
    return [event.aircraft.id for event in at.seen(events.ActionForfeited)]


def test_a_near_miss_before_his_shot_costs_a_hornet_that_shot_and_no_missiles():
    ours = hornet(300, Store.SIDEWINDER)
    at = Position([ours], [mig("mig-21", A)]).play(rolls=[LOCK, NEAR_MISS])
    assert (shooters(at), forfeits(at), ours.carries(Store.SIDEWINDER)) == (["#1"], ["300"], True)
    assert shooters(at.play(rolls=[1, 1])) == ["#1", "300"]


def test_a_near_miss_after_his_shot_costs_him_the_next_steps_pick_and_shot():
    at = Position([hornet(300, style=A)], [mig("mig-21")]).play(rolls=[1, LOCK, NEAR_MISS])
    at.play(rolls=[1])
    assert (shooters(at), [event.by_mig for event in at.seen(events.Engaged)]) == (["#1"], [True])
    assert shooters(at.play(rolls=[1, 1])) == ["300", "#1"]


def test_migs_lose_a_shot_to_a_near_miss_in_the_same_way():
    at = Position([hornet(300, style=A)], [mig()]).play(rolls=[LOCK, NEAR_MISS])
    assert (shooters(at), shooters(at.play(rolls=[1, 1]))) == (["300"], ["300", "#1"])
    at = Position([hornet(300, style=D)], [mig()]).play(rolls=[1, LOCK, NEAR_MISS])
    assert (shooters(at.play(rolls=[1])), shooters(at.play(rolls=[1, 1]))) == (["300"], ["#1", "300"])


def test_two_near_misses_cost_one_shot():
    at = Position([hornet(300, style=D)], [mig("mig-21", A), mig("mig-21", N)]).play(rolls=[LOCK, NEAR_MISS] * 2)
    assert shooters(at.play(rolls=[1, 1, 1])) == ["#1", "#2", "300"]


def test_an_aircraft_with_no_long_range_shot_carries_its_near_miss_into_step_2():
    at = Position([hornet(300, Store.SPARROW, style=A)], [mig("mig-21")], step=1).play(rolls=[5, LOCK, NEAR_MISS])
    assert shooters(at.play(rolls=[1])) == ["300"]
    at = Position([hornet(300)], [mig(style=A)], step=1).play(rolls=[5, LOCK, NEAR_MISS])
    assert shooters(at.play(rolls=[1])) == ["#1"]


def test_a_near_missed_striker_loses_the_rest_of_the_step_and_no_more():
    harm, maverick = Attack(300, Store.HARM, 0, SAMS[Area.EAST]), Attack(300, Store.MAVERICK, 0, TARGET)
    striker = hornet(300, Store.HARM, Store.MAVERICK, area=Area.NORTH)
    at = Position([striker], [mig("mig-21")], sams={Area.EAST: Sams(Site.SMALL)})
    assert "Near Miss" in at.play(rolls=[LOCK, NEAR_MISS], until=Phase.HARMS).refusal(harm).reason
    assert "Near Miss" in at.play(until=Phase.ATTACK).refusal(maverick).reason
    assert at.play().play(rolls=[1], until=Phase.ATTACK).refusal(maverick) is None


def near_missed(*stores, area=Area.NORTH, **values):
    striker = hornet(300, *stores, area=area, near_miss=True)
    return striker, Position([striker], **{"phase": Phase.ATTACK} | values)


def test_a_striker_who_evades_still_owes_his_near_miss_and_pays_in_the_next_step():
    maverick = Attack(300, Store.MAVERICK, 0, TARGET)
    striker, at = near_missed(Store.MAVERICK)
    striker.evasive = True
    assert at.play().seen(events.ActionForfeited) == []
    assert "Near Miss" in at.play(until=Phase.ATTACK).refusal(maverick).reason
    assert len(at.play().seen(events.ActionForfeited)) == 1
    assert at.play(until=Phase.ATTACK).refusal(maverick) is None


@pytest.mark.parametrize(("left", "owes"), [(Store.MK82, True), (Store.MAVERICK, False)])
def test_a_striker_who_has_fired_a_harm_pays_only_with_a_missile_that_he_could_still_fire(left, owes):
    striker, at = near_missed(left, area=Area.TARGET if owes else Area.NORTH)
    striker.fired_harm = True
    at.play()
    assert striker.near_miss is owes


def test_a_striker_with_nothing_in_reach_still_owes_his_near_miss():
    striker, at = near_missed(Store.MK82)
    at.play()
    assert striker.near_miss


@pytest.mark.parametrize("air_defence", [False, True])
def test_a_harm_shot_that_was_lost_pays_for_a_near_miss(air_defence):
    striker, at = near_missed(Store.HARM, sams={Area.EAST: Sams(Site.SMALL)}, phase=Phase.HARMS)
    if air_defence:
        at = defended([striker], {Area.EAST: "roland"}, phase=Phase.HARMS)
    at.play(until=Phase.LOCK_ON).mission.phase = Phase.ATTACK
    striker.evasive = True
    at.play()
    assert not striker.near_miss


def test_an_escort_with_no_mig_left_to_fire_at_still_owes_his_near_miss():
    at = Position([hornet(300, style=A), hornet(301, near_miss=True)], [mig()]).play(rolls=[LOCK, DESTROYED])
    assert at.mission.hornet(301).near_miss


def test_a_near_miss_lapses_after_step_4():
    at = Position([hornet(300, style=A)], [mig("mig-21")], step=4).play(
        rolls=[1, LOCK, NEAR_MISS], until=Phase.HOMEBOUND
    )
    assert not at.mission.hornet(300).near_miss


def test_a_damaged_hornet_dumps_everything_and_never_fires_again():
    ours = hornet(300, Store.SIDEWINDER, Store.SPARROW, Store.E_POD, Store.MK82)
    at = Position([ours], [mig("mig-21", A)]).play(rolls=[LOCK, DAMAGED])
    assert (ours.stores, shooters(at), shooters(at.play(rolls=[1]))) == ({}, ["#1"], ["#1"])


def test_a_damaged_mig_never_fires_again():
    at = Position([hornet(300, style=A)], [mig()]).play(rolls=[LOCK, DAMAGED])
    assert (shooters(at), shooters(at.play(rolls=[1]))) == (["300"], ["300"])


def test_aircraft_damaged_in_air_combat_stay_through_the_next_step():
    at = Position([hornet(300)], [mig("mig-21")]).play(rolls=[LOCK, LOCK, DAMAGED, DAMAGED], until=Phase.JOIN)
    ours, theirs = at.mission.hornet(300), at.mission.battle.mig(1)
    assert (ours.present, theirs.present) == (True, True)
    at.play(until=Phase.JOIN)
    assert (ours.present, theirs.present) == (False, False)
    assert ours.condition is theirs.condition is Condition.DAMAGED


def test_nobody_stays_after_step_4():
    at = Position([hornet(300)], [mig("mig-21")], step=4)
    at.play(rolls=[LOCK, LOCK, DAMAGED, DAMAGED], until=Phase.HOMEBOUND)
    assert [event.aircraft.id for event in at.seen(events.LeftTheFight)] == ["300", "#1"]


def test_a_hornet_damaged_in_air_combat_is_pinned_there_while_its_mate_may_leave():
    at = Position([hornet(300, style=D), hornet(301)], [mig("mig-21", A)])
    at.play(rolls=[LOCK, DAMAGED, 1], until=Phase.MOVE)
    assert at.options("move.300") == [Move(300, Area.AIR_COMBAT)]
    assert at.refusal(Move(301, Area.NORTH)) is None


def test_a_hornet_damaged_over_the_ground_moves_on_alone_and_can_still_be_shot_at():
    flight = [hornet(300, area=Area.NORTH), hornet(301, area=Area.NORTH)]
    at = Position(flight, [mig("mig-21")], sams={Area.EAST: Sams(Site.SMALL)})
    at.play(rolls=[LOCK, DAMAGED], picks=[0])
    at.mission.battle.migs.clear()
    at.play(Move(300, Area.EAST), Move(301, Area.WEST), rolls=[1], until=Phase.ATTACK)
    assert "damaged" in at.refusal(Attack(300, None, 0, SAMS[Area.EAST])).reason
    at.play(rolls=[1], until=Phase.HOMEBOUND)
    assert [lock.hornet.id for lock in at.seen(events.LockOnRolled)] == ["300"]


def test_later_styles_gain_the_bonus_against_the_damaged_but_the_same_style_does_not():
    flight = [hornet(300, style=A), hornet(301, style=A), hornet(302, style=N)]
    at = Position(flight, [mig("mig-27")]).play(rolls=[LOCK, 1, DAMAGED, 1])
    assert at.totals(events.FirePositionRolled)[1:] == [1 + 1, 1 + 1 + 3]
    at = Position([hornet(300)], [mig("mig-21", A), mig("mig-21", D)]).play(rolls=[LOCK, DAMAGED, 1])
    assert at.totals(events.FirePositionRolled)[1] == 1 + 2 + 3


def test_a_second_damaged_result_destroys_a_hornet():
    at = Position([hornet(300, style=D)], [mig("mig-21", A), mig("mig-21")]).play(rolls=[*[LOCK, DAMAGED] * 2, 10])
    assert at.mission.hornet(300).condition is Condition.DESTROYED


def test_two_damaged_results_destroy_a_mig_even_from_one_volley():
    at = Position([hornet(300), hornet(301)], [mig("mig-27")]).play(rolls=[LOCK, LOCK, DAMAGED, DAMAGED])
    assert at.mission.battle.mig(1).condition is Condition.DESTROYED
    assert [(flier.migs_damaged, flier.kills) for flier in at.mission.hornets] == [(1, 0), (0, 1)]


def test_a_destroyed_mig_leaves_play():
    at = Position([hornet(300, style=A)], [mig("mig-27"), mig("mig-27")]).play(Engage(300, 1), rolls=[LOCK, DESTROYED])
    assert at.play(until=Phase.ENGAGE).options("engage.300") == [Engage(300, 2)]


@pytest.mark.parametrize(("die", "fate"), [(2, Fate.KILLED), (3, None)])
def test_a_destroyed_hornets_aviator_checks_to_bail_out_and_waits_for_his_fate(die, fate):
    at = Position([hornet(300)], [mig("mig-21", A)]).play(rolls=[LOCK, DESTROYED, die], until=Phase.HOMEBOUND)
    assert (at.mission.flying, at.mission.hornet(300).fate) == ([], fate)


def test_a_second_fire_position_on_an_aircraft_that_the_same_volley_destroyed_rolls_no_result():
    at = Position([hornet(300), hornet(301)], [mig("mig-27")]).play(rolls=[LOCK, LOCK, DESTROYED])
    assert [flier.kills for flier in at.mission.hornets] == [1, 0]
