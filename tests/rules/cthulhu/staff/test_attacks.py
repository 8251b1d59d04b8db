"""The staff's advice in the Fast and Slow steps."""

from rules.core.decisions import Aim
from rules.cthulhu.mission.attacks import salvos
from rules.cthulhu.model.vocabulary import TARGET
from tests.rules.cthulhu.positions import CENTER, LOW, flier, over_target, target


def foes_by_aim(table):
    return {one.aim: {shot.foe for shot in salvos(one.orders)["otter"]} for one in table.game.proposals()}


def test_the_last_shot_is_a_vote_between_the_target_and_the_bandit_that_is_about_to_attack():
    otter = flier("otter", CENTER, LOW, {"mk-82": 1, "aim-9": 3})
    table = over_target([otter], [("hunting-horror", CENTER)], turn=5, card=target(points=1))
    table.mission.hits = 9
    assert foes_by_aim(table) == {Aim.JOB: {TARGET}, Aim.SAFETY: {1}}


def test_with_nobody_to_fear_there_is_only_the_target_to_hit():
    assert foes_by_aim(over_target([flier("otter", CENTER, LOW, {"mk-82": 4, "aim-9": 2})])) == {Aim.JOB: {TARGET}}
