"""What holds for all the staff's advice, over whole campaigns."""

import pytest

from rules.core.referee import completed
from rules.core.standing import AutoplaySettings, Pace
from rules.cthulhu.mission.attacks import salvos
from rules.cthulhu.model.orders import Withdraw
from rules.cthulhu.model.state import Phase
from rules.cthulhu.ruleset import CTHULHU, CTHULHU_STAFF
from rules.cthulhu.staff import forecast
from rules.simulation import Trial, random_policy, staff_policy
from tests.rules.cthulhu.positions import BUILT_IN


@pytest.mark.parametrize(
    ("campaign", "pace", "policy"),
    [
        ("hawaii-medium", Pace.BRISK, staff_policy),
        ("rlyeh-short", Pace.BRISK, random_policy),
        ("mediterranean-short", Pace.FULL, staff_policy),
    ],
)
def test_each_proposal_has_an_aim_and_a_reason_of_its_own_and_giving_up_has_a_rival(campaign, pace, policy):
    trial = Trial(CTHULHU, CTHULHU_STAFF, BUILT_IN, f"cthulhu-{campaign}", policy, AutoplaySettings(pace))
    votes = [game.proposals() for game, _ in trial.positions(1) if game.decision]
    assert any(len(proposals) > 1 for proposals in votes)
    for proposals in votes:
        assert all(one.aim and one.title and one.why for one in proposals)
        assert len({one.aim for one in proposals}) == len({one.title for one in proposals}) == len(proposals)
        assert not all(one.gives_up for one in proposals)


def test_the_orders_of_a_play_out_are_those_of_the_first_advice_and_declared_shots_stay_legal():
    phases = set()

    class Checker(type(CTHULHU_STAFF)):
        def decide(self, content, view):
            phases.add(view.phase)
            orders = super().decide(content, view)
            assert list(orders) == list(next(self.advise(content, view)).orders)
            return orders

        def obey(self, content, view, choice):
            orders = super().obey(content, view, choice)
            assert salvos(orders) == salvos(completed(CTHULHU.decision(content, view), view.current.declared))
            return orders

    for seed in range(2):
        Trial(CTHULHU, Checker(), BUILT_IN, "cthulhu-rlyeh-medium", watched=False).run(seed)
    assert phases >= {Phase.PLAN, Phase.ENTRY, Phase.FAST, Phase.ENEMY, Phase.SUPPRESS, Phase.EVADE, Phase.SLOW}


def test_no_mission_that_could_still_be_done_is_left_without_a_vote():
    chances_left_behind = []

    class Watcher(type(CTHULHU_STAFF)):
        def decide(self, content, view):
            ideas = list(self.advise(content, view))
            mission = view.mission
            if Withdraw(True) in ideas[0].orders and not (mission.destroyed or ideas[0].gives_up):
                chances_left_behind.append(forecast.chance_from(content, mission, forecast.places_of(mission)))
            if ideas[0].gives_up:
                assert CTHULHU.decision(content, view).standing_order is None
            return ideas[0].orders

    for seed in range(3):
        Trial(CTHULHU, Watcher(), BUILT_IN, "cthulhu-east-coast-short", watched=False).run(seed)
    assert chances_left_behind and max(chances_left_behind) < 0.01
