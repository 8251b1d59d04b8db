"""What the pictures show of the optional rules."""

import pytest

from images.hornet.arming import loadouts_sheet
from images.hornet.defences import in_long_reach
from images.hornet.tactical_overview import overview_alt, overview_sheets
from rules.hornet.mission.scenes import scene_of
from rules.hornet.model.areas import DEFENDED, GROUND, Area
from rules.hornet.options.friction.state import Friction
from rules.hornet.options.friction.tables import Pilot
from rules.hornet.ruleset import HORNET, HORNET_STAFF
from rules.simulation import Trial, random_policy, staff_policy
from tests.images.kit.faults import cut_short, faults, words_in
from tests.rules.hornet.options.positions import defended, dogfight
from tests.rules.hornet.position_builder import BUILT_IN, hornet, mig


def scene_at(at):
    return scene_of(at.content, at.mission)


def test_the_map_shows_each_system_its_reach_and_each_altitude_even_in_a_crowd():
    flight = [hornet(number, area=Area.TARGET, evasive=True) for number in range(300, 306)]
    at = defended(flight, {Area.NORTH: ["sa-14", "ihawk"]}, "very low", guns={"20-30 mm": 4})
    words = words_in(overview_sheets([scene_at(at)])[0])
    assert [words.count(word) for word in ("SA-14", "IHAWK", "Very Low", "Evasive")] == [1, 1, 6, 6]
    alt = overview_alt(scene_at(at))
    assert "Radar · hits 3 in 10 · kills · reach 2 areas, overhead only from Medium up" in alt
    assert "IR · hits 2 in 10 · damage +1 · no radar · own area, up to Low" in alt
    assert set(GROUND) - set(in_long_reach(scene_at(at))) == {Area.SOUTH_PRE}
    assert all(fact in alt for fact in ("Very Low", "IHAWK", "20–30 mm to Low"))


@pytest.mark.parametrize("area", GROUND)
def test_twelve_hornets_with_the_longest_call_signs_fit_among_named_sams(area):
    flight = [hornet(number, name="W" * 16, area=area, near_miss=True) for number in range(300, 312)]
    at = defended(flight, {site: ["sa-14", "ihawk"] for site in DEFENDED}, "very low", guns={"20-30 mm": 4})
    (sheet,) = overview_sheets([scene_at(at)])
    assert faults(sheet) == faults(loadouts_sheet(scene_at(at))) == []
    assert [words_in(sheet).count(word) for word in ("Near miss", "Very Low")] == [12, 12]


def test_jams_engine_trouble_and_aces_are_shown():
    at = dogfight([hornet(300, name="Wedge"), hornet(301)], [mig(), mig()], pilots={2: Pilot.ACE})
    state = at.mission.option(Friction)
    state.jammed, state.jammed_migs, state.idle_through = [300, 301], [1], {300: 3}
    words = words_in(overview_sheets([scene_at(at)])[0])
    assert [words.count(word) for word in ("Idling", "Gun jam", "Ace")] == [1, 2, 1]
    assert "cannon jammed · engine idle through Step 3" in overview_alt(scene_at(at))
    assert "Idling, Gun jam" in words_in(loadouts_sheet(scene_at(at)))


@pytest.mark.parametrize("policy", [staff_policy, random_policy])
def test_nothing_overlaps_or_is_cut_short_in_a_whole_campaign(policy):
    events = (
        Trial(HORNET, HORNET_STAFF, BUILT_IN, "mediterranean", policy, rules=list(HORNET.optional_rules)).run(1).events
    )
    for scene in (event.scene for event in events if hasattr(event, "scene")):
        for sheet in (*overview_sheets([scene]), loadouts_sheet(scene)):
            assert faults(sheet) == cut_short(sheet) == []
