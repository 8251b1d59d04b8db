"""§15.41, §16.0, §18.0: the log, the outcome, Loss of Command and the Tour of Duty."""

import pytest

from rules.core.decisions import of_kind
from rules.core.game import Game
from rules.core.standing import AutoplaySettings
from rules.hornet.model import events
from rules.hornet.model.cards import TourCard
from rules.hornet.model.orders import FlightSize
from rules.hornet.model.vocabulary import Condition, Fate
from rules.hornet.ruleset import HORNET, HORNET_STAFF
from tests.rules.dice import ScriptedDice
from tests.rules.hornet.position_builder import Position, campaign, content_with, flown_by_default, hornet, target

TOUR = content_with(
    campaigns={"first": campaign(name="First", missions=1), "second": campaign(name="Second", missions=4)},
    tours={"tour": TourCard(name="Tour", campaigns=["first", "second"])},
)


def campaign_of(*hits, missions=6):
    """Two Hornets score these hits, mission by mission. 0 to 4 hits are worth -1, 1, 2, 3 and 4 Campaign Points."""
    at = Position([hornet(300), hornet(301)], card=target(hornets=2, points=1, success=(1, 2, 3, 4)))
    at.state.log.missions = missions
    for at.mission.hits in hits:
        at.debrief(*[10] * 4)
    return at


@pytest.mark.parametrize(
    ("hits", "points", "outcome", "won"),
    [
        ((0, 2), 1, "Disaster", False),
        ((1, 1), 2, "Setback", False),
        ((4, 1), 5, "Stalemate", False),
        ((3, 3), 6, "Victory", True),
        ((4, 4), 8, "Triumph", True),
    ],
)
def test_each_mission_is_logged_and_the_summed_points_give_the_outcome(hits, points, outcome, won):
    at = campaign_of(*hits, missions=2)
    progress = at.game.progress
    assert [(entry.hits, entry.flight) for entry in at.state.log.entries] == [(count, ["300", "301"]) for count in hits]
    assert (progress.points, progress.outcome, progress.won, at.game.decision) == (points, outcome, won, None)


@pytest.mark.parametrize(
    ("hits", "outcome"), [((0, 0), None), ((0, 0, 1, 0, 0), None), ((4, 4, 4, 0, 0, 0), "Relieved of command")]
)
def test_three_failures_in_a_row_lose_the_command_whatever_the_points(hits, outcome):
    progress = campaign_of(*hits, missions=9).game.progress
    assert (progress.outcome, progress.won) == (outcome, False)


def test_so_do_heavy_losses_over_the_campaign():
    down = {"condition": Condition.DESTROYED, "fate": Fate.RESCUED}
    at = Position([hornet(300, **down)], card=target(success=(-99, 0, 1, 2)))
    assert [at.debrief().game.progress.outcome for _ in range(3)] == [None, None, "Relieved of command"]
    assert at.state.log.relieved == "3 Hornets were lost in one campaign"


def test_a_scrubbed_mission_counts_as_one_of_the_campaigns_and_as_a_failure():
    dice = ScriptedDice([10] * 3)
    game, _ = Game.start(HORNET, HORNET_STAFF, content_with(), "test", dice, AutoplaySettings())
    for _ in range(3):
        game.play([FlightSize(0)], dice)
    assert (game.progress.missions_flown, game.progress.points, game.progress.outcome) == (3, -6, "Relieved of command")


def test_a_tour_flies_its_campaigns_in_turn_each_with_a_log_of_its_own():
    content = content_with(TOUR, targets={"1": target(success=(-3, -2, -1, 0))})
    endings = of_kind(flown_by_default(content, "tour"), events.CampaignEnded)
    assert [(end.log.name, end.log.points, end.last) for end in endings] == [("First", 4, False), ("Second", 16, True)]


def test_a_tour_is_won_by_winning_most_of_its_campaigns():
    content = content_with(TOUR, targets={"1": target(success=(-3, -2, -1, 0))})
    dice = ScriptedDice([10] * 200)
    game, _ = Game.start(HORNET, HORNET_STAFF, content, "tour", dice, AutoplaySettings())
    while game.decision:
        game.play(game.canonical([]), dice)
    assert (game.progress.missions, game.progress.outcome, game.progress.won) == (5, "1 of 2 campaigns won", False)


def test_losing_the_command_ends_the_tour():
    content = content_with(TOUR, tours={"tour": TourCard(name="Tour", campaigns=["second", "first"])})
    endings = of_kind(flown_by_default(content, "tour"), events.CampaignEnded)
    assert [(len(end.log.entries), end.log.outcome, end.last) for end in endings] == [(3, "Relieved of command", True)]


@pytest.mark.parametrize(("markers", "more"), [(12, 0), (13, 1), (60, 2)])
def test_a_tours_next_campaign_of_4_missions_needs_a_point_more_for_each_50_of_markers_times_missions(markers, more):
    dice = ScriptedDice([1] * 20, [0])
    game, _ = Game.start(HORNET, HORNET_STAFF, TOUR, "tour", dice, AutoplaySettings())
    game.state.squadron.career("wedge").air_marker = markers
    game.play([FlightSize(0)], dice)
    fresh = HORNET.begin(TOUR, "second", "", ()).log.ladder
    assert [rung.points for rung in game.state.log.ladder] == [rung.points + more for rung in fresh]


def test_between_campaigns_everyone_rests_losses_are_made_good_and_skill_is_kept():
    dice = ScriptedDice([1] * 20, [0])
    game, _ = Game.start(HORNET, HORNET_STAFF, TOUR, "tour", dice, AutoplaySettings())
    squadron = game.state.squadron
    veteran, lost = squadron.career("wedge"), squadron.career("hunter")
    veteran.shaken, veteran.grounded, veteran.air_marker = True, 5, 2
    lost.lost, squadron.replacements = Fate.CAPTURED, [5]
    squadron.jet(300).lost, squadron.jet(300).out_for, squadron.jet(301).out_for = True, 5, 5
    game.play([FlightSize(0)], dice)
    setup = game.state.current.setup
    assert (setup.campaign, len(setup.aviators), len(setup.airframes)) == ("Second", 15, 12)
    assert (veteran.shaken, veteran.air_marker, lost.fit) == (False, 2, False)
