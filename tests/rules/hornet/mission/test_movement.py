"""§7.1, §9.0, §11.2: joining up, moving, High Visibility and jettisoning."""

import pytest

from rules.hornet.model.areas import ADJACENT, Area
from rules.hornet.model.effects import NoHighVisibility
from rules.hornet.model.orders import Expose, Jettison, Join, Move
from rules.hornet.model.phase import Phase
from rules.hornet.model.vocabulary import Condition, Store
from tests.rules.hornet.position_builder import Position, hornet


def pair(area, **state):
    return [hornet(300, area=area, **state), hornet(301, area=area, **state)]


def destinations(area, step):
    return {order.area for order in Position(pair(area), phase=Phase.MOVE, step=step).options("move.300")}


def test_nobody_moves_or_is_marked_for_staying_in_step_1():
    at = Position(pair(Area.NORTH), phase=Phase.ARRIVAL)
    with pytest.raises(AssertionError, match="Nobody was asked"):
        at.play(Move(300, Area.TARGET), rolls=[1] * 5)
    assert (at.mission.step, at.mission.hornet(300).area, at.mission.hornet(300).did_not_move) == (1, Area.NORTH, False)


@pytest.mark.parametrize("step", [2, 3])
@pytest.mark.parametrize("area", Area)
def test_a_section_holds_or_moves_to_an_adjacent_area(area, step):
    assert destinations(area, step) == {area, *ADJACENT[area]}


def test_in_step_4_everyone_leaves_the_target_area_and_nobody_enters():
    assert destinations(Area.TARGET, 4) == {Area.NORTH, Area.EAST, Area.SOUTH, Area.WEST}
    assert destinations(Area.NORTH, 4) == {Area.NORTH, Area.EAST, Area.WEST, Area.NORTH_PRE, Area.AIR_COMBAT}


def test_section_mates_move_as_one():
    at = Position(pair(Area.NORTH), phase=Phase.MOVE)
    assert list(at.questions()) == ["move.300"]
    at.play(Move(300, Area.TARGET))
    assert [flier.area for flier in at.mission.hornets] == [Area.TARGET, Area.TARGET]


@pytest.mark.parametrize(
    ("origin", "area", "marked"),
    [
        (Area.NORTH, Area.NORTH, True),
        (Area.TARGET, Area.TARGET, True),
        (Area.NORTH, Area.EAST, False),
        (Area.NORTH_PRE, Area.NORTH_PRE, False),
        (Area.AIR_COMBAT, Area.AIR_COMBAT, False),
    ],
)
def test_staying_in_an_approach_or_the_target_area_earns_did_not_move(origin, area, marked):
    at = Position(pair(origin), phase=Phase.MOVE).play(Move(300, area))
    assert [flier.did_not_move for flier in at.mission.hornets] == [marked, marked]


def singles(area, **state):
    return [hornet(300, area=area), hornet(302, area=area, **state)]


@pytest.mark.parametrize("area", [Area.AIR_COMBAT, Area.EAST])
def test_two_singles_may_join_before_moving_and_then_stay_together(area):
    apart = Position(singles(area), phase=Phase.JOIN).play(Join(300, None), until=Phase.MOVE)
    assert list(apart.questions()) == ["move.300", "move.302"]
    at = Position(singles(area), phase=Phase.JOIN).play(Join(300, 302), Move(300, Area.NORTH))
    assert at.mission.hornet(302).area is Area.NORTH
    assert list(at.play(until=Phase.MOVE).questions()) == ["move.300"]


@pytest.mark.parametrize(
    "flight",
    [
        singles(Area.TARGET),
        singles(Area.EAST_PRE),
        singles(Area.EAST, condition=Condition.DAMAGED),
        [hornet(300, area=Area.EAST), hornet(302, area=Area.NORTH)],
        [*pair(Area.EAST), hornet(302, area=Area.EAST)],
    ],
    ids=["target area", "pre-approach", "damaged", "different approaches", "not single"],
)
def test_nobody_else_may_join(flight):
    assert Position(flight, phase=Phase.JOIN).questions() == {}


def test_high_visibility_is_for_each_hornet_in_the_target_area_and_lasts_one_step():
    at = Position([*pair(Area.NORTH), hornet(302, area=Area.NORTH)], phase=Phase.MOVE)
    at.play(Move(300, Area.TARGET), until=Phase.VISIBILITY)
    assert list(at.questions()) == ["visibility.300", "visibility.301"]
    at.play(Expose(301, True))
    assert [flier.high_visibility for flier in at.mission.hornets] == [False, True, False]
    assert not at.play().mission.hornet(301).high_visibility


def test_a_card_can_forbid_high_visibility():
    at = Position(pair(Area.TARGET), phase=Phase.VISIBILITY, effects=[NoHighVisibility()])
    assert at.options("visibility.300") == [Expose(300, False)]


@pytest.mark.parametrize("step", [1, 2, 3, 4])
def test_any_selection_of_stores_may_be_jettisoned_in_every_step(step):
    loaded = hornet(300, Store.SIDEWINDER, Store.E_POD, Store.MK82, Store.MK82, area=Area.NORTH)
    at = Position([loaded], step=step)
    assert len(at.options("jettison.300")) == 2 * 2 * 3
    at.play(Jettison(300, (Store.E_POD, Store.MK82)))
    assert sorted(loaded.stores.values()) == [Store.MK82, Store.SIDEWINDER]
