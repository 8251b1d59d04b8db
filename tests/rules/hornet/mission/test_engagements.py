"""§10.0: who picks whom, the 2:1 ratio, and the bounce."""

import pytest

from rules.hornet.model import events
from rules.hornet.model.areas import Area
from rules.hornet.model.orders import Cover, Engage
from rules.hornet.model.phase import Phase
from rules.hornet.model.vocabulary import Condition, Style
from tests.rules.hornet.position_builder import Position, hornet, mig

A, N, D = Style.AGGRESSIVE, Style.NORMAL, Style.DEFENSIVE
DAMAGED = {"condition": Condition.DAMAGED}


def engaged(flight, migs, *orders, picks=(), step=2):
    """The pairings as (Hornet, MiG), in the order made."""
    at = Position(flight, migs, step=step, phase=Phase.ENGAGE if step == 1 else Phase.WINGMEN)
    at.play(*orders, picks=picks, until=Phase.EVADE_MIGS)
    return [(pair.hornet, pair.mig) for pair in at.mission.battle.engagements]


def victims(flight, count, *orders, picks=()):
    """Whom `count` Aggressive MiGs attack when they pick in their own order and `picks` settle the ties."""
    migs = [mig(style=A) for _ in range(count)]
    return [number for number, _ in engaged(flight, migs, *orders, picks=[*[0] * (count - 1), *picks])]


def test_each_style_picks_in_turn_and_its_hornets_before_its_migs():
    flight = [hornet(300, style=D), hornet(301, style=N), hornet(302, style=A)]
    flight += [hornet(number, **DAMAGED) for number in (303, 304, 305)]
    migs = [mig(style=D), mig(style=N), mig(style=A), mig("mig-27"), mig("mig-27"), mig("mig-27")]
    pairs = engaged(flight, migs, Engage(302, 4), Engage(301, 5), Engage(300, 6), picks=[0, 0])
    assert pairs == [(302, 4), (303, 3), (301, 5), (304, 2), (300, 6), (305, 1)]


def test_a_hornet_with_a_pick_must_use_it():
    at = Position([hornet(300, style=A)], [mig(), mig()], phase=Phase.ENGAGE)
    assert at.options("engage.300") == [Engage(300, 1), Engage(300, 2)]


def test_an_aircraft_that_has_been_picked_loses_its_own_pick():
    assert engaged([hornet(300, style=D)], [mig(style=A), mig("mig-27")]) == [(300, 1)]
    assert engaged([hornet(300, style=A), hornet(301, **DAMAGED)], [mig(style=A)]) == [(300, 1)]


def test_migs_prefer_damaged_then_defensive_then_normal_then_aggressive_hornets():
    flight = [hornet(300, style=A, near_miss=True), hornet(301), hornet(302, style=D), hornet(303, style=A, **DAMAGED)]
    assert victims(flight, 4) == [303, 302, 301, 300]


@pytest.mark.parametrize(("chit", "victim"), [(0, 300), (1, 301)])
def test_a_tie_is_settled_by_a_chit(chit, victim):
    assert victims([hornet(300), hornet(301)], 1, picks=[chit])[0] == victim


def test_migs_of_one_style_pick_in_random_order():
    flight = [hornet(300, style=D), hornet(301)]
    assert engaged(flight, [mig(style=A), mig(style=A)], picks=[1]) == [(300, 2), (301, 1)]


def test_no_hornet_gets_a_second_mig_until_all_have_one():
    assert victims([hornet(300), hornet(301, style=D)], 4) == [301, 300, 301, 300]


def test_later_styles_also_go_for_the_unengaged_first():
    flight = [hornet(300, style=A, near_miss=True), hornet(301, style=D)]
    assert engaged(flight, [mig(style=A), mig(style=D)]) == [(301, 1), (300, 2)]


