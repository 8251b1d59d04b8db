"""The staff weighs the danger to the squadron against what a plan or a move may score."""

from dataclasses import replace

import pytest

from rules.hornet.model.areas import DEFENDED, Area
from rules.hornet.model.orders import Move
from rules.hornet.model.outcomes import Outcomes
from rules.hornet.model.phase import Phase
from rules.hornet.model.sams import Sams, Site
from rules.hornet.model.vocabulary import Density
from rules.hornet.staff import routes, stakes
from rules.hornet.staff.schemes import schemes
from tests.rules.hornet.position_builder import BUILT_IN, CONTENT, Position, hornet, target


@pytest.mark.parametrize(
    ("defences", "strafes"),
    [({}, True), ({"sams": {Area.TARGET: Sams(Site.VERY_LARGE)}}, False), ({"aaa": Density.HEAVY}, False)],
    ids=["undefended", "SAMs", "AAA"],
)
def test_hornets_with_only_their_cannon_are_not_sent_into_heavy_fire(defences, strafes):
    flight = [hornet(number, area=Area.NORTH) for number in (300, 301)]
    at = Position(flight, phase=Phase.MOVE, step=3, card=target(points=1), **defences)
    first = next(routes.moves(at.content, at.mission))
    assert (Move(300, Area.TARGET) in first.orders) is strafes


def risk_of_the_best_plan(site, hits, points_to_win):
    card = target(hits=hits, success=(hits // 2, hits, hits * 3 // 2, hits * 2))
    sams = dict.fromkeys(DEFENDED, Sams(site))
    at = Position(phase=Phase.PLAN, content=BUILT_IN, card=card, sams=sams, aaa=Density.HEAVY)
    at.mission.setup = replace(at.mission.setup, points_to_win=points_to_win)
    return schemes(at.content, at.mission)[0].risk


def test_a_squadron_that_is_winning_is_offered_safer_plans_than_one_far_behind():
    extra_risks = [
        risk_of_the_best_plan(site, hits, points_to_win=100) - risk_of_the_best_plan(site, hits, points_to_win=0)
        for site in (Site.LARGE, Site.VERY_LARGE)
        for hits in (6, 8, 12)
    ]
    assert min(extra_risks) >= 0
    assert max(extra_risks) > 0


def test_damage_to_a_hornet_that_is_already_damaged_is_weighed_as_its_loss():
    """§14.0: a second Damaged result destroys an aircraft."""
    damaging, destroying = Outcomes(0, 1, 0), Outcomes(0, 0, 1)
    loss = stakes.harm(CONTENT, destroying)
    assert stakes.harm(CONTENT, damaging) < loss
    assert stakes.harm(CONTENT, damaging, damaged=True) == loss
