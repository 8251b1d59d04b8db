"""Campaign Set-Up."""

import pytest

from rules.core.dice import SeededDice
from rules.core.game import Game
from rules.core.standing import AutoplaySettings
from rules.cthulhu.ruleset import CTHULHU, CTHULHU_STAFF
from tests.rules.cthulhu.positions import BUILT_IN


@pytest.mark.parametrize(("campaign", "cultists", "ordinary"), [("rlyeh", 0, 0), ("mediterranean", 15, 5)])
def test_the_cup_and_the_event_deck_are_built_as_the_campaign_says(campaign, cultists, ordinary):
    state = Game.start(
        CTHULHU, CTHULHU_STAFF, BUILT_IN, f"cthulhu-{campaign}-short", SeededDice(1), AutoplaySettings()
    )[0].state
    green = sum(counter.count for counter in BUILT_IN.counters.values() if not counter.cultist)
    assert sorted(BUILT_IN.counters[key].cultist for key in state.cup) == [False] * green + [True] * cultists
    assert sorted(BUILT_IN.events[key].cthulhu for key in state.event_cards) == [False] * ordinary + [True] * 10
