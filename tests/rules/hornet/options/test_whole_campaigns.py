"""Each combination of the optional rules, over whole campaigns."""

import json

import pytest

from rules.core.dice import SeededDice
from rules.core.game import Game
from rules.core.standing import AutoplaySettings, Pace
from rules.hornet.mission.sequence import PHASES
from rules.hornet.ruleset import CAMPAIGN_RULES, HORNET, HORNET_STAFF, OPTIONAL_RULES
from rules.simulation import Trial, random_policy, staff_policy
from tests.rules.hornet.position_builder import BUILT_IN, content_with
from tests.rules.invariants import play_checked

COMBINATIONS = [(), ("air-defence",), ("friction",), ("air-defence", "friction")]


def kinds_of(rule):
    return {kind for kind in HORNET.events.kinds.values() if kind.__module__ == OPTIONAL_RULES[rule].events.__name__}


@pytest.mark.parametrize("rules", COMBINATIONS, ids=str)
def test_a_random_campaign_holds_the_invariants(rules):
    assert play_checked(HORNET, "syria", seed=1, rules=rules, staff_share=0.3).state.rules == rules


@pytest.mark.parametrize("rules", COMBINATIONS, ids=str)
def test_only_the_rules_chosen_leave_a_trace(rules):
    happened = {type(event) for event in Trial(HORNET, HORNET_STAFF, BUILT_IN, "syria", rules=rules).run(1).events}
    assert tuple(rule for rule in OPTIONAL_RULES if happened & kinds_of(rule)) == rules


@pytest.mark.parametrize("policy", [staff_policy, random_policy])
def test_a_base_game_reads_no_table_rolls_no_die_and_saves_no_state_of_theirs(policy):
    class Noting(SeededDice):
        def _face(self, purpose, sides):
            purposes.add(purpose.split()[0])
            return super()._face(purpose, sides)

    purposes, journal = set(), []
    content = content_with(BUILT_IN, air_defence=None, friction=None)
    game = Game(HORNET, HORNET_STAFF, content, HORNET.begin(content, "syria", "", ()), AutoplaySettings(Pace.FULL))
    referee = game.referee(Noting(1))
    player = policy(referee, "1")
    while referee.run_to_vote():
        referee.answer_vote(player)
    journal += [HORNET.events.dump(event) for event in referee.play.events]
    theirs = {
        "system",
        "missile",
        "counter-measures",
        "guns",
        "damage",
        "own",
        "band",
        "enemy",
        "surprise",
        "late",
        "jam",
    }
    assert {"lock-on", "mig"} <= purposes
    assert not purposes & {*theirs, "engine", "lasting"}
    scenes = [HORNET.events.load(event).scene for event in journal if "scene" in event]
    assert scenes
    assert not any(scene.notes or any(hornet.statuses for hornet in scene.hornets) for scene in scenes)
    assert "options" not in json.dumps(list(game.snapshot()["state"]["mission"]))
    assert CAMPAIGN_RULES.sequence_of_play(()) == PHASES


def test_their_events_and_orders_share_a_name_with_no_other():
    for rule in OPTIONAL_RULES.values():
        for codec, module in ((HORNET.events, rule.events), (HORNET.orders, rule.orders)):
            base = next(iter(codec.kinds.values())).__base__
            names = {kind.__name__ for kind in vars(module).values() if getattr(kind, "__base__", None) is base}
            rivals = [
                kind for kind in base.__subclasses__() if kind.__name__ in names and ".hornet." in kind.__module__
            ]
            assert {kind.__module__ for kind in rivals} == {module.__name__}


def test_the_order_in_which_they_are_named_makes_no_difference():
    one, other = (
        Trial(HORNET, HORNET_STAFF, BUILT_IN, "libya", rules=rules).run(2)
        for rules in (COMBINATIONS[3], COMBINATIONS[3][::-1])
    )
    assert (one.progress, len(one.events)) == (other.progress, len(other.events))


def test_the_staffs_advice_is_legal_and_at_brisk_pace_a_strike_gains_no_vote_of_theirs():
    opened = set()
    for game, _ in Trial(HORNET, HORNET_STAFF, BUILT_IN, "syria", rules=COMBINATIONS[3]).positions(4):
        if game.decision:
            assert [game.check(proposal.orders) for proposal in game.proposals()] in (
                [[]] * count for count in (1, 2, 3)
            )
            opened |= set() if game.state.current.air_only else {game.decision.kind}
    assert "move" in opened
    assert not opened & {"altitude", "bursts", "helicopter"}
