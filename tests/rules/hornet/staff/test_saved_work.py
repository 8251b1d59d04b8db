"""Where the staff saves itself work, it gets the answer of the long way round."""

from itertools import islice, product

import pytest

from rules.core.copying import changed
from rules.core.standing import AutoplaySettings, Pace
from rules.hornet.decisions.loadouts import Role, arm, arm_alike, wish_list
from rules.hornet.mission.arming import Armoury
from rules.hornet.model.effects import Modify, RollKind, Shortage, Toughness
from rules.hornet.model.mission import InForce
from rules.hornet.model.phase import Phase
from rules.hornet.model.vocabulary import Density, Store
from rules.hornet.ruleset import HORNET, HORNET_STAFF
from rules.hornet.staff.cards import _Strike
from rules.hornet.staff.projection import _together, _together_up_to, _up_to, project
from rules.hornet.staff.schemes import _Ladder
from rules.hornet.staff.targeting import harm_orders
from rules.simulation import Trial
from tests.rules.hornet.position_builder import BUILT_IN, Position


@pytest.mark.parametrize("role", Role)
@pytest.mark.parametrize("shortage", [Store.SIDEWINDER, Store.MK83, Store.HARM])
def test_hornets_armed_alike_get_what_each_would_in_turn_as_the_counters_run_out(role, shortage):
    mission = Position(phase=Phase.PLAN).mission
    mission.effects.append(InForce("Shortage", Shortage(store=shortage, left=5)))
    wishes, armoury = wish_list(BUILT_IN, mission, role, harms=1), Armoury(BUILT_IN, mission)
    assert arm_alike(Armoury(BUILT_IN, mission), wishes, 10) == [arm(armoury, wishes) for _ in range(10)]


@pytest.mark.parametrize("success", [(2, 6, 10, 14), (1, 1, 2, 30), (-5, 1, 7, 13)])
def test_each_level_of_success_counts_in_part_when_it_is_near(success):
    ladder, gains = _Ladder(success, (-1.0, 0.0, 2.0, 3.0, 7.0)), (1, 2, 1, 4)
    for points in range(-30, 110):
        shares = [min(max(0.6 + (points / 3 - needed) / 6, 0), 1) for needed in success]
        earned = sum(share * gain for share, gain in zip(shares, gains, strict=True))
        assert ladder.mean_earned([points / 3 - 2], shift=2) == pytest.approx(earned)


@pytest.mark.parametrize("most", range(8))
def test_hits_are_added_up_as_far_as_the_target_needs(most):
    one, other = (0.5, 0.3, 0.2), (0.1, 0.2, 0.3, 0.4)
    in_full = _up_to(most, _together(one, other))
    assert _together_up_to(_up_to(most, one), _up_to(most, other)) == pytest.approx(in_full)
    assert (in_full[-1] == 0) is (most > 5)


def strikes_just_arrived(rules):
    for scenario in ("iran", "syria"):
        trial = Trial(HORNET, HORNET_STAFF, BUILT_IN, scenario, autoplay=AutoplaySettings(Pace.FULL), rules=rules)
        for game, _ in islice(trial.positions(0), 40):
            if game.state.mission.phase is Phase.PLAN and not game.state.mission.air_only:
                launched = game.preview(game.proposals()[0].orders).mission
                yield changed(launched, step=1, phase=Phase.JETTISON)


@pytest.mark.parametrize("rules", [(), ("air-defence", "friction")])
def test_what_a_card_changes_in_a_strike_is_what_a_fresh_projection_finds(rules):
    rolls = (RollKind.LOCK_ON, RollKind.AAA, RollKind.GROUND_ATTACK)
    effects = [Toughness(value=2), *(Modify(roll=roll, value=value) for roll, value in product(rolls, (-2, 1)))]
    missions = list(strikes_just_arrived(rules))
    assert len(missions) > 3

    def afresh(mission, **changes):
        after, before = (
            project(BUILT_IN, each, harm_orders(BUILT_IN, each)) for each in (changed(mission, **changes), mission)
        )
        return after.plus(before, -1)

    for mission in missions:
        strike = _Strike(BUILT_IN, mission)
        assert strike.hit == afresh(mission, hits=1)
        assert strike.with_aaa_down_to(Density.NONE) == afresh(mission, aaa=Density.NONE)
        for effect in effects:
            assert strike.under(effect) == afresh(mission, effects=[*mission.effects, InForce("", effect)])
