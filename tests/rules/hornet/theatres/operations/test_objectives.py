"""Objectives, their lasting results, the finale and the endings."""

import pytest

from rules.hornet.model.areas import Area
from rules.hornet.model.effects import FewerSams
from rules.hornet.model.intelligence import sam_density
from rules.hornet.model.vocabulary import Density, Range
from rules.hornet.ruleset import HORNET
from rules.hornet.theatres.operations import events
from tests.rules.hornet.position_builder import Position, mig, target
from tests.rules.hornet.theatres.operations.small_operation import Flown


def test_every_open_objective_is_offered_and_the_finale_is_not():
    assert Flown().choices == ["radar", "depot", "bridge", "port", "mill"]


def test_success_pays_its_gain_and_takes_the_objective_off_the_map():
    flown = Flown(radar="gain = 3\ncost = 2").fly("radar")
    assert (flown.awards, "radar" in flown.choices) == ({"Objective met: Radar": 3}, False)


def test_the_briefing_has_the_objectives_range_and_levels_of_success_are_worked_out():
    setup = Flown(radar='range = "long"').brief("radar")
    # 8 hits at 2 points and a bonus of 4 are 20, of which the levels are 33%, 58%, 88% and 110%.
    assert (setup.briefing.range, setup.target.success) == (Range.LONG, (7, 12, 18, 22))


def test_a_damaged_objective_stays_damaged():
    assert Flown().fly("radar", hits=5).fly("depot").brief("radar").target.hits == 5


def test_a_reward_is_in_force_on_later_missions():
    flown = Flown(radar='reward = [{ effect = "fewer sams" }]')
    assert flown.brief("radar").conditions == []
    assert [card.effects for card in flown.land().brief("depot").conditions] == [(FewerSams(),)]


@pytest.mark.parametrize(
    ("printed", "levels", "met"),
    [("heavy", 1, "moderate"), ("moderate", 2, "minimal"), ("light", 4, "minimal"), ("none", 1, "none")],
)
def test_a_dead_radar_thins_the_sams_but_leaves_some(printed, levels, met):
    mission = Position(card=target(target_sams=printed), effects=[FewerSams(levels=levels)]).mission
    assert sam_density(mission, Area.TARGET) is Density(met)


def test_an_objective_waits_for_all_of_after_or_one_of_after_any():
    flown = Flown(port='after = ["radar", "depot"]', mill='after_any = ["radar", "depot"]')
    assert flown.choices == ["radar", "depot", "bridge"]
    assert flown.fly("radar").choices == ["depot", "bridge", "mill"]
    assert flown.fly("depot").choices == ["bridge", "port", "mill"]


def test_an_objective_lasts_from_when_it_opens_and_is_paid_for_when_it_runs_out():
    flown = Flown(mill="from_mission = 2\nlasts = 2\ncost = 3")
    offered = ["mill" in flown.choices] + ["mill" in flown.fly(key).choices for key in ("radar", "depot", "bridge")]
    assert (offered, flown.awards) == ([False, True, True, False], {"Out of time: Mill": -3})


def test_a_scrubbed_mission_is_used_up_and_marks_nothing():
    flown = Flown(radar="gain = 3")
    flown.brief("radar")
    assert ("radar" in flown.scrub().choices, flown.awards, len(flown.state.log.entries)) == (True, {}, 1)


def test_a_set_piece_can_be_tried_only_once():
    flown = Flown(
        mill='type = "fighter sweep"\nset_piece = "bounce"\nenemies = { "1-10" = ["MiG-21", "MiG-21", "MiG-21"] }'
    )
    flown.brief("mill")
    flown.state.current.battle.migs = [mig()]
    assert "mill" not in flown.land(hits=0).choices


def to_the_finale(flown):
    for key in ("radar", "depot", "bridge", "port"):
        flown.fly(key)
    return flown


def test_the_last_mission_is_the_finale_and_what_was_left_is_paid_for_before_it():
    flown = to_the_finale(Flown(mill="cost = 2"))
    assert (flown.choices, flown.awards) == (["fort"], {"Out of time: Mill": -2})


@pytest.mark.parametrize(("needs", "finales"), [("radar", ["fort", "keep"]), ("mill", ["fort"])])
def test_a_second_finale_has_to_be_unlocked(needs, finales):
    assert to_the_finale(Flown(keep=f'finale = true\nafter = ["{needs}"]')).choices == finales


