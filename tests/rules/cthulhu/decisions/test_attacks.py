"""What the votes over the Target ask, and the odds that they show."""

import pytest

from rules.cthulhu.model.areas import Area
from rules.cthulhu.model.orders import Evade, Spend
from rules.cthulhu.model.state import Phase
from rules.cthulhu.model.vocabulary import Occasion
from tests.rules.cthulhu.positions import CENTER, LOW, attack, flier, over_target, pilot, under_fire


def test_jettison_is_asked_when_a_bandit_has_closed():
    table = over_target([flier("otter", load={"mk-82": 5})], [("byakhee", CENTER)], Phase.JETTISON).run()
    assert table.step(Spend("otter", Occasion.JETTISON, "mk-82", 3))["otter"].load == {"mk-82": 2}


def test_the_odds_shown_are_the_share_of_faces_that_kill():
    def table():
        flight = [
            flier(pilot("otter", stress=5, air=2), load={"aim-9": 2, "mk-82": 3}),
            flier("oracle", Area.N_PRE),
        ]
        return over_target(flight, [("mig-21", CENTER)])

    shot = attack("otter", 1, {"aim-9": 2})
    kills = sum(table().step(*shot, rolls=[a, b]).mission.kills for a in range(1, 11) for b in range(1, 11))
    assert table().label(shot[1], shot[0]).odds == f"{kills}% to kill"


def test_the_odds_of_evading_are_those_of_the_lower_die():
    def table():
        return under_fire([flier("otter"), flier("static", Area.N_STAND_OFF)], [("citadel", CENTER)])

    evade = Evade("otter", True)
    ends = [table().step(evade, rolls=[a, b])["otter"] for a in range(1, 11) for b in range(1, 11)]
    damaged, destroyed = sum(one.damaged for one in ends), sum(not one.present for one in ends)
    assert table().label(evade).odds == f"{damaged}% Damaged, {destroyed}% Destroyed"


def with_awareness(**position):
    bomber = flier(pilot("otter", awareness=1), altitude=LOW, load={"mk-82": 2})
    return over_target([bomber], **position).run().game


def test_a_vote_on_two_steps_in_which_nobody_fires_says_so_once():
    game = with_awareness()
    assert len(game.answers(())) == 3  # The Fast attack, the Slow attack and the move.
    assert game.summary(()).count("Nobody fires") == 1


@pytest.mark.parametrize(("turn", "asks_where"), [(4, True), (5, False)])
def test_the_slow_attacks_vote_says_when_it_may_run_on_into_movement(turn, asks_where):
    assert (
        "where does each aircraft go" in with_awareness(phase=Phase.SLOW, turn=turn).decision.question
    ) is asks_where
