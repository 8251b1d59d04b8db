"""Judgement and luck, in the toy game. A leg scores its speed, and the staff would fly each at 1."""

import pytest

from bot.campaigns.reviews import Call, MissionReview
from bot.discord_ui.views.reviews import campaign_review, mission_review
from tests.bot.services.odds.test_forecasts import launch, room, runner

__all__ = ["room", "runner"]

FIRST_MISSION = [
    "**How you did on mission 1**",
    "The staff expected about 3 points, and you scored 6.",
    "🧭 **Your calls: +3.** You overruled the staff on 2 of 3 votes.",
    "-# Quick: 2 points better",
    "-# Steady: 1 point better",
    "🎲 **The dice: +0.**",
]


async def fly(room, letters):
    for letter in letters:
        await room.vote(letter, room.ann, room.bob)


def reviews(room):
    return [post.text for post in room.posts if post.text.startswith("**How you did")]


@pytest.mark.parametrize("advice", ["reasons", "off"])
async def test_a_mission_is_reviewed_in_the_channel_and_in_its_debrief(room, advice):
    await launch(room, advice)
    await fly(room, "CBA")
    assert [review.splitlines() for review in reviews(room)] == [FIRST_MISSION]
    assert room.posts[-3].text.startswith("### Report")
    assert (await room.command(room.cat, "mission debrief")).text.splitlines()[-6:] == FIRST_MISSION


async def test_votes_that_close_before_their_odds_are_weighed_afterwards(room, runner):
    runner.held = True
    await launch(room, "reasons")
    await fly(room, "CBAAAC")
    assert reviews(room) == []
    await runner.finish()
    first, second, final = reviews(room)
    assert first.splitlines() == FIRST_MISSION
    assert "Your calls: +2." in second
    assert "The staff expected about 6 points, and you scored 11.\n🧭 **Your calls: +5.**" in final


async def test_the_finale_and_the_log_add_it_up(room):
    await launch(room, "reasons")
    await fly(room, "CBAAAA")
    assert "You chose as the staff would have." in reviews(room)[1]
    total = (
        "**Your calls: +3.** You overruled the staff on 2 of 6 votes.\n-# Best, on mission 1: Quick: 2 points better"
    )
    assert total in room.posts[-2].text
    assert total in (await room.command(room.cat, "campaign log")).text


async def test_orders_that_are_taken_back_leave_the_review(room):
    await launch(room, "reasons")
    await fly(room, "C")
    await room.command(room.ann, "mission undo")
    await fly(room, "AAA")
    assert "**Your calls: +0.** You chose as the staff would have." in reviews(room)[0]


def test_luck_is_what_expectation_and_judgement_leave_of_the_score():
    calls = [Call(1, "Go", False, 17.6), Call(3, "Stand *off*", True, 15, gain=-2.4, added_risk=-0.12)]
    review = MissionReview(2, votes=4, calls=calls, points=9)
    assert mission_review(review).splitlines()[1:] == [
        "The staff expected about 18 points, and you scored 9.",
        "🧭 **Your calls: −2.** You overruled the staff on 1 of 4 votes.",
        "-# Stand \\*off\\*: 2 points worse, and 12% less likely to cost a jet",
        "🎲 **The dice: −7.**",
    ]
    assert "Costliest, on mission 2" in campaign_review([review])
    assert "Best" not in campaign_review([review])