def test_the_finale_comes_early_when_nothing_else_is_left():
    flown = Flown(
        radar="lasts = 1",
        depot="lasts = 1",
        bridge='after = ["depot"]',
        port='after = ["depot"]',
        mill='after = ["depot"]',
    )
    assert (flown.fly("radar").choices, flown.state.log.missions) == (["fort"], 2)
    assert HORNET.finished(flown.fly("fort").state)


@pytest.mark.parametrize(
    ("gain", "hits", "ending", "won"),
    # Doing the job exactly is a Success, worth 3 points, and 4 hits are Marginal, worth 1. A win needs 20.
    [(5, 8, "Clean sweep", True), (4, 8, "Lost", False), (7, 4, "Won", True)],
)
def test_the_points_decide_the_outcome_and_the_first_ending_that_fits_is_told(gain, hits, ending, won):
    flown = to_the_finale(Flown(radar=f"gain = {gain}")).fly("fort", hits)
    assert ([ended.ending for ended in flown.seen(events.OperationEnded)], flown.state.log.won) == ([ending], won)


def test_a_commander_who_is_relieved_gets_a_losing_ending_whatever_his_points():
    flown = Flown(radar="gain = 20", depot="gain = 20").fly("radar").fly("depot")
    flown.state.log.missions = 6
    for _ in range(3):
        flown.board.open["mill"] = 6
        flown.fly("mill", hits=0)
    assert (flown.state.log.points, flown.board.ending) == (43, "Lost")


def test_a_briefing_tells_only_what_has_happened_and_names_who_did_it():
    lines = """
    briefing.radar-destroyed = "{who} saw to the radar."
    briefing.radar-standing = "They see you."
    briefing.depot-damaged = "The depot burns."
    """
    assert Flown(port=lines).brief("port").story == ("They see you.",)
    flown = Flown(port=lines).fly("radar").fly("depot", hits=2)
    HORNET.rename_aviator(flown.state, flown.board.heroes["radar"], "{who} {0}")
    assert flown.brief("port").story == ("{who} {0} saw to the radar.", "The depot burns.")


def test_each_objective_says_what_success_earns_and_what_leaving_it_costs():
    clock = 'clocks.guns = { name = "Guns", length = 2, cost = 1, stopped_by = "radar" }'
    radar = 'gain = 2\ncost = 3\nreward = [{ effect = "payload", value = 1 }]'
    shown = Flown(clock, radar=radar, mill='after = ["radar"]').scene.objectives[0]
    assert (
        shown.earns
        == "+2 Campaign Points; on later missions, +1 to each Hornet's weight limit; stops “Guns”; opens Mill"
    )
    assert shown.leaving == "−3 Campaign Points; “Guns” runs on (−1 Campaign Point)"


def test_nothing_is_promised_that_would_come_too_late():
    clock = 'clocks.guns = { name = "Guns", length = 3, cost = 1, stopped_by = "port" }'
    flown = Flown(clock, mill='after = ["port"]').fly("radar").fly("depot").fly("bridge")
    [port] = [objective for objective in flown.scene.objectives if objective.id == "port"]
    assert (port.earns, port.leaving) == ("the mission's own points", "no penalty")


def test_the_map_says_what_a_lock_waits_for_only_while_it_could_still_open():
    flown = Flown(port='after = ["radar"]', mill='after = ["radar"]\nfinale = true')
    hopes = []
    for key in ("depot", "bridge", "radar", "radar"):
        hopes.append([it.id for it in flown.scene.objectives if it.barred and it.when])
        flown.fly(key, hits=3 if key == "radar" else 8)
    assert hopes == [["port", "mill"]] * 3 + [["mill"]]
    assert [(it.id, it.when) for it in flown.scene.objectives if it.barred] == [("port", ""), ("mill", "")]


def test_a_finale_has_a_price_of_leaving_only_beside_another_choice():
    few = dict.fromkeys(("depot", "bridge", "port"))
    alone, beside = (Flown(**few, mill=mill).fly("radar").scene for mill in (None, "finale = true"))
    assert [scene.objectives[-1].leaving for scene in (alone, beside)] == ["", "it stands when the operation ends"]
