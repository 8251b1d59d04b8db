from io import BytesIO

import pytest
from PIL import Image

from images.hornet import overview_alt, replay, replay_alt
from images.hornet.areas import Bands, Ground
from images.hornet.defences import in_long_reach
from images.hornet.emblems import EMBLEMS
from images.hornet.silhouettes import STORES, enemy
from images.hornet.tactical_overview import overview_sheets
from images.kit.drawing import Facing, drawing_sprite
from images.kit.geometry import Box
from images.kit.palette import FOE, GOLD, HATCH
from rules.hornet.model.aims import Aim
from rules.hornet.model.areas import ADJACENT, APPROACHES, PRE_APPROACHES, Area
from rules.hornet.model.battle import Battle
from rules.hornet.model.cards import Emblem
from rules.hornet.model.effects import Tomcats
from rules.hornet.model.mission import CardFrame, InForce
from rules.hornet.model.phase import Phase
from rules.hornet.model.sams import Sams, Site
from rules.hornet.model.tracers import AirShot, FlakShot, GroundShot, Tracers
from rules.hornet.model.vocabulary import Condition, Installation, MissionType, Result, Store, Threat
from rules.hornet.ruleset import HORNET
from tests.images.hornet.made_up import hornet, mig, scene
from tests.images.kit.faults import holds, words_in

DOWN = {"condition": Condition.DESTROYED, "present": False}


def sheet_of(position):
    return overview_sheets([position])[0]


def words(position):
    return words_in(sheet_of(position))


def areas(sheet):
    return [region for part in sheet.parts for region in part.parts if region.outline]


@pytest.mark.parametrize(
    ("area", "name"),
    [
        (Area.TARGET, ["TARGET"]),
        (Area.WEST, ["WEST"]),
        (Area.NORTH, ["NORTH"]),
        (Area.EAST_PRE, ["EAST", "PRE"]),
        (Area.SOUTH_PRE, ["SOUTH PRE-APPROACH"]),
    ],
)
def test_a_hornet_stands_in_the_area_with_its_name(area, name):
    regions = map(words_in, areas(sheet_of(scene(hornets=[hornet(area=area)]))))
    assert [region[: len(name)] for region in regions if "Wedge" in region] == [name]


@pytest.mark.parametrize("origin", APPROACHES + PRE_APPROACHES)
def test_a_move_round_the_ring_points_from_the_old_area_into_the_new(origin):
    ground = Ground(Box(0, 0, 1168, 892), Bands(68, 168, 420, 168, 68, 116, 116), naval=False)
    regions = ground.lay(sheet_of(scene()), [])
    ring = ground.ring(origin)
    for destination in (area for area in ADJACENT[origin] if area in ring.areas):
        start, tip = ring.crossing(origin, destination)
        assert holds(regions[origin], Box(*start, *start))
        assert holds(regions[destination], Box(*tip, *tip))


def test_a_call_sign_that_the_font_lacks_becomes_the_aircrafts_number():
    position = scene(hornets=[hornet(304, "隼")])
    assert "304" in words(position)
    assert "隼" in overview_alt(position)


def test_a_call_sign_in_another_alphabet_or_in_styled_letters_is_drawn():
    flight = [hornet(300, "Шершни"), hornet(301, "Żądło"), hornet(302, "Ⓦⓐⓢⓟ")]
    assert {"Шершни", "Żądło", "Wasp"} <= set(words(scene(hornets=flight)))


def test_sams_are_marked_as_reported_until_they_are_confirmed():
    sams = {Area.EAST: Sams(Site.LARGE)}
    assert {"SAM?", "Large", "Only reported"} <= set(words(scene(sams=sams)))
    assert "Reported SAMs: East Approach Large" in overview_alt(scene(sams=sams))
    assert not {"SAM?", "Only reported"} & set(words(scene(sams=sams, confirmed=True)))


def test_a_long_site_hatches_its_own_area_and_those_next_to_it():
    position = scene(sams={Area.WEST: Sams(long=Site.LONG), Area.EAST: Sams(Site.LARGE)})
    assert set(in_long_reach(position)) == {Area.WEST, Area.WEST_PRE, Area.NORTH, Area.SOUTH, Area.TARGET}
    sheet = sheet_of(position)
    image, middle = sheet.render().convert("RGB"), sheet.box.centre[1] + 150
    west, east = (image.crop((left, middle, left + 60, middle + 60)).getcolors() for left in (40, 1100))
    assert HATCH in [colour for _, colour in west]
    assert HATCH not in [colour for _, colour in east]
    assert "SAM reach" in words_in(sheet)


