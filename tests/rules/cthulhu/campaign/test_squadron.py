"""Choosing the squadron."""

import pytest

from rules.core.dice import SeededDice
from rules.core.game import Game
from rules.core.standing import AutoplaySettings
from rules.cthulhu.model import events
from rules.cthulhu.model.orders import Enlist, Muster
from rules.cthulhu.model.vocabulary import Rank
from rules.cthulhu.ruleset import CTHULHU, CTHULHU_STAFF
from tests.rules.cthulhu.positions import BUILT_IN


def start(length):
    return Game.start(CTHULHU, CTHULHU_STAFF, BUILT_IN, f"cthulhu-rlyeh-{length}", SeededDice(1), AutoplaySettings())[0]


@pytest.mark.parametrize(
    ("length", "ranks", "so"),
    [
        ("short", [1, 2, 4, 1, 0], 21 - 3 + 4),
        ("medium", [1, 2, 5, 1, 1], 42 - 6 + 8),
        ("long", [1, 2, 6, 2, 1], 63 - 9 + 12),
    ],
)
def test_its_ranks_and_its_aircrafts_cost_follow_the_length(length, ranks, so):
    game = start(length)
    game.play(game.canonical([Enlist(0, "wraith"), Enlist(1, "mule")]), SeededDice(1))
    assert [sum(one.rank is rank for one in game.state.pilots) for rank in list(Rank)[:5]] == ranks
    assert game.state.log.so == so


def test_a_drone_takes_only_an_average_place():
    game = start("short")
    assert [Enlist(place, "golem") in game.questions([Enlist(place, "golem")]).orders for place in (0, 1)] == [
        False,
        True,
    ]


def test_a_random_squadron_earns_so():
    assert events.SoChanged(12, "a random squadron") in start("medium").play([Muster(True)], SeededDice(1))


def test_the_roster_lists_fighters_before_jammers_drones_and_support_aircraft():
    game = start("short")
    chosen = ["oracle", "static", "mule", "golem", "otter", "hopper", "brine", "tinker"]
    game.play([Muster(False), *(Enlist(place, pilot) for place, pilot in enumerate(chosen))], SeededDice(1))
    roster = [who.id for who in CTHULHU.roster(game.state)]
    assert roster == ["mule", "otter", "hopper", "brine", "tinker", "static", "golem", "oracle"]
