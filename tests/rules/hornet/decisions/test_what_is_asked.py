"""A choice that can change the mission is put to the players, and one that cannot is not."""

import pytest

from rules.hornet.model.areas import Area
from rules.hornet.model.mission import Lock
from rules.hornet.model.orders import Engage
from rules.hornet.model.phase import Phase
from rules.hornet.model.sams import Sams, Site
from rules.hornet.model.vocabulary import Density, Positioning, Store, Style
from tests.rules.hornet.position_builder import Position, hornet, mig, target

NORTH_SAMS = {Area.NORTH: Sams(Site.SMALL)}


def with_the_target_destroyed(*args, **values):
    at = Position(*args, **values)
    at.mission.hits = at.mission.hits_needed
    return at


@pytest.mark.parametrize(
    ("threat", "asked"),
    [({}, False), ({"sams": NORTH_SAMS}, True), ({"aaa": Density.LIGHT}, True), ({"migs": [mig()]}, True)],
)
def test_once_the_target_is_destroyed_movement_matters_while_anything_can_fire(threat, asked):
    at = with_the_target_destroyed([hornet(300, area=Area.TARGET)], phase=Phase.MOVE, step=3, **threat)
    assert at.decision.matters is asked


@pytest.mark.parametrize(
    ("weapon", "defence", "last_step"),
    [
        (Store.HARM, {"sams": NORTH_SAMS}, 4),
        (Store.MAVERICK, {"sams": NORTH_SAMS}, 3),
        (Store.MAVERICK, {"aaa": Density.HEAVY}, 2),
    ],
)
def test_an_attack_on_a_defence_matters_while_that_defence_has_yet_to_fire_again(weapon, defence, last_step):
    phase = Phase.HARMS if weapon is Store.HARM else Phase.ATTACK
    for step in range(1, 5):
        flight = [hornet(300, weapon, area=Area.NORTH)]
        at = with_the_target_destroyed(flight, [mig()], phase=phase, step=step, **defence)
        assert at.decision.matters is (step <= last_step)


@pytest.mark.parametrize(("load", "asked"), [([Store.MK82], True), ([Store.SIDEWINDER], False)])
def test_jettisoning_matters_to_an_escort_who_would_dogfight_with_ground_weapons(load, asked):
    assert Position([hornet(300, *load)], [mig()]).decision.matters is asked


@pytest.mark.parametrize(("load", "asked"), [([Store.MAVERICK], True), ([], False)])
def test_evasion_matters_to_a_hornet_that_would_give_up_an_attack(load, asked):
    at = Position([hornet(300, *load, area=Area.EAST)], phase=Phase.EVADE_SAMS)
    at.mission.locks = [Lock(Area.TARGET, Site.LONG, 300)]
    assert at.decision.matters is asked


def test_nobody_is_asked_to_evade_a_surprised_mig_and_its_label_says_that_it_cannot_fire():
    at = Position([hornet(300, Store.SPARROW, style=Style.AGGRESSIVE)], [mig(), mig()], step=1)
    at.play(rolls=[1], until=Phase.ENGAGE)
    assert "cannot fire" in at.game.questions().entries[0].answer.label.hint
    assert at.play(until=Phase.EVADE_MIGS).questions() == {}


def test_a_surprised_hornet_is_warned_that_he_has_no_shot():
    at = Position([hornet(300, Store.SPARROW, style=Style.AGGRESSIVE)], [mig(), mig()], step=1, phase=Phase.ENGAGE)
    at.mission.battle.positioning = Positioning.MIG_SURPRISE
    assert "no shot" in at.game.questions([Engage(300, 1)]).entries[0].answer.label.warning


@pytest.mark.parametrize(("kind", "standing_order"), [("strike", "engagements"), ("fighter sweep", None)])
def test_no_standing_order_picks_the_migs_on_an_air_only_mission(kind, standing_order):
    at = Position([hornet(300, style=Style.AGGRESSIVE)], [mig(), mig()], phase=Phase.ENGAGE, card=target(type=kind))
    assert at.decision.standing_order == standing_order


def test_evasion_matters_to_a_striker_whose_near_miss_it_would_prolong():
    at = Position([hornet(300, Store.MAVERICK, area=Area.EAST, near_miss=True)], phase=Phase.EVADE_SAMS)
    at.mission.locks = [Lock(Area.TARGET, Site.LONG, 300)]
    assert at.decision.matters
    assert "Near Miss" in at.game.questions().entries[0].options[1].label.hint
