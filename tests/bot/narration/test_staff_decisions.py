"""What the staff does without a vote is told, where it happened."""

import pytest

from bot.games import built_in_definitions
from bot.narration.lines import Line
from bot.narration.paragraphs import story, stretches
from rules.core.events import Event, StaffDecided
from rules.core.standing import AutoplaySettings, Pace
from rules.simulation import Trial, staff_policy
from tests.bot.narration.posts import text_of


def test_a_decision_opens_the_paragraph_that_tells_what_came_of_it():
    def teller(context):
        return Line(f"Event {context.index}.") if type(context.event) is Event else None

    told = story([Event(), StaffDecided("Press *on*", "Nothing is in range."), Event()], [teller], lambda _: None)
    assert [[line.text for line in passage] for passage in told] == [
        ["Event 0."],
        ["-# 📋 No vote needed: **Press \\*on\\***. Nothing is in range.", "Event 2."],
    ]


@pytest.mark.parametrize("scenario", ["iran", "cthulhu-east-coast-short"])
def test_every_report_and_open_vote_names_what_the_staff_decided(scenario):
    [game] = [each for each in built_in_definitions().values() if scenario in [one.id for one in each.scenarios]]
    trial = Trial(game.ruleset, game.advisor, game.content, scenario, staff_policy, AutoplaySettings(Pace.BRISK))
    position, _ = next(trial.positions(1))
    events = [event for _, events in trial.positions(1) for event in events]
    decided = StaffDecided("Press on", "Nothing is in range.")
    for told in stretches(events, game.narrator.ends_report):
        # No decision comes before a campaign's opening, or after its last mission.
        if type(told[-1]).__name__ not in ("CampaignBegan", "CampaignEnded"):
            assert "**Press on**" in text_of(game.narrator.report(game.content, [decided, *told]))
    assert "**Press on**. Nothing is in range." in game.narrator.so_far(position, [decided])
