"""The Tactical Display and the 20-sided die."""

from rules.cthulhu.model.areas import D20, NEIGHBOURS, RANGE, Area
from tests.rules.cthulhu.positions import CENTER


def test_the_d20_gives_the_six_printed_areas_and_every_area_but_the_center_once():
    printed = {2: "Northeast Stand-Off", 6: "Southwest Stand-Off", 9: "Northwest Pre-Approach"}
    printed |= {11: "Northeast Pre-Approach", 12: "East Pre-Approach", 19: "East Approach"}
    assert {face: D20[face - 1].label for face in printed} == printed
    assert sorted([*D20, CENTER]) == sorted(Area)


def test_the_display_has_21_areas_no_more_than_3_from_the_center():
    assert sorted(RANGE[CENTER].values()) == [0] + [1] * 4 + [2] * 8 + [3] * 8
    assert all(area in NEIGHBOURS[other] for area in Area for other in NEIGHBOURS[area])
