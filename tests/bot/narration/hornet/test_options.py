"""What is said of particular moments under the optional rules."""

import pytest

from bot.narration.hornet.reports import passages
from bot.narration.hornet.situation import _loads, outlook, situation
from rules.hornet.mission.scenes import scene_of
from rules.hornet.model.areas import Area
from rules.hornet.model.phase import Phase
from rules.hornet.model.vocabulary import Store
from rules.hornet.options.friction.state import Friction
from tests.rules.hornet.options.air_defence.test_guns_and_bombing import bomber, drop
from tests.rules.hornet.options.air_defence.test_helicopter import down, homebound
from tests.rules.hornet.options.friction.test_engines import EXCHANGE, PUSH
from tests.rules.hornet.options.positions import defended, dogfight
from tests.rules.hornet.position_builder import hornet, mig


def told(at):
    return "\n".join(str(line) for passage in passages(at.content, at.events) for line in passage)


@pytest.mark.parametrize(("jammed", "load"), [([], "cannon only"), ([300], "unarmed")])
def test_a_hornet_with_no_stores_and_a_jammed_cannon_is_unarmed(jammed, load):
    at = dogfight([hornet(300)], [mig()])
    at.mission.option(Friction).jammed = jammed
    assert _loads(scene_of(at.content, at.mission).hornets) == load


@pytest.mark.parametrize(("damage", "words"), [(4, "is **damaged** by"), (8, "A second one follows")])
def test_a_helicopter_that_is_hit_is_not_said_to_end_a_rescue_that_may_yet_succeed(damage, words):
    at = homebound(down(), {Area.NORTH: "rbs-70"}).play(rolls=[10, damage], until=Phase.RECOVERY)
    assert words in told(at)


def test_an_engine_failure_shows_what_each_roll_needed():
    at = dogfight([hornet(300)], [mig()]).play(PUSH, rolls=[*EXCHANGE, 60, 1, 2])
    assert "strain d100 🎲60, a check on 51+ · engine 🎲1, fails on 1 or less" in told(at)


def test_a_stick_of_near_misses_from_his_own_bombs_is_told_once():
    at = defended([bomber(*[Store.MK83] * 3)], altitude="very low")
    at.play(*(drop(Store.MK83, nth) for nth in range(3)), rolls=[1, 1, 1, *[1, 1] * 3])
    assert told(at).count("peppered") == told(at).count("More Near Misses") == 1


@pytest.mark.parametrize("account", [situation, outlook])
def test_a_sam_systems_figures_are_given_throughout_the_battle(account):
    at = defended([bomber(Store.MK83)], {Area.NORTH: ["sa-14"]}, "very low")
    assert "**SA-14** IR · hits 2 in 10" in "\n".join(map(str, account(scene_of(at.content, at.mission))))
