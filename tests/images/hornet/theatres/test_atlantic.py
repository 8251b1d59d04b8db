from dataclasses import replace
from functools import partial
from math import dist

import pytest

from images.hornet.theatres.atlantic.plot import atlantic_map_alt, atlantic_sheet
from images.kit.sheet import Region
from rules.atlantic.events import WarReported
from rules.atlantic.plot import Marker, Threat, plot_of
from rules.atlantic.theatre import Theatre
from rules.atlantic.vocabulary import BaseId, Duty, Side, Task, Weather
from rules.hornet.ruleset import HORNET, HORNET_STAFF
from rules.simulation import Trial
from tests.images.kit.faults import faults, words_in

CARD = HORNET.built_in_content.north_atlantic
PLOT = plot_of(Theatre(CARD, HORNET.begin(HORNET.built_in_content, "north-atlantic-86-winter", "", ()).theatre))


@pytest.mark.parametrize("goal", CARD.map.areas)
def test_nothing_overlaps_with_every_kind_of_force_in_every_area(goal):
    """NATO never enters the Baltic."""
    markers = [
        Marker(side, "", duty, Task.COMBAT, area, 24, False)
        for area in CARD.map.areas
        for side in ([Side.SOVIET] if area == "baltic" else Side)
        for duty in Duty
    ]
    crowded = replace(
        PLOT,
        markers=markers,
        weather=Weather.HEAVY_OVERCAST,
        raid=Threat(BaseId.BERGEN, "", goal),
        mission=goal,
    )
    assert faults(atlantic_sheet(CARD, crowded)) == []


def name_places(plot):
    sheet = atlantic_sheet(CARD, plot)
    assert faults(sheet) == []
    names = {area.name for area in CARD.map.areas.values()}
    sea = next(part for part in sheet.parts if "Orkneys" in words_in(part))
    return {name: part.box.centre for part in sea.parts for name in names.intersection(words_in(part))}


def test_in_a_played_war_every_sea_is_named_within_a_tenth_of_the_map_from_its_place():
    journal = Trial(HORNET, HORNET_STAFF, HORNET.built_in_content, "north-atlantic-86-winter").run(0).events
    plots = [event.plot for event in journal if isinstance(event, WarReported)]
    empty = name_places(replace(PLOT, markers=[]))
    assert len(plots) > 3 and len(empty) == len(CARD.map.areas)
    for places in map(name_places, plots):
        assert [name for name in empty if dist(places[name], empty[name]) > 120] == []


def test_an_islands_base_is_drawn_at_its_own_name_and_no_other(monkeypatch):
    ties = []
    monkeypatch.setattr(Region, "rule", lambda _, start, end, colour, width, *rest, **more: ties.append((start, end)))
    sea = next(part for part in atlantic_sheet(CARD, PLOT).parts if "Orkneys" in words_in(part))
    names = {words[0]: part.box.centre for part in sea.parts if part.parts and (words := words_in(part))}
    for island in ("Iceland", "Faroes"):
        base = min((start for start, end in ties if end == names[island]), key=partial(dist, names[island]))
        assert min(names, key=lambda name: dist(base, names[name])) == island


def test_the_map_and_its_alt_text_show_weather_morale_and_the_islands():
    words, alt = words_in(atlantic_sheet(CARD, PLOT)), atlantic_map_alt(CARD, PLOT)
    assert {"Faroes: Soviet", "Iceland: NATO"} <= set(words)
    assert words[1].endswith("Clear") and "morale 40" in words[-1]
    assert "Morale 40." in alt
    assert "NATO Nimitz group, 6 ships, Rockall." in alt


def test_two_groups_of_one_kind_in_one_area_are_told_apart_by_name():
    markers = [
        Marker(Side.SOVIET, name, Duty.SURFACE, Task.COMBAT, "norwegian-sea", 5, False)
        for name in ("Kirov group", "Slava group")
    ]
    assert {"Kirov", "Slava"} <= set(words_in(atlantic_sheet(CARD, replace(PLOT, markers=markers))))
