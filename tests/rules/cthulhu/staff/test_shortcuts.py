"""The ready-made loadouts of a plan."""

from rules.cthulhu.model.orders import Assign
from rules.cthulhu.model.vocabulary import Role
from tests.rules.cthulhu.positions import BUILT_IN, on_deck, pilot


def test_the_escort_loadout_fills_an_f_18c_with_8_weight_points_of_air_to_air_missiles():
    shortcuts = on_deck([pilot("otter")]).game.questions([Assign(0, "otter")]).shortcuts
    escort = next(shortcut for shortcut in shortcuts if shortcut.label == "Escort loadout")
    load = [(BUILT_IN.weapons[order.weapon], order.count) for order in escort.orders if order.count]
    assert {weapon.role for weapon, _ in load} == {Role.AIR}
    assert sum(weapon.weight * count for weapon, count in load) == 8
