from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image

from images import cthulhu as images
from images.cthulhu.areas import column_widths, floor_plan
from images.cthulhu.arming import loadouts_sheet
from images.cthulhu.days import targets_sheet
from images.cthulhu.display_map import DisplayMap, measure_of
from images.cthulhu.log import closing_sheet
from images.cthulhu.squadron import squadron_sheet
from images.cthulhu.tactical_display import overview_sheets
from images.kit.encoding import MAX_ALT_TEXT
from images.kit.paint import Words
from images.kit.palette import GOLD
from images.kit.sheet import Region, Sheet
from rules.core.scores import Award
from rules.cthulhu.mission.arming import carriable
from rules.cthulhu.mission.scenes import board_of, scene_of
from rules.cthulhu.model import events
from rules.cthulhu.model.areas import NEIGHBOURS, Area
from rules.cthulhu.model.log import LogEntry
from rules.cthulhu.model.mission import Tracer
from rules.cthulhu.model.vocabulary import TARGET, Fate, Phobia, Side
from rules.cthulhu.ruleset import CTHULHU, CTHULHU_STAFF
from rules.simulation import Trial, random_policy, staff_policy
from tests.images.kit.faults import faults, words_in
from tests.rules.cthulhu.positions import BUILT_IN, LOW, flier, on_deck, over_target, pilot, revised, target

LONGEST = "WWWWWWWWWWWWWWWW"


def crowd(area):
    """A full flight in every kind of trouble, with every kind of enemy, in one area."""
    keys = list(BUILT_IN.pilots)[:9]
    load = dict.fromkeys(carriable(BUILT_IN, "fa-18c", 2015), 2)
    flight = [flier(pilot(key, "paralipophobia", 3, stress=30), area, LOW, load, damaged=True) for key in keys]
    for one in flight:
        one.pilot.name = LONGEST
    card = target(name="W" * 40, hits=30, traits=["overlord"], insanity={"number": 3, "exposure": "in center"})
    return over_target(flight, [(kind, area) for kind in BUILT_IN.enemies], card=card).mission


@pytest.mark.parametrize("crowded", [None, *Area])
def test_two_areas_share_an_edge_exactly_when_an_aircraft_can_move_between_them(crowded):
    needs = {area: 900 if area is crowded else 0 for area in Area}
    boxes = floor_plan(0, column_widths(needs), needs)
    for one, other in combinations(Area, 2):
        a, b = boxes[one], boxes[other]
        across, down = min(a.right, b.right) - max(a.left, b.left), min(a.bottom, b.bottom) - max(a.top, b.top)
        assert (min(across, down) == 0 and max(across, down) >= 40) == (other in NEIGHBOURS[one]), (one, other)


@pytest.mark.parametrize("area", Area)
def test_nothing_overlaps_with_everyone_in_one_area(area):
    (sheet,) = overview_sheets(BUILT_IN, [scene_of(crowd(area))])
    assert faults(sheet) == []
    assert words_in(sheet).count("Unfit") == 9


ACROSS = (Area.W_STAND_OFF, Area.W_PRE, Area.W_APPROACH, Area.E_APPROACH, Area.E_PRE, Area.E_STAND_OFF)


def cut_short(sheet):
    return [words for words in words_in(sheet) if words.endswith("…")]


def test_no_status_is_cut_short_with_a_counter_in_every_column():
    mission = crowd(Area.CENTER)
    for place, one in enumerate(mission.flight):
        one.area, one.pilot.name = ACROSS[place % len(ACROSS)], "Banzai"
    mission.target = target(hits=30)
    (sheet,) = overview_sheets(BUILT_IN, [scene_of(mission)])
    assert faults(sheet) == cut_short(sheet) == []
    assert words_in(sheet).count("Damaged") == 9


