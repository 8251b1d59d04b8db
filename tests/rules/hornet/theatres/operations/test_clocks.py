"""What the enemy does between missions."""

import pytest

from rules.hornet.model.effects import Payload
from rules.hornet.theatres.operations import enemy, events
from rules.hornet.theatres.operations.situation import Situation
from tests.rules.dice import ScriptedDice
from tests.rules.hornet.theatres.operations.small_operation import Flown


def with_clock(fields, **objectives):
    return Flown(f'clocks.it = {{ name = "It", {fields} }}', **objectives)


def test_a_clock_strikes_when_full_and_starts_again():
    flown = with_clock("length = 2, cost = 3")
    struck = [len(flown.fly(key).seen(events.ClockStruck)) for key in ("radar", "depot", "bridge", "port", "fort")]
    assert (struck, flown.state.log.awards) == ([0, 1, 0, 1, 0], [("It", -3)] * 2)


@pytest.mark.parametrize(("die", "count"), [(5, 0), (6, 1)])
def test_a_clock_may_need_a_roll(die, count):
    flown = with_clock("length = 2, cost = 3, needed = 6")
    flown.play.dice = ScriptedDice([die])
    enemy.run_clocks(flown.play, Situation.of(flown.content, flown.state))
    assert flown.board.clocks == {"it": count}


def test_destroying_what_is_behind_a_clock_stops_it():
    flown = with_clock('length = 2, cost = 3, stopped_by = "depot"').fly("radar").fly("depot")
    assert flown.seen(events.ObjectiveDestroyed)[0].clocks_stopped == ["It"]
    assert flown.fly("bridge").fly("port").awards == {}


@pytest.mark.parametrize(("hits", "count"), [(3, 2), (4, 1)])
def test_half_of_the_hits_needed_send_a_clock_back_to_the_start(hits, count):
    flown = with_clock('length = 3, cost = 3, stopped_by = "depot"').fly("radar").fly("depot", hits)
    assert flown.board.clocks == {"it": count}


def test_a_strike_on_the_deck_keeps_hornets_out_of_one_mission():
    flown = with_clock("length = 3, damages = 3").fly("radar").fly("depot").fly("bridge")
    hit = set(flown.seen(events.ClockStruck)[0].hornets_damaged)
    assert len(hit) == 3
    assert hit.isdisjoint(jet.number for jet in flown.brief("port").airframes)
    assert hit <= {jet.number for jet in flown.land().brief("fort").airframes}


def test_reinforcements_come_once_and_stay():
    flown = with_clock('length = 1, reinforces = [{ effect = "payload", value = -1 }]').fly("radar").fly("depot")
    assert flown.seen(events.ClockStruck) == []
    assert [card.effects for card in flown.brief("bridge").conditions] == [(Payload(value=-1),)]


def test_a_clock_may_bring_an_objective():
    flown = with_clock('length = 2, opens = "mill"')
    assert ["mill" in flown.fly(key).choices for key in ("radar", "depot")] == [False, True]


def test_a_repair_clock_waits_for_damage_and_then_makes_it_good():
    flown = with_clock('length = 2, repairs = ["depot"]').fly("radar")
    assert flown.board.clocks == {"it": 0}
    assert flown.fly("depot", hits=6).fly("bridge").brief("depot").target.hits == 8


def test_a_rebuilt_objective_has_half_of_its_hits_no_reward_and_nothing_more_to_pay():
    radar = 'gain = 2\ncost = 5\nreward = [{ effect = "fewer sams" }]\nbriefing.radar-repaired = "Again."'
    flown = with_clock('length = 2, repairs = ["radar"]', radar=radar).fly("radar").fly("depot")
    setup = flown.brief("radar")
    assert (setup.target.hits, setup.conditions, setup.story) == (4, [], ("Again.",))
    assert flown.land().fly("bridge").fly("fort").state.log.awards == [("Objective met: Radar", 2)]
