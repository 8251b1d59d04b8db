"""When a Scramble is put to a vote."""

import pytest

from rules.core.standing import AutoplaySettings
from rules.cthulhu.model import events
from rules.cthulhu.model.state import Phase
from rules.cthulhu.model.vocabulary import Fate
from tests.rules.cthulhu.positions import on_deck, pilot, target


def scramble(so, stress=0, wreck=False):
    drone = pilot("puppet")
    drone.fate = Fate.WRECKED if wreck else Fate.SERVING
    table = on_deck([pilot("otter", stress=stress), drone], target(traits=["scramble"]), phase=Phase.TASKING, so=so)
    table.state.scramble, table.game.autoplay = "t", AutoplaySettings()
    return table.run()


@pytest.mark.parametrize("position", [{"so": 20}, {"so": 8, "stress": 4}, {"so": 3, "wreck": True}])
def test_a_scramble_with_nothing_worth_buying_goes_straight_to_the_plan(position):
    table = scramble(**position)
    assert table.game.decision.kind == "plan" and not table.seen(events.SoChanged)


@pytest.mark.parametrize(
    ("position", "purchase"),
    [({"so": 20, "wreck": True}, {"Replace the drone"}), ({"so": 9, "stress": 1}, set())],
)
def test_a_scramble_with_something_to_buy_is_asked_and_the_staff_proposes_what_is_worth_its_price(position, purchase):
    assert {proposal.title for proposal in scramble(**position).game.proposals()} == {"Buy nothing first", *purchase}
