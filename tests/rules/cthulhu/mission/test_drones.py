"""The MQ-47B."""

import pytest

from rules.cthulhu.model import events
from rules.cthulhu.model.orders import Arm, Assign, Duty, Evade, Rebuild, Suppress, Task
from rules.cthulhu.model.state import Phase
from rules.cthulhu.model.vocabulary import Fate, Timing
from tests.rules.cthulhu.positions import (
    BUILT_IN,
    CENTER,
    NORTH,
    event_drawn,
    flier,
    on_deck,
    over_target,
    pilot,
    target,
    under_fire,
)


def test_they_carry_4_whatever_the_region_or_the_improvements():
    table = on_deck([pilot("golem")], band={"payload": -3})
    table.mission.payload = -1
    assert [not table.refusal(Assign(0, "golem"), Arm(0, "mk-82", count)) for count in (4, 5)] == [True, False]


def test_they_evade_without_stress_and_suppress_as_normal():
    table = under_fire([flier("golem", load={"agm-65e2": 1})], [("citadel", CENTER)])
    assert not table.refusal(Suppress("golem"))
    table.play(Evade("golem", True), rolls=[10, BUILT_IN.enemies["citadel"].numbers[1]])
    assert (table["golem"].damaged, table["golem"].pilot.stress) == (True, 0)


def test_no_insanity_reaches_them():
    table = under_fire([flier("golem")], [], card=target(insanity={"number": 10}))
    assert table.seen(events.SanityTested) == []
    dread = {"name": "Dread", "effects": [{"effect": "insanity", "who": "random"}]}
    table = event_drawn(dread, [flier("golem"), flier("otter")]).step(picks=["acrophobia"])
    assert [one.pilot.insanity for one in table.mission.flight] == [0, 1]


def test_a_lost_one_needs_no_rescue_costs_no_points_and_is_replaced_for_4_so():
    lost = flier("golem", present=False, fell=Timing.OVER_TARGET)
    table = over_target([flier("otter"), lost], phase=Phase.RESCUE, leg=Timing.HOME_BOUND).run()
    assert (table.state.log.points, table.state.pilot("golem").fate) == (0, Fate.WRECKED)
    table.play(Task(Duty.STRIKE, "t"), Rebuild("golem", True))
    assert table.state.log.so == 20 - 4
    assert not table.refusal(Assign(0, "golem"))


@pytest.mark.parametrize("who", ["golem", "wraith"])
def test_they_share_the_f35s_stealth_which_fails_at_range_0(who):
    needed = BUILT_IN.aircraft["f-35c"].stealth
    assert under_fire([flier(who, NORTH)], [("citadel", CENTER)], rolls=[needed]).state.phase is Phase.MOVE
    assert under_fire([flier(who, NORTH)], [("citadel", CENTER)], rolls=[needed - 1]).mission.threat
    assert under_fire([flier(who)], [("citadel", CENTER)]).mission.threat
