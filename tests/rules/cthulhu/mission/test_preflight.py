"""Assigning pilots and arming them."""

from rules.cthulhu.model.orders import Arm, Assign, Refuel
from tests.rules.cthulhu.positions import on_deck, pilot, target


def test_the_region_takes_weight_unless_a_tanker_is_bought_and_special_weapons_cost_so():
    table = on_deck([pilot("otter")], band={"payload": -2}, so=6)
    seat, tanker = Assign(0, "otter"), Refuel(0, True)
    assert table.refusal(seat, Arm(0, "mk-82", 7)) and not table.refusal(seat, tanker, Arm(0, "mk-82", 8))
    assert "costs 6 SO points, with 5 left" in table.refusal(seat, tanker, Arm(0, "gbu-16", 3))
    assert table.step(seat, tanker, Arm(0, "gbu-16", 2), Arm(0, "mk-82", 4)).state.log.so == 6 - 1 - 4


def test_an_e2c_flies_outside_the_limit_and_the_unfit_do_not_fly():
    table = on_deck([pilot("otter"), pilot("gull"), pilot("oracle"), pilot("keel", stress=9)], card=target(aircraft=1))
    assert not table.refusal(Assign(0, "otter"), Assign(1, "oracle"))
    assert table.refusal(Assign(0, "otter"), Assign(1, "gull"))
    assert table.refusal(Assign(0, "keel")) == "Keel is Unfit."
