from dataclasses import replace

from images.hornet.atlantic_map import atlantic_map_alt, atlantic_sheet
from rules.hornet.atlantic.plot import Marker, plot_of
from rules.hornet.atlantic.terms import BaseId, Duty, Side, Task, Weather
from rules.hornet.atlantic.theatre import Theatre
from rules.hornet.ruleset import HORNET
from tests.images.kit.faults import faults, words_in

CARD = HORNET.built_in_content.north_atlantic
PLOT = plot_of(Theatre(CARD, HORNET.begin(HORNET.built_in_content, "north-atlantic-86-winter", "", ()).theatre))


def test_nothing_overlaps_with_every_kind_of_force_in_every_area():
    """NATO never enters the Baltic."""
    markers = [
        Marker(side, "", duty, Task.COMBAT, area, 24, 0, 60, False)
        for area in CARD.map.areas
        for side in ([Side.SOVIET] if area == "baltic" else Side)
        for duty in Duty
    ]
    crowded = replace(
        PLOT, markers=markers, weather=Weather.HEAVY_OVERCAST, raid=(BaseId.BERGEN, "iceland"), mission="faroes"
    )
    assert faults(atlantic_sheet(CARD, crowded)) == []


def test_the_map_and_its_alt_text_show_weather_morale_and_the_islands():
    words, alt = words_in(atlantic_sheet(CARD, PLOT)), atlantic_map_alt(CARD, PLOT)
    assert {"Clear", "Faroes: Soviet", "Iceland: NATO"} <= set(words)
    assert words[words.index("NATO morale") - 1] == "40"
    assert "Morale 40." in alt
    assert "NATO carrier group, 6 ships, Rockall." in alt
