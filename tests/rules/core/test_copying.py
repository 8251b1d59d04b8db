from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from rules.core.copying import changed, copied
from rules.hornet.model.areas import Area
from rules.hornet.model.vocabulary import Store
from tests.rules.hornet.position_builder import Position, hornet


def test_a_changed_copy_leaves_its_original_alone():
    original = hornet(300, Store.MK82, area=Area.NORTH)
    copy = changed(original, area=Area.TARGET)
    assert (original.area, copy.area, copy.stores) == (Area.NORTH, Area.TARGET, original.stores)


def test_copies_share_their_cards_and_nothing_that_changes():
    mission = Position([hornet(300, Store.MK82)]).mission
    flown = copied(mission)
    flown.hornet(300).stores.clear()
    assert flown.target is mission.target
    assert mission.hornet(300).carries(Store.MK82)
    assert repr(copied(mission)) == repr(mission)


class Pair(NamedTuple):
    left: list
    right: Counter


@dataclass(frozen=True)
class Box:
    held: object


def test_nothing_that_can_change_is_shared_however_it_is_held():
    original = {"a": (Pair([[1]], Counter("aa")), Box([2]), {3})}
    pair, box, numbers = (copy := copied(original))["a"]
    assert (copy, type(pair)) == (original, Pair)
    for part in (pair.left[0], pair.right, box.held, numbers):
        part.clear()
    assert original == {"a": (Pair([[1]], Counter("aa")), Box([2]), {3})}


def test_a_list_is_copied_whether_it_holds_one_kind_of_thing_or_several():
    original = [[], [1, "a", None], [Box([1]), Box([2])], [Box([3]), 4]]
    copy = copied(original)
    assert copy == original
    copy[2][0].held.clear()
    copy[3][0].held.clear()
    for part in copy:
        part.append(0)
    assert original == [[], [1, "a", None], [Box([1]), Box([2])], [Box([3]), 4]]
