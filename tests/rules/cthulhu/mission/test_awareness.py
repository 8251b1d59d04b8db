"""Situational Awareness."""

from rules.cthulhu.model import events
from rules.cthulhu.model.orders import Aim
from rules.cthulhu.model.state import Phase
from rules.cthulhu.model.vocabulary import TARGET, Rank
from tests.rules.cthulhu.positions import SLOW, attack, flier, over_target, pilot


def test_awareness_buys_an_attack_in_the_other_step_from_the_leader_or_an_e2c():
    slow = [flier(pilot(key, fast=False), load={"agm-65": 1}) for key in ("otter", "gull", "keel")]
    givers = [flier(pilot("anvil", rank=Rank.ACE, awareness=1)), flier(pilot("oracle", awareness=1))]
    table = over_target([*slow, *givers, flier(pilot("moth", awareness=3))])
    shots = [order for one in slow for order in attack(one.pilot.id, TARGET, {"agm-65": 1})]
    assert "no Situational Awareness is left" in table.refusal(*shots)
    table.play(*shots[:4], rolls=[1]).play(*shots[2:4], rolls=[1])
    assert [event.giver.id for event in table.seen(events.AwarenessSpent)] == ["oracle", "anvil"]


def test_a_fast_pilot_without_awareness_has_no_slow_attack():
    flight = [flier("otter", load={"agm-65": 1}), flier(pilot("gull", fast=False), load={"agm-65": 1})]
    assert over_target(flight, phase=Phase.SLOW).refusal(Aim("otter", SLOW, TARGET))