@pytest.mark.parametrize("area", Area)
def test_no_arrow_crosses_an_areas_name(area, monkeypatch):
    mission = over_target([flier("otter", area)], [("shan", other) for other in NEIGHBOURS[area]]).mission
    mission.flight[0].came_from = NEIGHBOURS[area][0]
    mission.tracers = [Tracer("otter", TARGET, hostile=False)]
    mission.tracers += [Tracer("otter", enemy.number, hostile=True) for enemy in mission.enemies]
    (sheet,) = overview_sheets(BUILT_IN, [scene_of(mission)])
    monkeypatch.setattr(Region, "arrow", lambda *_, **__: None)
    with_arrows, without = sheet.render(), overview_sheets(BUILT_IN, [scene_of(mission)])[0].render()
    assert {"Our hit", "Enemy hit"} & set(words_in(sheet))
    for words in (brush for brush in sheet.brushes() if isinstance(brush, Words)):
        assert with_arrows.crop(words.inked).tobytes() == without.crop(words.inked).tobytes(), words.line


def test_fire_is_drawn_only_for_those_who_hit_in_that_turn():
    hitters, drawn = set(), 0
    for event in Trial(CTHULHU, CTHULHU_STAFF, BUILT_IN, "cthulhu-hawaii-short").run(1).events:
        if (type(event) is events.Fired and event.hits) or type(event) is events.Detonated:
            hitters.add(event.pilot.id)
        elif type(event) is events.TurnEnded:
            ground = DisplayMap(BUILT_IN, event.scene)
            ground.lay(Sheet(), measure_of([ground]))
            counters = [ground.places[pilot].inset(-1, -1) for pilot in hitters if pilot in ground.places]
            for x, y in (arrow.start for arrow in ground.arrows if arrow.colour == GOLD):
                assert any(box.left <= x <= box.right and box.top <= y <= box.bottom for box in counters)
                drawn += 1
            hitters = set()
    assert drawn > 3


def test_an_arrow_ends_on_its_own_counter_and_is_left_out_if_another_is_in_the_way():
    flight = [flier("otter", Area.N_PRE), flier("gull", Area.S_PRE)]
    mission = over_target(flight, [("shan", Area.S_APPROACH)] * 3).mission
    mission.tracers = [Tracer("gull", 3, hostile=False), Tracer("otter", 2, hostile=False)]
    ground = DisplayMap(BUILT_IN, scene_of(mission))
    ground.lay(Sheet(), measure_of([ground]))
    (arrow,) = ground.arrows
    (x, y), mark = arrow.tip, ground.places[3]
    assert mark.left - 1 <= x <= mark.right + 1 and mark.top - 1 <= y <= mark.bottom + 1


def test_the_fullest_loadouts_squadron_and_targets_fit():
    mission = crowd(Area.CENTER)
    state = on_deck([pilot(key, "claustrophobia", 3, stress=25, shaken=20) for key in BUILT_IN.pilots]).state
    for place, one in enumerate(state.pilots):
        one.name, one.fate = LONGEST, Fate.SERVING if place < 14 else Fate.INSANE
    state.card, state.offered = (
        "east-coast",
        [key for band in BUILT_IN.campaigns["east-coast"].bands for key in band.targets],
    )
    board = board_of(state)
    for sheet in (
        loadouts_sheet(BUILT_IN, scene_of(mission)),
        squadron_sheet(BUILT_IN, board),
        targets_sheet(BUILT_IN, board),
    ):
        assert faults(sheet) == []
    alts = (
        images.overview_alt(scene_of(mission)),
        images.loadouts_alt(BUILT_IN, scene_of(mission)),
        images.targets_alt(BUILT_IN, board),
    )
    assert all(len(alt) <= MAX_ALT_TEXT for alt in (*alts, images.squadron_board_alt(BUILT_IN, board)))


@pytest.mark.parametrize("policy", [staff_policy, random_policy])
def test_nothing_overlaps_in_played_campaigns(policy):
    trial = Trial(CTHULHU, CTHULHU_STAFF, BUILT_IN, "cthulhu-east-coast-medium", policy)
    journal = [event for seed in (1, 2) for event in trial.run(seed).events]
    scenes = [event.scene for event in journal if hasattr(event, "scene")]
    boards = [event.board for event in journal if hasattr(event, "board")]
    assert len(scenes) > 10
    sheets = [closing_sheet(BUILT_IN, boards[-1]), *overview_sheets(BUILT_IN, scenes[1:6])]
    for scene in scenes:
        sheets += [*overview_sheets(BUILT_IN, [scene]), loadouts_sheet(BUILT_IN, scene)]
    for board in boards:
        sheets += [squadron_sheet(BUILT_IN, board), targets_sheet(BUILT_IN, board)]
    for sheet in sheets:
        assert faults(sheet) == cut_short(sheet) == []
    assert sum(sheet.box.height > 1.45 * sheet.box.width for sheet in sheets) < len(sheets) / 20


