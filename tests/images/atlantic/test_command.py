"""Atlantic Command's map, true map and fleet board."""

from dataclasses import replace

import pytest

from images.atlantic.command import true_sheet, war_map_alt, war_sheet
from images.atlantic.fleet import fleet_sheet
from images.atlantic.tokens import short_name
from rules.atlantic.command.model.events import TruthPlotted
from rules.atlantic.vocabulary import Duty, Side
from tests.bot.naval.journals import WARS, journal, scenes
from tests.images.kit.faults import cut_short, faults, words_in
from tests.rules.atlantic.command.wars import CONTENT, QR44


def unnamed(sheet, forces):
    words = " ".join(words_in(sheet))
    return [force.name for force in forces if short_name(force.name) not in words]


def opening(side):
    return next(scene for scene in scenes(QR44, 1) if scene.side is side)


@pytest.mark.parametrize(("war", "seed"), WARS)
def test_every_map_of_a_war_names_every_force_in_lettering_that_a_phone_shows(war, seed):
    assert {scene.side for scene in scenes(war, seed)} == set(Side)
    for scene in scenes(war, seed):
        sheet = war_sheet(CONTENT, scene)
        assert (faults(sheet), cut_short(sheet), unnamed(sheet, scene.forces)) == ([], [], [])


@pytest.mark.parametrize(("war", "seed"), WARS)
def test_so_do_the_true_map_and_the_fleet_board(war, seed):
    for truth in [event for event in journal(war, seed) if isinstance(event, TruthPlotted)][::7]:
        sheet = true_sheet(CONTENT, truth)
        assert (faults(sheet), unnamed(sheet, truth.forces)) == ([], [])
    for scene in scenes(war, seed)[::5]:
        sheet = fleet_sheet(CONTENT, scene)
        assert (faults(sheet), cut_short(sheet)) == ([], [])
        assert {force.name for force in scene.forces if force.side is scene.side} <= set(words_in(sheet))


@pytest.mark.parametrize("area", ["american-coast", "faroes", "barents-sea"])
def test_with_every_group_of_both_sides_in_one_area_all_are_still_named(area):
    scene = opening(Side.NATO)
    model = scene.forces[0]._replace(area=area)
    forces = [model._replace(side=each.side, name=each.name, duty=each.duty) for each in CONTENT.groups.values()]
    sheet = war_sheet(CONTENT, replace(scene, forces=forces))
    assert (faults(sheet), unnamed(sheet, forces)) == ([], [])


def test_nothing_overlaps_with_long_names_and_a_course_in_every_area():
    scene = opening(Side.SOVIET)
    forces = [
        scene.forces[0]._replace(side=side, name=f"{'W' * 38}{number}", duty=duty, area=area, course=("faroes",))
        for area in CONTENT.map.areas
        for side in Side
        for number, duty in enumerate(Duty)
    ]
    crowded = replace(scene, forces=forces)
    assert faults(war_sheet(CONTENT, crowded)) + faults(fleet_sheet(CONTENT, crowded)) == []


def test_two_forces_whose_short_names_are_the_same_keep_their_full_ones():
    scene = opening(Side.SOVIET)
    kirov = next(force for force in scene.forces if force.name == "Kirov group")
    assert "Kirov group" not in words_in(war_sheet(CONTENT, scene))
    split = replace(scene, forces=[kirov, kirov._replace(name="Kirov")])
    assert {"Kirov group", "Kirov"} <= set(words_in(war_sheet(CONTENT, split)))


def test_the_alt_text_places_each_force_and_the_enemys_supplies_are_unknown():
    scene = opening(Side.NATO)
    assert "Convoy QR.44 at Grand Banks" in war_map_alt(CONTENT, scene)
    words = words_in(war_sheet(CONTENT, scene))
    assert words[words.index("Faroes: Soviet") + 2] == "supplies unknown"


@pytest.mark.parametrize("side", Side)
def test_the_opening_map_names_the_convoys_port(side):
    assert "Scapa" in words_in(war_sheet(CONTENT, opening(side)))


def test_no_built_in_forces_name_is_cut_short():
    scene = opening(Side.NATO)
    for group in CONTENT.groups.values():
        force = scene.forces[0]._replace(side=group.side, name=group.name, duty=group.duty)
        assert cut_short(war_sheet(CONTENT, replace(scene, forces=[force]))) == []
