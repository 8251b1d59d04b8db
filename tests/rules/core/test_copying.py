from rules.core.copying import Copier, changed
from rules.hornet.model.areas import Area
from rules.hornet.model.vocabulary import Store
from tests.rules.hornet.position_builder import Position, hornet


def test_a_changed_copy_leaves_its_original_alone():
    original = hornet(300, Store.MK82, area=Area.NORTH)
    copy = changed(original, area=Area.TARGET)
    assert (original.area, copy.area, copy.stores) == (Area.NORTH, Area.TARGET, original.stores)


def test_copies_share_their_cards_and_nothing_that_changes():
    mission = Position([hornet(300, Store.MK82)]).mission
    copier = Copier(mission)
    flown = copier.copy()
    flown.hornet(300).stores.clear()
    assert flown.target is mission.target
    assert mission.hornet(300).carries(Store.MK82)
    assert repr(copier.copy()) == repr(mission)
