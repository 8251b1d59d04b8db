"""Each day's Targets, days off, and the final grade."""

import pytest

from rules.cthulhu.model.orders import Assign, Duty, ShoreLeave, Task
from rules.cthulhu.model.state import Phase
from rules.cthulhu.model.vocabulary import Track
from tests.rules.cthulhu.positions import on_deck, pilot, target


def test_a_scramble_stops_the_draw_and_must_be_flown():
    table = on_deck([pilot("otter")], card=target(traits=["scramble"]), phase=Phase.DAWN)
    table.state.target_deck, table.state.offered, table.state.flown_today = ["62", "t"], [], []
    assert table.step(picks=["t"]).state.target_deck == ["62"]
    assert "must be flown" in table.refusal(Task(Duty.STAND_DOWN))


def test_a_secondary_is_offered_after_the_first_mission_to_those_who_stayed():
    flew = pilot("gull")
    flew.flew_today = True
    table = on_deck([pilot("otter"), flew], card=target(traits=["secondary"]), phase=Phase.DUSK)
    table.state.flown_today = ["62"]
    table.run().play(Task(Duty.STRIKE, "t"))
    assert "already flown" in table.refusal(Assign(0, "gull"))


def test_a_day_off_rests_everyone_and_sets_each_track_back():
    table = on_deck([pilot("otter", stress=9, cool=1)], phase=Phase.TASKING)
    table.state.log.tracks[Track.INTEL] = 2
    table.play(Task(Duty.STAND_DOWN), ShoreLeave(True))
    log = table.state.log
    assert (table.state.pilots[0].stress, log.so, log.day, list(log.tracks.values())) == (3, 11, 2, [0, 1, 0])


def test_two_more_targets_cost_2_so_once_a_day():
    table = on_deck([pilot("otter")], phase=Phase.TASKING)
    table.state.target_deck = ["62", "64", "65"]
    table.step(Task(Duty.RECONNOITRE), picks=["62", "65"])
    assert (table.state.offered, table.state.log.so) == (["t", "62", "65"], 18)


@pytest.mark.parametrize(("short", "grade", "won"), [(0, "Good", True), (1, "Adequate", False)])
def test_the_last_day_ends_in_a_grade(short, grade, won):
    table = on_deck([pilot("otter")], phase=Phase.DUSK)
    log = table.state.log
    log.day, log.ladder = log.days, [rung._replace(points=at + short - 2) for at, rung in enumerate(log.ladder)]
    assert (table.step().game.progress.outcome, table.game.progress.won) == (grade, won)
