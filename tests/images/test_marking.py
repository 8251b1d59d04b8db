"""The viewer's own aircraft stands out without colour, and its mark spoils no crowded layout."""

import random

import pytest
from PIL import Image

from images.cthulhu import arming as cthulhu_arming
from images.cthulhu import tactical_display
from images.hornet import arming as hornet_arming
from images.hornet import tactical_overview
from images.kit.marking import YOU
from rules.cthulhu.mission.scenes import scene_of
from rules.cthulhu.model.areas import Area
from tests.images.cthulhu.test_pictures import crowd
from tests.images.hornet import made_up
from tests.images.kit.faults import faults, words_in
from tests.rules.cthulhu.positions import BUILT_IN

PHONE_WIDTH = 265


def light_pixels(sheet):
    """How many pixels are nearly white, in grey and at a phone's size."""
    grey = sheet.render().convert("L")
    small = grey.resize((PHONE_WIDTH, grey.height * PHONE_WIDTH // grey.width), Image.Resampling.BOX)
    return sum(small.histogram()[230:])


def check(marked, plain):
    assert faults(marked) == []
    assert YOU in words_in(marked) and YOU not in words_in(plain)
    assert light_pixels(marked) - light_pixels(plain) >= 100


def test_the_mark_in_crowded_positions_of_the_1991_game():
    rng = random.Random(3)
    for _ in range(25):
        scene, _ = made_up.briefed(made_up.crowded_mission(rng))
        for hornet in rng.sample(scene.flying, min(1, len(scene.flying))):
            marks = (hornet.aviator.id, None)
            check(*(tactical_overview.overview_sheets([scene], marked)[0] for marked in marks))
            check(*(hornet_arming.loadouts_sheet(scene, marked) for marked in marks))


@pytest.mark.parametrize("area", [Area.CENTER, Area.W_APPROACH, Area.N_PRE, Area.E_STAND_OFF])
def test_the_mark_in_crowded_positions_of_cthulhu_conflict(area):
    mission = crowd(area)
    mission.flight[2].pilot.name = "Đặng Żądło"
    scene = scene_of(mission)
    marks = (scene.flight[2].pilot.id, None)
    check(*(tactical_display.overview_sheets(BUILT_IN, [scene], marked)[0] for marked in marks))
    check(*(cthulhu_arming.loadouts_sheet(BUILT_IN, scene, marked) for marked in marks))
