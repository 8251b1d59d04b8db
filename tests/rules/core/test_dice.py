from collections import Counter

import pytest

from rules.core.dice import LUCK_GROUP, SeededDice, SharedLuck, SystemDice
from rules.core.rolls import Modifier, Roll, chance
from tests.rules.dice import ScriptedDice


@pytest.mark.parametrize("dice", [SeededDice(1), SharedLuck(1), SystemDice()], ids=lambda dice: type(dice).__name__)
def test_a_die_shows_one_to_ten_evenly(dice):
    faces = Counter(dice.roll("test") for _ in range(10_000))
    assert sorted(faces) == list(range(1, 11))
    # 1,000 are expected of each, with a standard deviation of 30.
    assert all(790 < count < 1210 for count in faces.values())


def test_a_draw_takes_the_card_out_of_the_deck():
    deck = ["a", "b", "c"]
    assert ScriptedDice(picks=[1]).draw("test", deck) == "b"
    assert deck == ["a", "c"]


def test_a_lone_item_uses_no_die():
    dice = ScriptedDice()
    assert dice.pick("test", ["only"]) == "only"
    assert dice.used == 0


def test_shared_luck_is_not_disturbed_by_rolls_for_other_purposes():
    quiet, busy = SharedLuck(9), SharedLuck(9)
    for _ in range(30):
        busy.roll("flak")
        assert quiet.roll("bombs") == busy.roll("bombs")


def test_a_group_of_seeds_shares_out_every_face_of_each_roll():
    group = [SharedLuck(seed) for seed in range(3 * LUCK_GROUP, 4 * LUCK_GROUP)]
    for _ in range(50):
        assert {dice.roll("flak") for dice in group} == set(range(1, 11))


def test_two_rolls_of_shared_luck_are_independent():
    doubles = sum(dice.roll("flak") == dice.roll("flak") for dice in map(SharedLuck, range(11_000)))
    # 1,100 are expected, with a standard deviation of about 31.
    assert 950 < doubles < 1250


def test_a_roll_keeps_its_arithmetic_without_the_zeroes():
    roll = Roll.of(3, "10.0", [Modifier("skill", 2), Modifier("nothing", 0), Modifier("missiles", 6)], needed=11)
    assert (roll.total, roll.made) == (11, True)
    assert [modifier.name for modifier in roll.modifiers] == ["skill", "missiles"]


@pytest.mark.parametrize("bonus", range(-3, 13))
def test_the_chance_of_a_roll_is_the_share_of_faces_that_make_it(bonus):
    assert chance(11, bonus) == sum(face + bonus >= 11 for face in range(1, 11)) / 10
