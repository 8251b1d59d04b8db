"""Overlords."""

import pytest

from rules.cthulhu.model.state import Phase
from tests.rules.cthulhu.positions import on_deck, pilot


@pytest.mark.parametrize(
    ("overlords", "grade"),
    [(["66", "70"], None), (["66", "70", "75"], "Dismal"), (["66", "70", "75", "80"], "Dismal")],
)
def test_three_or_more_overlords_at_the_end_of_a_day_lose_the_campaign(overlords, grade):
    table = on_deck([pilot("otter")], phase=Phase.DUSK)
    table.state.in_play, table.state.flown_today = [*overlords, "84"], []
    table.state.log.ladder = [rung._replace(points=0) for rung in table.state.log.ladder]
    assert (table.step().state.log.grade, table.state.log.won) == (grade, False)


def test_an_overlord_stays_in_play_while_other_targets_are_discarded():
    table = on_deck([pilot("otter")], phase=Phase.DAWN)
    table.state.target_deck, table.state.offered, table.state.flown_today = ["62", "70"], [], []
    table.step(picks=["70"]).state.phase = Phase.DUSK
    assert (table.step().state.in_play, table.state.target_discards) == (["70"], ["62"])
