"""Ribbons and turning points, from made-up summaries."""

from datetime import UTC, datetime

import pytest

from bot.campaigns.records.credits import Credit, credits_of
from bot.campaigns.records.ribbons import citations
from bot.campaigns.records.story import Turn, turning_points
from bot.campaigns.records.summary import FlownMission, Loss, Overruling, Sortie, Summary
from bot.discord_ui.views.records.finale import chronicle
from rules.core.deeds import Milestone, MilestoneKind
from rules.core.events import Who

ANN = 1


def campaign(*sorties, **more):
    """A mission for each set of Ann's deeds."""
    missions = [
        FlownMission(number, f"Target {number}", "Success", True, 10, [Sortie("ace", "Goose", [ANN], deeds)], [])
        for number, deeds in enumerate(sorties, 1)
    ]
    return Summary(1, "Libya", "VFA-1", datetime(2030, 1, 1, tzinfo=UTC), missions=missions, **more)


def loss(mission):
    return Loss("ace", "Goose", "killed", mission, 0, 0, mission, [ANN])


@pytest.mark.parametrize(
    ("summary", "earned"),
    [
        (campaign({"kill": 1, "target hit": 4, "defence hit": 2}), {}),
        (campaign(*[{"kill": 1}] * 4), {}),
        (campaign(*[{"kill": 1}] * 5), {"Ace": "5 kills in one campaign"}),
        (campaign({"kill": 2}, {"kill": 1}), {"Dogfighter": "Goose scored 2 kills on mission 1, Target 1"}),
        (
            campaign({"target hit": 5}, {"target hit": 7}),
            {"Striker": "Goose put 7 hits on the Target on mission 2, Target 2"},
        ),
        (campaign({"defence hit": 3}), {"Iron Hand": "Goose put 3 hits on the defences on mission 1, Target 1"}),
        (campaign({"damaged": 1}), {"Broken Wing": "Goose brought a damaged jet home on mission 1, Target 1"}),
        (campaign({"damaged": 1, "shot down": 1}), {"Silk": "Goose went down on mission 1, Target 1, and came back"}),
        (campaign({"shot down": 1}, losses=[loss(1)]), {}),
        (campaign({"shot down": 1}, prisoners=["ace"]), {}),
        (campaign({}, overrulings=[Overruling(1, "Mine", ANN, 0.9)]), {}),
        (campaign({}, outcome="Triumph", won=True), {"Victory": "Served on 1 of 1 mission, to the end: Triumph"}),
        (campaign({}, outcome="Setback"), {"Campaign": "Served on 1 of 1 mission, to the end: Setback"}),
    ],
)
def test_a_ribbon_is_earned_by_a_deed_that_its_citation_names(summary, earned):
    assert dict(citations(summary, ANN)) == earned
    assert citations(summary, ANN + 1) == []


def test_the_story_tells_the_best_the_worst_the_price_and_the_crews_own_plan():
    summary = campaign(*[{}] * 6, losses=[loss(2)], overrulings=[Overruling(5, "Mine", ANN, -2)])
    summary.missions[1].points, summary.missions[2].points = 30, 20
    summary.missions[3].job_done = False
    assert [(turn.mission.number, turn.turn) for turn in turning_points(summary)] == [
        (2, Turn.HEAVIEST_LOSS),
        (3, Turn.FINEST_HOUR),
        (4, Turn.SETBACK),
        (5, Turn.OWN_PLAN),
    ]


def test_shooting_down_the_ace_earns_a_ribbon_and_a_chapter():
    summary = campaign({}, {"kill": 1}, {}, {}, names={ANN: "ann"}, ending="Home Again")
    summary.missions[2].points = 30
    summary.missions[1].milestones = [Milestone(MilestoneKind.ACE_DOWN, [Who("ace", "Goose")], "Major Roth")]
    assert dict(citations(summary, ANN)) == {"Giant Killer": "Goose shot down Major Roth on mission 2, Target 2"}
    assert citations(summary, ANN + 1) == []
    assert [turn.turn for turn in turning_points(summary)] == [Turn.FIRST, Turn.ACE_DOWN, Turn.FINEST_HOUR, Turn.LAST]
    _, picture, text = chronicle(summary)
    assert "Goose (ann) shot down Major Roth." in text
    assert "The ending: **Home Again**." in text
    assert "The ending: Home Again" in picture.alt


def test_a_win_counts_only_for_those_who_took_part():
    summary = campaign({}, outcome="Triumph", won=True)
    assert credits_of(summary, ANN)[Credit.WINS] == 1
    assert credits_of(summary, ANN + 1) == {Credit.CAMPAIGNS: 1}
