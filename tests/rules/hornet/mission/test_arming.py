"""§7.2, §7.3: weight, Load Areas and the counter mix."""

import pytest

from rules.hornet.model.cards import CounterPool
from rules.hornet.model.effects import Payload, Shortage
from rules.hornet.model.orders import Hang, Start
from rules.hornet.model.phase import Phase
from rules.hornet.model.vocabulary import TIPS, Slot, Store
from tests.rules.hornet.position_builder import CONTENT, Position, briefing, content_with, revised

FOUR_MK83S = [Hang(0, slot, Store.MK83) for slot in (Slot.LEFT_1, Slot.LEFT_2, Slot.RIGHT_1, Slot.RIGHT_2)]


def arming(**values):
    return Position(phase=Phase.PLAN, **values)


def fits(at, slot, *draft, seat=0):
    return {order.store for order in at.options(Hang(seat, slot, None).key, *draft)} - {None}


def warnings(at, *draft):
    return [remark.text for remark in at.game.questions(draft).remarks if remark.warning]


def test_the_briefing_card_limits_the_weight():
    assert Store.MK83 not in fits(arming(day=briefing(weight=9)), Slot.CENTRE, *FOUR_MK83S)
    assert Store.E_POD in fits(arming(day=briefing(weight=9)), Slot.CENTRE, *FOUR_MK83S)
    assert Store.MK83 in fits(arming(day=briefing(weight=10)), Slot.CENTRE, *FOUR_MK83S)


def test_a_card_can_change_the_limit_but_never_past_ten():
    content = content_with(stores=revised(CONTENT.stores, {Store.MAVERICK: {"weight": 3}}))
    at = arming(day=briefing(weight=8), effects=[Payload(value=5)], content=content)
    assert fits(at, Slot.CENTRE, *FOUR_MK83S) == {Store.MK83, Store.MK82, Store.E_POD, Store.N_POD}


@pytest.mark.parametrize("other", [Slot.RIGHT_1, Slot.CENTRE])
def test_the_player_picks_which_of_the_briefings_load_areas_to_use(other):
    at = arming(day=briefing(stations=1))
    assert fits(at, other)
    assert not fits(at, other, Hang(0, Slot.LEFT_1, Store.MK82))
    assert fits(at, Slot.LEFT_2, Hang(0, Slot.LEFT_1, Store.MK82))


@pytest.mark.parametrize("tip", TIPS)
def test_a_wingtip_always_takes_one_weightless_sidewinder_and_nothing_else(tip):
    assert fits(arming(day=briefing(weight=0, stations=0)), tip) == {Store.SIDEWINDER}
    tips = [Hang(0, tip, Store.SIDEWINDER) for tip in TIPS]
    assert Store.MK82 in fits(arming(day=briefing(weight=1, stations=1)), Slot.CENTRE, *tips)


def test_a_wing_takes_a_harpoon_alone_or_any_two_other_counters():
    at = arming()
    assert fits(at, Slot.LEFT_1) == set(Store)
    assert not fits(at, Slot.LEFT_2, Hang(0, Slot.LEFT_1, Store.HARPOON))
    assert fits(at, Slot.LEFT_2, Hang(0, Slot.LEFT_1, Store.MK82)) == set(Store) - {Store.HARPOON}
    assert Store.HARPOON in fits(at, Slot.RIGHT_1, Hang(0, Slot.LEFT_1, Store.HARPOON))


def test_the_centreline_takes_a_maverick_a_pod_or_a_bomb():
    assert fits(arming(), Slot.CENTRE) == {Store.MAVERICK, Store.N_POD, Store.E_POD, Store.MK82, Store.MK83}


def test_the_whole_flight_shares_the_counters_and_both_sides_of_each():
    pools = {key: pool for key, pool in CONTENT.pools.items() if key not in ("harm", "sparrow")}
    at = arming(content=content_with(pools=pools | {"both": CounterPool(stores=["harm", "sparrow"], count=2)}))
    harm, sparrow = Hang(0, Slot.LEFT_1, Store.HARM), Hang(1, Slot.LEFT_1, Store.SPARROW)
    assert {Store.HARM, Store.SPARROW} <= fits(at, Slot.LEFT_1, harm, seat=2)
    assert fits(at, Slot.LEFT_1, harm, sparrow, seat=2) == set(Store) - {Store.HARM, Store.SPARROW}


def test_a_shortage_rations_one_store_for_the_whole_flight():
    at = arming(effects=[Shortage(store="harm", left=1), Shortage(store="harm", left=3)])
    assert at.refusal(Hang(0, Slot.LEFT_1, Store.HARM)) is None
    refusal = at.refusal(Hang(1, Slot.LEFT_1, Store.HARM), Hang(0, Slot.LEFT_1, Store.HARM))
    assert refusal.reason == "Card leaves no HARM to spare."


def test_a_third_sparrow_is_allowed_with_a_warning():
    sparrows = [Hang(0, slot, Store.SPARROW) for slot in (Slot.LEFT_1, Slot.LEFT_2, Slot.RIGHT_1)]
    escort = Start(0, "air combat")
    assert not any("two Sparrows" in warning for warning in warnings(arming(), escort, *sparrows[:2]))
    assert any("two Sparrows" in warning for warning in warnings(arming(), escort, *sparrows))
