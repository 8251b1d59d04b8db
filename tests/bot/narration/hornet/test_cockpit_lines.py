"""What an aviator's private card says in set positions."""

import pytest

from bot.narration.hornet import HornetNarrator
from rules.hornet.model.areas import Area
from rules.hornet.model.battle import Engagement
from rules.hornet.model.mission import Lock
from rules.hornet.model.phase import Phase
from rules.hornet.model.sams import Sams, Site
from rules.hornet.model.vocabulary import Condition, Density, Store
from tests.rules.hornet.position_builder import Position, hornet, mig, target


def lines(at, aviator="300"):
    return HornetNarrator().cockpit(at.game, (), aviator).paragraphs


@pytest.mark.parametrize(
    ("area", "second"),
    [
        (Area.TARGET, "below you and needs 4 more hits. You are in range of 2 SAM sites and the guns."),
        (Area.NORTH, "1 area away and needs 4 more hits. You are in range of 1 SAM site."),
        (Area.NORTH_PRE, "2 areas away and needs 4 more hits."),
    ],
)
def test_a_striker_is_told_his_weapons_the_job_and_what_can_reach_him(area, second):
    striker = hornet(300, Store.MK83, Store.E_POD, Store.MK83, area=area)
    at = Position([striker], phase=Phase.MOVE, sams={Area.TARGET: Sams(Site.SMALL, Site.LONG)}, aaa=Density.LIGHT)
    at.mission.hits = 2
    assert lines(at) == (
        f"✈️ You are in the {area.label}, with 2 Mk.83s, plus your cannon.",
        f"🎯 The Target is {second}",
    )


def test_only_the_aviator_who_is_locked_is_warned():
    at = Position(
        [hornet(300, area=Area.NORTH), hornet(301, area=Area.NORTH)],
        phase=Phase.EVADE_SAMS,
        sams={Area.NORTH: Sams(Site.SMALL)},
    )
    at.mission.locks = [Lock(Area.NORTH, Site.SMALL, 301)]
    assert "locked" not in lines(at)[1]
    assert lines(at, "301")[1] == "⚠️ A SAM has locked on to you and will fire next."


def test_an_aviator_is_warned_of_the_migs_that_can_fire_at_him():
    flight = [hornet(300), hornet(302, area=Area.NORTH)]
    at = Position(flight, [mig(), mig(near_miss=True), mig()], phase=Phase.EVADE_MIGS)
    at.mission.battle.engagements = [Engagement(300, 1), Engagement(300, 2), Engagement(302, 3, bounce=True)]
    assert lines(at)[1] == "⚠️ MiG-23 #1 is after you."
    assert lines(at, "302")[1] == "⚠️ MiG-23 #3 is after you, and you cannot fire back."


@pytest.mark.parametrize(
    ("key", "task"),
    [
        ("fleet air defense", "Stop the raiders before they reach the fleet. You face 2 bandits."),
        ("fighter sweep", "Shoot down the 2 bandits."),
    ],
)
def test_an_air_only_mission_has_no_target_to_hit(key, task):
    card = target(type=key, hits=0, enemies=[["mig-23"]] * 10)
    assert lines(Position([hornet(300)], [mig(), mig()], card=card))[1] == f"🎯 {task}"


def test_the_damaged_and_the_downed_are_not_sent_to_attack():
    down = hornet(301, condition=Condition.DESTROYED, present=False)
    at = Position([hornet(300, area=Area.NORTH, condition=Condition.DAMAGED), down], phase=Phase.MOVE)
    first, second = lines(at)
    assert first.endswith("(damaged), with nothing to fire.") and "keep clear" in second
    assert lines(at, "301")[0] == "Your Hornet is down."
