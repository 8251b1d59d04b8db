"""When the turns over the Target end."""

import pytest

from rules.cthulhu.model.areas import Area
from rules.cthulhu.model.orders import Withdraw
from rules.cthulhu.model.state import Phase
from rules.cthulhu.model.vocabulary import Timing
from tests.rules.cthulhu.positions import NORTH, flier, over_target


@pytest.mark.parametrize(("area", "hits", "may"), [(NORTH, 9, False), (NORTH, 10, True), (Area.N_STAND_OFF, 0, True)])
def test_the_flight_may_leave_once_the_target_is_destroyed_or_all_stand_off(area, hits, may):
    table = over_target([flier("otter", area)], phase=Phase.MOVE)
    table.mission.hits = hits
    assert (not table.refusal(Withdraw(True))) == may


def test_the_fifth_turn_is_the_last():
    assert over_target([flier("otter")], phase=Phase.WITHDRAW, turn=4).step().mission.turn == 5
    assert over_target([flier("otter")], phase=Phase.WITHDRAW, turn=5).step().mission.leg is Timing.HOME_BOUND