@pytest.mark.parametrize(("overrun", "banner"), [(False, "No victory: Dismal"), (True, "Overrun: Dismal")])
def test_the_closing_picture_sums_up_the_days_and_names_the_best_and_the_lost(overrun, banner):
    otter, gull = pilot("otter"), pilot("gull")
    otter.kills, gull.hits, gull.fate = 3, 14, Fate.INSANE
    state = on_deck([otter, gull]).state
    state.log.grade, state.log.overrun = "Dismal", overrun
    state.log.entries = [
        LogEntry(1, "70", "Ammutseba", hits=14, hits_needed=14, awards=[Award("Target destroyed", 4)]),
        LogEntry(2),
        LogEntry(3, "t", "Shrine", Side.BANDIT, hits=2, hits_needed=5, aircraft_lost=1, awards=[Award("Lost", -1)]),
    ] * 10
    content = revised(BUILT_IN, targets={**BUILT_IN.targets, "t": target(name="W" * 40)})
    board = board_of(state)
    sheet = closing_sheet(content, board)
    assert faults(sheet) == []
    assert {banner, "10 of 20", "Day off", "+4 VP", "−1 VP", "3 kills", "Insane"} <= set(words_in(sheet))
    alt = images.closing_picture_alt(content, board)
    assert "Points: 30, Targets destroyed: 10 of 20, Overlords slain: 10, Aircraft lost: 10, Minds lost: 1" in alt
    assert "Top gun: Otter, 3 kills. Top striker: Gull, 14 hits. Lost: Gull (insane)" in alt


def test_the_pictures_and_their_alt_text_say_who_is_where_and_in_what_state():
    otter = flier(pilot("otter", "monophobia", 2, stress=3), Area.N_PRE, LOW, {"mk-82": 4, "aim-9": 1})
    otter.spend("mk-82", 1)
    table = over_target([otter], [("mi-go", Area.CENTER)])
    mission, board = table.mission, board_of(table.state)
    mission.hits = 4
    assert {"Otter", "Low", "Shaken", "Mi-go", "4 of 10 hits"} <= set(
        words_in(overview_sheets(BUILT_IN, [scene_of(mission)])[0])
    )
    assert "N Pre-Approach: Otter (Low, Shaken). Center: Mi-go #1." in images.overview_alt(scene_of(mission))
    assert {"3/4", "Stress 3", "Monophobia 2"} <= set(words_in(loadouts_sheet(BUILT_IN, scene_of(mission))))
    assert "Otter (Shaken, Stress 3, Monophobia 2): 3 Mk.82, AIM-9." in images.loadouts_alt(BUILT_IN, scene_of(mission))
    assert {"Stress 3", f"{Phobia.MONOPHOBIA.label} 2"} <= set(words_in(squadron_sheet(BUILT_IN, board)))


def test_a_call_sign_that_the_font_lacks_becomes_a_number_but_stays_in_the_alt_text():
    mission = over_target([flier("gull"), flier("otter")]).mission
    mission.flight[1].pilot.name = "水獺"
    assert "No. 2" in words_in(overview_sheets(BUILT_IN, [scene_of(mission)])[0])
    assert "水獺" in images.overview_alt(scene_of(mission))


def test_the_files_are_phone_sized_and_the_replay_has_a_frame_a_turn():
    journal = Trial(CTHULHU, CTHULHU_STAFF, BUILT_IN, "cthulhu-hawaii-short").run(1).events
    first = journal[: next(at for at, event in enumerate(journal) if type(event) is events.Debriefed) + 1]
    scenes = [event.scene for event in first if type(event) in (events.Arrived, events.TurnEnded)]
    board = first[-1].board
    for draw, subject in ((images.overview, scenes[-1]), (images.loadouts, scenes[-1]), (images.squadron_board, board)):
        file = draw(BUILT_IN, subject)
        assert Image.open(BytesIO(file)).width == 1200 and len(file) < 200 * 1024
    assert Image.open(BytesIO(images.replay(BUILT_IN, scenes))).n_frames == len(scenes)
