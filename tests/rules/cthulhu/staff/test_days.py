"""The staff's choice of the day's Target."""

import pytest

from rules.core.decisions import Aim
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


def offer(**cards):
    content = revised(BUILT_IN, targets={**BUILT_IN.targets, **cards})
    squadron = [pilot(key) for key in ("otter", "gull", "hex", "moth")]
    table = on_deck(squadron, target(points=3, hits=6), {"targets": ["t", *cards]}, Phase.TASKING, content=content)
    table.state.offered += cards
    return {one.orders[0].target: one.aim for one in table.game.proposals()}


def test_a_target_that_pays_less_is_proposed_only_if_it_is_better_at_something():
    assert offer(poorer=target(points=2, hits=6)) == {"t": Aim.POINTS}
    assert offer(gentler=target(points=2, hits=2, aircraft=1), harsh=target(points=4, hits=6, stress=4)) == {
        "harsh": Aim.POINTS,
        "t": Aim.REST,
    }


def test_the_last_days_secondary_mission_is_not_flown_without_the_choice_of_standing_down():
    card = target(points=1, hits=3, aircraft=2, traits=["secondary"], bandits={"center": 3})
    table = on_deck([pilot("otter"), pilot("gull")], card, phase=Phase.TASKING)
    table.state.log.day, table.state.flown_today = table.state.log.days, ["61"]
    offered = [(one.orders[0].duty, one.aim) for one in table.game.proposals()]
    assert offered == [(Duty.STRIKE, Aim.POINTS), (Duty.STAND_DOWN, Aim.SAFETY)]
