"""The staff's advice on pressing on, breaking off and Overkill."""

import pytest

from rules.core.decisions import Aim
from rules.core.standing import AutoplaySettings
from rules.cthulhu.model.areas import Area
from rules.cthulhu.model.orders import Move, Withdraw
from rules.cthulhu.model.state import Phase
from tests.rules.cthulhu.positions import CENTER, LOW, NORTH, flier, over_target, target


def brisk(flight, enemies, phase, scored, turn=2, **card):
    table = over_target(flight, enemies, phase, turn, card=target(**card))
    table.mission.hits, table.game.autoplay = scored, AutoplaySettings()
    return table


def aims(table):
    return [(proposal.aim, proposal.gives_up) for proposal in table.game.proposals()]


def test_a_sweep_one_kill_short_with_only_cannon_left_is_not_abandoned_by_standing_order():
    flight = [flier(key, Area.N_STAND_OFF) for key in ("otter", "gull")]
    table = brisk(flight, [("byakhee", Area.N_PRE)], Phase.WITHDRAW, 3, objective="bandit", hits=4).run()
    assert table.game.decision.kind == "withdraw"
    assert set(aims(table)) == {(Aim.JOB, False), (Aim.SAFETY, True)}
    assert all("1 Bandit to go in 3 turns" in proposal.why for proposal in table.game.proposals())


def test_one_hit_short_with_no_defenders_the_unarmed_go_in_to_strafe():
    [only] = brisk([flier("otter", NORTH)], [], Phase.MOVE, 9).game.proposals()
    assert Move("otter", CENTER, LOW) in only.orders


def test_long_odds_under_fire_are_a_vote_on_breaking_off():
    # One Mk.82 scores the last hit on a 7 or more, and the guns reach only the Center.
    table = brisk([flier("otter", NORTH, load={"mk-82": 1})], [("zsu-23", CENTER)], Phase.MOVE, 9, turn=4)
    assert aims(table) == [(Aim.JOB, False), (Aim.SAFETY, True)]


def test_a_flight_with_bombs_to_spare_is_not_offered_a_retreat():
    table = brisk([flier("otter", NORTH, load={"mk-84": 2})], [("zsu-23", CENTER)], Phase.MOVE, 9, turn=4)
    assert aims(table) == [(Aim.JOB, False)]


def test_a_target_that_cannot_be_reached_in_time_is_left_with_a_reason_and_no_vote():
    [only] = brisk(
        [flier("otter", Area.N_STAND_OFF, load={"mk-84": 2})], [], Phase.WITHDRAW, 9, turn=4
    ).game.proposals()
    assert only.orders == (Withdraw(True),) and not only.gives_up
    assert "1 hit to go in 1 turn" in only.why


@pytest.mark.parametrize(("enemies", "wanted"), [([], [Aim.POINTS]), ([("shantak", CENTER)], [Aim.POINTS, Aim.SAFETY])])
def test_overkill_is_a_vote_only_if_staying_for_it_draws_fire(enemies, wanted):
    table = brisk([flier("otter", CENTER, LOW, {"mk-84": 1})], enemies, Phase.WITHDRAW, 10, overkill=1)
    assert [aim for aim, _ in aims(table)] == wanted


def test_overkill_is_a_vote_even_if_there_is_a_missile_for_the_one_bandit():
    flight = [flier("otter", CENTER, LOW, {"mk-84": 1, "aim-9": 1})]
    table = brisk(flight, [("shantak", CENTER)], Phase.WITHDRAW, 10, overkill=1)
    assert [aim for aim, _ in aims(table)] == [Aim.POINTS, Aim.SAFETY]


def test_a_site_that_can_only_displace_is_no_reason_to_leave_overkill():
    table = brisk([flier("otter", CENTER, LOW, {"mk-84": 1})], [("monolith", NORTH)], Phase.WITHDRAW, 10, overkill=1)
    assert [aim for aim, _ in aims(table)] == [Aim.POINTS]
