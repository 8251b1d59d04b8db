"""Search and Rescue."""

import pytest

from rules.cthulhu.model.orders import Spend
from rules.cthulhu.model.state import Phase
from rules.cthulhu.model.vocabulary import Fate, Occasion, Timing
from tests.rules.cthulhu.positions import flier, over_target


@pytest.mark.parametrize(
    ("roll", "stress", "fate", "points"), [(8, 3, "serving", -1), (5, 5, "serving", -1), (4, 0, "missing", -3)]
)
def test_rescue_adds_the_weight_spent_and_takes_off_the_distance(roll, stress, fate, points):
    flight = [flier("otter", load={"mk-83": 2}), flier("gull", present=False, fell=Timing.OVER_TARGET)]
    table = over_target(flight, phase=Phase.RESCUE, leg=Timing.HOME_BOUND, band={"payload": -1})
    table.step(Spend("otter", Occasion.RESCUE, "mk-83", 1), rolls=[roll]).step().step()
    gull = table.state.pilot("gull")
    assert (gull.stress, gull.fate, table.state.log.points) == (stress, Fate(fate), points)