def test_migs_beyond_two_an_escort_bounce_the_strikers():
    flight = [hornet(300), hornet(302, area=Area.NORTH)]
    assert victims(flight, 2) == [300, 300]
    assert victims(flight, 4) == [300, 300, 302, 302]


def test_a_leader_and_his_wingman_count_as_one_and_only_the_leader_is_attacked():
    assert victims([hornet(300), hornet(301), hornet(302, area=Area.NORTH)], 3, Cover(301, 300)) == [300, 300, 302]


@pytest.mark.parametrize(
    ("step", "idle"),
    [(2, mig(**DAMAGED)), (2, mig(near_miss=True)), (2, mig("su-24")), (1, mig("mig-21"))],
    ids=["damaged", "near miss", "strike aircraft", "MiG-21 at long range"],
)
def test_a_mig_that_cannot_attack_can_be_picked_but_never_picks_or_counts(step, idle):
    flight = [hornet(300, style=A), hornet(302, area=Area.NORTH)]
    migs = [idle, mig(style=N), mig(style=D)]
    assert engaged(flight, migs, Engage(300, 1), step=step) == [(300, 1), (300, 2), (300, 3)]
    assert engaged(flight, migs, Engage(300, 2), step=step) == [(300, 2), (300, 3)]


def test_bounces_go_to_the_target_area_then_the_approaches_then_the_pre_approaches_and_round_again():
    flight = [hornet(300, area=Area.EAST_PRE, **DAMAGED), hornet(302, area=Area.EAST, style=D)]
    flight.append(hornet(304, area=Area.TARGET, style=A))
    assert victims(flight, 7) == [304, 302, 300, 304, 302, 300, 304]


@pytest.mark.parametrize(("chit", "victim"), [(0, 300), (1, 302)])
def test_the_approaches_are_one_tier_within_which_only_chance_decides(chit, victim):
    flight = [hornet(300, area=Area.NORTH, style=A), hornet(302, area=Area.SOUTH, **DAMAGED)]
    assert victims(flight, 1, picks=[chit]) == [victim]


def test_with_no_strikers_the_surplus_piles_on_to_the_escorts():
    assert victims([hornet(300), hornet(301, style=D)], 6) == [301, 300] * 3


def test_hornets_share_a_mig_only_when_all_are_engaged():
    two, migs = [hornet(300, style=A), hornet(301, style=A)], [mig(), mig()]
    assert Position(two, migs, phase=Phase.ENGAGE).refusal(Engage(301, 1), Engage(300, 1)).section == "10.0"
    for spare_pick in (1, 2):
        orders = Engage(300, 1), Engage(301, 2), Engage(302, spare_pick)
        assert engaged([*two, hornet(302, style=D)], migs, *orders)[-1] == (302, spare_pick)


def test_more_than_eight_hornets_can_be_in_air_combat():
    flight = [hornet(number, style=A) for number in range(300, 312)]
    assert len(engaged(flight, [mig() for _ in range(12)])) == 12


def test_engagements_are_made_afresh_in_each_step():
    at = Position([hornet(300, style=A)], [mig("mig-27"), mig("mig-27")]).play(Engage(300, 1), rolls=[1])
    at.play(Engage(300, 2), rolls=[1])
    assert [shot.victim.id for shot in at.seen(events.FirePositionRolled)] == ["#2"]


def test_an_unengaged_hornet_is_picked_before_one_whose_mig_cannot_fire():
    flight = [hornet(300, style=N), hornet(301, style=A, near_miss=True)]
    assert engaged(flight, [mig("mig-27"), mig(style=N)], Engage(300, 1)) == [(300, 1), (301, 2)]


def test_any_two_of_three_hornets_who_pick_together_may_be_the_ones_to_share():
    flight = [hornet(number, style=A) for number in (300, 301, 302)]
    at = Position(flight, [mig(), mig()], phase=Phase.ENGAGE)
    assert at.options("engage.302", Engage(300, 1), Engage(301, 1)) == [Engage(302, 2)]
