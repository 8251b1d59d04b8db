"""§14.0: the Pilot Check and the Hornet Check, rest and repair. The procedures are house rules."""

import pytest

from rules.hornet.model import events
from rules.hornet.model.effects import Modify
from rules.hornet.model.vocabulary import Condition, Fate
from tests.rules.dice import ScriptedDice
from tests.rules.hornet.position_builder import Position, briefing, hornet, revised

PASS = 10
DOWN = {"condition": Condition.DESTROYED, "present": False}


def flown(*, day=None, effects=(), **state):
    """Hornet 300 alone has flown. Its debrief takes a die for the aviator, and then one for the airframe."""
    return Position([hornet(300, **state)], day=day, effects=effects)


def career(at):
    return at.state.squadron.career("300")


def sit_out(at, *rolls):
    """A mission in which nobody flies."""
    at.mission.hornets = []
    at.state.log.entries.clear()
    return at.debrief(*rolls)


def on_offer(at):
    """The aviators and airframes that the next mission may use."""
    at.game.referee(ScriptedDice([10])).run_to_vote()
    setup = at.state.current.setup
    return {aviator.id: aviator for aviator in setup.aviators}, {jet.number: jet for jet in setup.airframes}


@pytest.mark.parametrize(("die", "shaken"), [(3, True), (4, False)])
def test_an_aviator_who_fails_his_pilot_check_is_shaken_but_may_fly(die, shaken):
    aviators, _ = on_offer(flown().debrief(die, PASS))
    assert (aviators["300"].shaken, aviators["300"].in_a_row) == (shaken, 1)


@pytest.mark.parametrize(
    ("values", "change"),
    [
        ({"day": briefing(range="medium")}, -1),
        ({"day": briefing(range="long", night=True)}, -2 - 1),
        ({"close_call": True}, -1),
        ({"close_call": True, "condition": Condition.DAMAGED}, -3),
        ({"effects": [Modify(roll="pilot check", value=2)]}, 2),
    ],
)
def test_what_the_mission_adds_to_a_pilot_check(values, change):
    at = flown(**values).debrief(5, *[PASS] * ("condition" not in values))
    assert at.totals(events.PilotChecked) == [5 + change]


def test_cool_helps_and_each_mission_in_a_row_hurts():
    at = flown()
    at.mission.hornet(300).aviator.cool, at.mission.hornet(300).aviator.in_a_row = 3, 2
    assert at.debrief(5, PASS).totals(events.PilotChecked) == [5 + 3 - 2]


def test_flying_never_steadies_a_shaken_aviator():
    at = flown()
    career(at).shaken = True
    assert (career(at.debrief(10, PASS)).shaken, career(at).fit) == (True, True)


def test_failing_while_shaken_grounds_him_for_a_mission():
    at = flown()
    career(at).shaken = True
    assert not career(at.debrief(1, PASS)).fit
    assert career(sit_out(at, 1)).fit


@pytest.mark.parametrize(("die", "shaken"), [(5, True), (6, False)])
def test_a_shaken_aviator_who_rests_rolls_with_his_shaken_cool_to_recover(die, shaken):
    at = flown().debrief(1, PASS)
    career(at).shaken_side = revised(career(at).shaken_side, {"cool": -1})
    career(at).steady_side = revised(career(at).steady_side, {"cool": 3})
    assert (career(sit_out(at, die)).shaken, career(at).in_a_row) == (shaken, 0)


def test_a_rescued_aviator_comes_home_shaken_without_a_check():
    at = flown(fate=Fate.RESCUED, **DOWN).debrief()
    assert (career(at).shaken, career(at).fit, career(at).times_shot_down) == (True, True, 1)


def test_a_wounded_aviator_misses_two_missions():
    at = flown(fate=Fate.WOUNDED, **DOWN).debrief()
    assert [career(at).fit, career(sit_out(at, 1)).fit, career(sit_out(at, 1)).fit] == [False, False, True]


@pytest.mark.parametrize("fate", [Fate.KILLED, Fate.CAPTURED])
def test_a_lost_aviator_and_a_lost_hornet_are_off_the_next_mission(fate):
    aviators, jets = on_offer(flown(fate=fate, **DOWN).debrief())
    assert (len(aviators), "300" in aviators, len(jets), 300 in jets) == (14, False, 11, False)


@pytest.mark.parametrize(("die", "ready"), [(1, False), (2, True)])
def test_a_hornet_that_fails_its_check_misses_one_mission(die, ready):
    at = flown().debrief(PASS, die)
    assert (at.state.squadron.jet(300).ready, sit_out(at).state.squadron.jet(300).ready) == (ready, True)


def test_range_cards_and_missions_in_a_row_wear_an_airframe():
    at = flown(day=briefing(range="long"), effects=[Modify(roll="hornet check", value=-3)])
    assert [at.debrief(PASS, 9).totals(events.HornetChecked) for _ in range(2)] == [[9 - 1 - 3], [9 - 1 - 3 - 1]]
    assert sit_out(at).state.squadron.jet(300).in_a_row == 0


def test_a_damaged_hornet_is_in_the_hangar_for_as_long_as_its_landing_roll_said():
    at = flown(condition=Condition.DAMAGED, repairs=3).debrief(PASS)
    assert [sit_out(at).state.squadron.jet(300).ready for _ in range(3)] == [False, False, True]
    assert at.seen(events.HornetReturned) == [events.HornetReturned(300, replacement=False)]


def test_a_lost_hornet_is_replaced_after_a_wait():
    at = flown(fate=Fate.RESCUED, **DOWN).debrief()
    assert [sit_out(at, 1).state.squadron.jet(300).ready for _ in range(2)] == [False, True]
    assert at.seen(events.HornetReturned) == [events.HornetReturned(300, replacement=True)]
