from itertools import islice
from math import sqrt

import pytest

from rules.core.dice import SeededDice, SharedLuck
from rules.core.game import Game
from rules.core.playout import Odds, play_out
from rules.core.referee import completed
from rules.core.ruleset import MissionOutcome
from rules.core.standing import AutoplaySettings, Pace
from rules.hornet.model.orders import FlightSize
from rules.hornet.ruleset import HORNET, HORNET_STAFF
from rules.simulation import Trial


@pytest.fixture
def game():
    return Game.start(HORNET, HORNET_STAFF, HORNET.built_in_content, "training", SeededDice(1), AutoplaySettings())[0]


def test_play_outs_repeat_on_the_same_seeds_and_leave_the_game_alone(game):
    before, orders = game.snapshot(), game.proposals()[0].orders
    outcomes = play_out(game, orders, range(20))
    assert outcomes == play_out(game, orders, range(20))
    assert len(set(outcomes)) > 1
    assert game.snapshot() == before


@pytest.mark.parametrize("rules", [(), ("air-defence", "friction")])
def test_a_play_out_is_the_vote_and_the_rest_of_the_mission_on_the_same_dice(rules):
    def in_full(game, orders, seed):
        game = game.copy()
        referee, flown = game.referee(SharedLuck(seed)), HORNET.missions_flown(game.state)
        referee.answer_vote(lambda decision: completed(decision, orders))
        referee.fly_out(flown)
        return HORNET.last_mission(game.content, game.state)

    trial = Trial(
        HORNET, HORNET_STAFF, HORNET.built_in_content, "iran", autoplay=AutoplaySettings(Pace.FULL), rules=rules
    )
    for game, _ in islice(trial.positions(0), 12):
        orders = game.proposals()[-1].orders
        assert play_out(game, orders, range(2)) == [in_full(game, orders, seed) for seed in range(2)]


def test_a_scrubbed_mission_plays_out_to_nothing(game):
    assert play_out(game, [FlightSize(0)], range(3)) == [MissionOutcome(False, 0, 0)] * 3


def test_odds_are_means_with_their_standard_errors():
    odds = Odds.of([MissionOutcome(True, 0, 10), MissionOutcome(True, 2, 4), MissionOutcome(False, 1, 1)])
    assert odds.job_done.value == odds.aircraft_lost.value == pytest.approx(2 / 3)
    assert odds.points.value == 5
    assert odds.points.error == pytest.approx(sqrt((25 + 1 + 16) / 2 / 3))


def test_a_steady_small_lead_shows_through_large_shared_luck():
    behind = [MissionOutcome(False, 0, points) for points in (0, 20, 5, 15)]
    ahead = [MissionOutcome(False, 0, points) for points in (1, 21, 7, 16)]
    lead = Odds.difference(ahead, behind)
    assert lead.points.value == 1.25
    assert lead.points.significant
    assert not lead.job_done.significant


@pytest.mark.parametrize(
    ("scenario", "rules"),
    [("iran", ()), ("north-korea", ()), ("syria", ("air-defence", "friction")), ("operation-saltgrass", ())],
)
def test_the_quick_way_of_an_unwatched_play_out_flies_just_as_the_watched_one(scenario, rules):
    def flown(watched, seed):
        content = HORNET.built_in_content
        game = Game(HORNET, HORNET_STAFF, content, HORNET.begin(content, scenario, "", rules), AutoplaySettings())
        referee = game.referee(SeededDice(seed), watched=watched)
        for mission in range(game.progress.missions):
            referee.fly_out(mission)
        return game.snapshot(), referee.play.dice.used

    for seed in range(4):
        assert flown(False, seed) == flown(True, seed)
