"""The staff's advice on covering a rescue."""

import pytest

from rules.core.decisions import of_kind
from rules.cthulhu.model.orders import Spend
from rules.cthulhu.model.state import Phase
from rules.cthulhu.model.vocabulary import Timing
from tests.rules.cthulhu.positions import flier, over_target


@pytest.mark.parametrize(
    ("downed", "bombs", "spent"), [(["gull"], 4, [4]), (["gull", "hex"], 4, [2, 4]), (["gull", "hex"], 8, [4])]
)
def test_one_pilot_can_be_put_first_only_if_there_is_too_little_to_be_sure_of_all(downed, bombs, spent):
    """Four Mk.83s weigh 8, which makes a roll of 1 the 9 of a quick rescue."""
    down = [flier(key, present=False, fell=Timing.OVER_TARGET) for key in downed]
    table = over_target([flier("otter", load={"mk-83": bombs}), *down], phase=Phase.RESCUE, leg=Timing.HOME_BOUND)
    assert [sum(order.count for order in of_kind(one.orders, Spend)) for one in table.game.proposals()] == spent
