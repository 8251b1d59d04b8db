"""The staff's estimates, against arithmetic."""

import pytest

from rules.cthulhu.model.state import Phase
from rules.cthulhu.staff import forecast
from tests.rules.cthulhu.positions import BUILT_IN, CENTER, LOW, flier, over_target


@pytest.mark.parametrize(
    ("load", "to_go", "turn", "chance"),
    [
        ({}, 1, 2, 1 - 0.9**3),
        ({"mk-82": 2}, 1, 4, 1 - 0.6**2),
        # A Mk.82 scores one hit on 7 to 9, and two on a 10.
        ({"mk-82": 2}, 2, 4, 1 - 0.6**2 - 2 * 0.3 * 0.6),
        ({"mk-82": 2}, 5, 4, 0),
    ],
)
def test_the_chance_of_the_job_counts_bombs_and_a_cannon_pass_in_each_other_turn(load, to_go, turn, chance):
    mission = over_target([flier("otter", CENTER, LOW, load)], phase=Phase.MOVE, turn=turn).mission
    mission.hits = mission.hits_needed - to_go
    assert forecast.chance_from(BUILT_IN, mission, forecast.places_of(mission)) == pytest.approx(chance)
