"""The staff's choice of the day's Target."""

import pytest

from rules.cthulhu.model.orders import Duty, Task
from rules.cthulhu.model.state import Phase
from tests.rules.cthulhu.positions import BUILT_IN, on_deck, pilot, revised, target


@pytest.mark.parametrize(("overlords", "chosen"), [(2, "t"), (3, "overlord-0")])
def test_on_the_last_day_points_come_first_unless_three_overlords_would_lose_the_campaign(overlords, chosen):
    cards = {f"overlord-{number}": target(traits=["overlord"], points=1) for number in range(overlords)}
    table = on_deck(
        [pilot(key) for key in ("otter", "gull", "hex", "moth")],
        card=target(points=4),
        band={"targets": ["t", *cards]},
        phase=Phase.TASKING,
        content=revised(BUILT_IN, targets={**BUILT_IN.targets, **cards}),
    )
    table.state.in_play, table.state.log.day = list(cards), table.state.log.days
    assert Task(Duty.STRIKE, chosen) in table.game.proposals()[0].orders
