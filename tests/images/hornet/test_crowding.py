"""Nothing overlaps, leaves its area or is hard to read, in play or in the most crowded legal positions."""

import random
from io import BytesIO
from itertools import count, islice

import pytest
from PIL import Image

from images import hornet as images
from images.hornet.arming import loadouts_sheet
from images.hornet.briefing import briefing_sheet
from images.hornet.outcome import closing_sheet
from images.hornet.scoring import debrief_sheet
from images.hornet.squadron import squadron_sheet
from images.hornet.tactical_overview import overview_sheets
from rules.core.standing import AutoplaySettings, Pace
from rules.hornet.model.areas import Area
from rules.hornet.model.events import Arrived, Briefed, Debriefed, StepEnded
from rules.hornet.ruleset import HORNET, HORNET_STAFF
from rules.simulation import Trial, random_policy, staff_policy
from tests.images.hornet import made_up
from tests.images.kit.faults import cut_short, faults, words_in


def played_scenes():
    """Every scene that is posted, and the position at every vote. Each has its briefing, if one is shown."""
    content = HORNET.built_in_content
    campaigns = sorted(content.campaigns)
    for seed in count():
        policy = staff_policy if seed % 3 == 0 else random_policy
        trial = Trial(
            HORNET, HORNET_STAFF, content, campaigns[seed % len(campaigns)], policy, AutoplaySettings(Pace.FULL)
        )
        for game, events in trial.positions(seed):
            yield from ((event.scene, event.briefing) for event in events if isinstance(event, Briefed))
            yield from ((event.scene, None) for event in events if isinstance(event, Arrived | StepEnded))
            if game.state.mission:
                yield made_up.briefed(game.state.mission)


def test_positions_from_play_are_laid_out_cleanly_and_no_word_is_cut():
    for number, (scene, briefing) in enumerate(islice(played_scenes(), 2000)):
        sheets = overview_sheets([scene])
        if number % 5 == 0:
            sheets += [loadouts_sheet(scene), *([briefing_sheet(scene, briefing)] if briefing else [])]
        for sheet in sheets:
            assert faults(sheet) == cut_short(sheet) == []


@pytest.mark.parametrize("campaign", ["iran", "desert-storm", "north-atlantic-86-winter"])
def test_a_campaigns_records_are_laid_out_cleanly_and_no_word_is_cut(campaign):
    *events, end = Trial(HORNET, HORNET_STAFF, HORNET.built_in_content, campaign).run(0).events
    sheets = [debrief_sheet(event.log) for event in events if isinstance(event, Debriefed)]
    for sheet in (*sheets, squadron_sheet(end.squadron, end.log), closing_sheet(end.log, end.squadron, end.earlier)):
        assert faults(sheet) == cut_short(sheet) == []


def test_crowded_positions_are_laid_out_cleanly():
    rng = random.Random(1)
    for number in range(1000):
        scene, briefing = made_up.briefed(made_up.crowded_mission(rng))
        assert faults(overview_sheets([scene])[0]) == []
        if number % 10 == 0:
            assert faults(loadouts_sheet(scene)) == faults(briefing_sheet(scene, briefing)) == []


def test_long_campaigns_and_large_squadrons_are_laid_out_cleanly():
    rng = random.Random(2)
    for _ in range(30):
        squadron, log = made_up.any_squadron(rng), made_up.any_log(rng)
        for sheet in (squadron_sheet(squadron, log), debrief_sheet(log), closing_sheet(log, squadron, [log] * 3)):
            assert faults(sheet) == []


@pytest.mark.parametrize("area", Area)
def test_twelve_hornets_in_one_area_all_keep_their_names_and_statuses(area):
    names = [f"Pilot {letter}" for letter in "ABCDEFGHIJKL"]
    flight = [made_up.hornet(300 + place, name, area, near_miss=True) for place, name in enumerate(names)]
    (sheet,) = overview_sheets([made_up.scene(step=2, hornets=flight)])
    words = words_in(sheet)
    assert faults(sheet) == []
    assert set(names) <= set(words)
    assert words.count("Near miss") == 12


@pytest.mark.parametrize("seed", range(4))
def test_crowded_pictures_are_small_files_with_alt_text_in_bounds(seed):
    rng = random.Random(seed)
    scene, briefing = made_up.briefed(made_up.crowded_mission(rng))
    squadron, log = made_up.any_squadron(rng), made_up.any_log(rng)
    calls = {
        "overview": [scene],
        "loadouts": [scene],
        "briefing_card": [scene, briefing],
        "squadron_board": [squadron, log],
        "debrief_card": [log],
        "closing_picture": [log, squadron, [log]],
    }
    for name, arguments in calls.items():
        file = getattr(images, name)(*arguments)
        assert Image.open(BytesIO(file)).width == 1200
        assert len(file) <= 200 * 1024
        assert 0 < len(getattr(images, f"{name}_alt")(*arguments)) <= 1024
