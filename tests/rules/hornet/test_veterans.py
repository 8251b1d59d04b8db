"""§18.0, a house rule: veterans who go on to another deployment."""

import pytest

from rules.core.dice import SeededDice
from rules.core.game import Game
from rules.core.standing import AutoplaySettings
from rules.hornet.model.vocabulary import Fate
from rules.hornet.ruleset import HORNET, HORNET_STAFF

CONTENT = HORNET.built_in_content


def deployed(veterans, scenario="iran"):
    return Game.start(HORNET, HORNET_STAFF, CONTENT, scenario, SeededDice(1), AutoplaySettings(), veterans=veterans)[0]


def test_survivors_are_rested_and_keep_their_skills_and_the_lost_are_replaced_deployment_after_deployment():
    state = HORNET.begin(CONTENT, "libya", "", ())
    veteran = state.squadron.aviators[-1]
    veteran.shaken, veteran.grounded, veteran.air_marker, veteran.kills = True, 2, 1, 3
    for _ in range(3):
        state.squadron.aviators[0].lost = Fate.KILLED
        lost = state.squadron.aviators[0].id
        state = deployed(HORNET.veterans(state)).state
        ids = [career.id for career in state.squadron.aviators]
        assert len(set(ids)) == len(CONTENT.aviators)
        assert lost not in ids
    career = state.squadron.career(veteran.id)
    assert (career.shaken, career.grounded, career.air_marker, career.kills) == (False, 0, 1, 3)


def test_a_veteran_cannot_serve_twice():
    veterans = HORNET.veterans(HORNET.begin(CONTENT, "libya", "", ()))
    with pytest.raises(ValueError, match="listed twice"):
        deployed([veterans[0], veterans[0]])


@pytest.mark.parametrize(("markers", "more"), [(8, 0), (9, 1), (14, 1), (30, 3), (60, 3)])
def test_the_cag_expects_a_point_more_for_each_fifty_markers_times_missions(markers, more):
    """Iran has six missions, so at most three more."""
    fresh = HORNET.begin(CONTENT, "iran", "", ())
    fresh.squadron.aviators[0].air_marker = markers
    ladder = deployed(HORNET.veterans(fresh)).state.log.ladder
    assert [rung.points for rung in ladder] == [rung.points + more for rung in fresh.log.ladder]
