"""§2.5, §17.0: experience, skill markers and new aviators. The procedures are house rules."""

import pytest

from rules.hornet.campaign.careers import random_aviator
from rules.hornet.model import events
from rules.hornet.model.cards import Ratings
from rules.hornet.model.vocabulary import Condition, Fate, Skill
from tests.rules.dice import ScriptedDice
from tests.rules.hornet.position_builder import CONTENT, Position, hornet

KILLED = {"condition": Condition.DESTROYED, "present": False, "fate": Fate.KILLED}


@pytest.mark.parametrize(
    ("deeds", "air", "ground"),
    [
        ({"kills": 1, "migs_damaged": 1, "target_hits": 2}, 0, 0),
        ({"kills": 1, "migs_damaged": 2}, 1, 0),
        ({"target_hits": 3}, 0, 1),
        ({"kills": 9, "target_hits": 20}, 2, 2),
    ],
)
def test_kills_and_hits_earn_markers_of_plus_one_and_plus_two_on_either_side_of_the_card(deeds, air, ground):
    career = Position([hornet(300, **deeds)]).debrief(10, 10).state.squadron.career("300")
    for shaken, side in ((False, career.steady_side), (True, career.shaken_side)):
        career.shaken = shaken
        assert (career.as_aviator().air, career.as_aviator().ground) == (side.air + air, side.ground + ground)


def test_experience_adds_up_over_missions_and_each_marker_is_announced_once():
    at = Position([hornet(300, kills=1, target_hits=1)])
    gains = [[(gain.skill, gain.marker) for gain in at.debrief(10, 10).seen(events.SkillGained)] for _ in range(4)]
    assert gains == [[], [(Skill.AIR, 1)], [(Skill.GROUND, 1)], [(Skill.AIR, 2)]]
    career = at.state.squadron.career("300")
    assert (career.missions, career.kills, career.target_hits) == (4, 4, 4)


def test_a_lost_aviator_keeps_his_record_but_gains_no_marker():
    at = Position([hornet(300, kills=4, **KILLED)]).debrief()
    assert (at.state.squadron.career("300").kills, at.seen(events.SkillGained)) == (4, [])


def test_his_replacement_reports_two_missions_later_with_a_roll_for_each_rating():
    at = Position([hornet(300, **KILLED)]).debrief()
    at.mission.hornets = []
    at.state.log.entries.clear()
    assert len(at.debrief().state.squadron.serving) == 14
    *_, nugget = at.debrief(1, 2, 6, 10, picks=[1]).state.squadron.serving
    assert (len(at.state.squadron.serving), nugget.call_sign, nugget.fit) == (15, "Biscuit", True)
    assert nugget.steady_side == Ratings(style="aggressive", air=-1, ground=1, cool=2)
    assert nugget.shaken_side == Ratings(style="aggressive", air=-3, ground=-1, cool=0)


def test_new_aviators_never_share_a_call_sign_or_an_id():
    squadron = Position().state.squadron
    squadron.aviators[0].call_sign = "ANVIL"
    for _ in range(3):
        squadron.aviators.append(random_aviator(CONTENT, squadron, ScriptedDice([5] * 4), []))
    assert [career.call_sign for career in squadron.aviators[15:]] == ["Biscuit", "Nugget 17", "Nugget 18"]
    assert len({career.id for career in squadron.aviators}) == 18