def test_a_hornet_is_shown_in_the_step_that_it_goes_down_and_not_after():
    state = {"step": 2, "sams": {Area.SOUTH: Sams(Site.SMALL)}, "hornets": [hornet(**DOWN)]}
    shot = FlakShot(Threat.SAMS, Area.SOUTH, 300, Result.DESTROYED)
    assert {"Wedge", "Shot down"} <= set(words(scene(**state, tracers=Tracers(flak=[shot]))))
    assert "Wedge" not in words(scene(**state))


def test_an_attack_shows_its_hits_and_the_site_that_it_destroyed():
    shots = [GroundShot(300, Store.HARM, Aim(Installation.SAMS, Area.SOUTH), hits) for hits in (1, 2)]
    position = scene(step=1, confirmed=True, hornets=[hornet()], tracers=Tracers(ground=shots))
    assert {"HARM: 3 hits", "Destroyed", "Our fire"} <= set(words(position))
    assert "South Approach: Wedge (HARM: 3 hits)" in overview_alt(position)


@pytest.mark.parametrize(("by_mig", "drawn", "absent"), [(True, FOE, GOLD), (False, GOLD, FOE)])
def test_an_air_shot_is_an_arrow_in_the_shooters_colour(by_mig, drawn, absent):
    tracers = Tracers(air=[AirShot(300, 1, by_mig, Result.MISS)])
    position = scene(step=2, hornets=[hornet(area=Area.AIR_COMBAT)], battle=Battle([mig()]), tracers=tracers)
    between = sheet_of(position).render().convert("RGB").crop((438, 210, 502, 268))
    colours = [colour for _, colour in between.getcolors()]
    assert drawn in colours
    assert absent not in colours


def test_a_migs_counter_has_its_style_and_values():
    shown = words(scene(step=2, battle=Battle([mig(7, values=(3, 4, 5), defense=-1)])))
    start = shown.index("MiG-23 #7")
    assert shown[start : start + 7] == ["MiG-23 #7", "Aggressive", "–", "3", "4", "5", "−1"]


def test_a_mig_with_a_long_name_keeps_its_number():
    shown = words(scene(step=2, battle=Battle([mig(12, "Starfang X")])))
    assert [name for name in shown if name.startswith("#12 Star")]


def test_fleet_defense_counts_only_the_raiders_and_has_no_ground():
    raid = Battle([mig(1, "Su-24", **DOWN), mig(2, "MiG-27"), mig(3, "MiG-23", **DOWN)])
    position = scene(MissionType.FLEET_DEFENSE, step=2, battle=raid, effects=[InForce("Help", Tomcats(count=2))])
    assert {"1 of 2 raiders stopped", "2 Tomcats"} <= set(words(position))
    assert not areas(sheet_of(position))


def test_a_dogfight_on_the_way_has_the_whole_flight_in_it():
    card = CardFrame("Ambush", [], Phase.ARRIVAL, dogfight=True)
    position = scene(hornets=[hornet()], frames=[card], skirmishes=[Battle([mig()], en_route=True)])
    assert {"ON THE WAY", "Wedge", "MiG-23 #1"} <= set(words(position))
    assert not areas(sheet_of(position))


def test_the_replay_has_a_frame_a_scene_and_its_ground_keeps_still():
    crowd = [hornet(300 + place, area=Area.TARGET) for place in range(8)]
    scenes = [scene(step=1, battle=Battle([mig(1), mig(2)])), scene(step=2, hornets=crowd, hits=7)]
    first, second = ([region.outline for region in areas(sheet)] for sheet in overview_sheets(scenes))
    assert first == second
    assert Image.open(BytesIO(replay(scenes))).n_frames == 2
    assert "Step 2 of 4: Target destroyed, 8 Hornets" in replay_alt(scenes)


def drawing_of(bandit):
    return enemy(scene(battle=Battle([bandit])).migs[0])


def test_every_target_weapon_and_aircraft_has_a_drawing_of_its_own():
    models = [model.name for model in HORNET.built_in_content.aircraft.values()] + ["Starfang"]
    drawings = [EMBLEMS[emblem] for emblem in Emblem] + [STORES[store] for store in Store]
    drawings += [drawing_of(mig(model=model)) for model in models]
    assert len({drawing_sprite(drawing, (60, 30), Facing.RIGHT).mask.tobytes() for drawing in drawings}) == len(
        drawings
    )


def test_a_packs_unknown_aircraft_is_drawn_by_its_role():
    fighter, bomber = mig(model="Starfang"), mig(model="Starfang", values=None)
    assert drawing_of(fighter) is not drawing_of(bomber)
    assert drawing_of(mig(model="MiG-21bis")) is drawing_of(mig(model="MiG-21"))
